- id: a-discard-in-a-position-is-on-offer
  why: The top discard is on offer, so its taker need not turn a card, and may not.
  variant: conquian
  hands: {A: 5c 5d Kh 2s, B: Ac 3c}
  discard: Qs 5h
  turn: A
  moves: [refused: A draw stock, A meld 5c 5d 5h, A discard Kh]
  expect: {turn: B, table: 5c 5d 5h, discard: Kh}

- id: no-melding-from-hand-on-an-offer
  why: Melding without the faced card is allowed only after turning a stock card.
  variant: conquian
  hands: {A: 2c 2d 2h 5c 5d Kh, B: Ac 3c}
  discard: 5h
  turn: A
  moves: [refused: A meld 2c 2d 2h, A meld 2c 2d 2h; meld 5c 5d 5h, A discard Kh]
  expect: {turn: B, hands: {A: ""}}

- id: a-declined-discard-may-be-forced
  why: The force is open after the second decline too, until the next card is turned.
  variant: conquian
  hands: {A: Kh Kd, B: Ac 3d}
  table: {A: 4c 5c 6c}
  discard: 7c
  stock: 2h 3h
  turn: A
  moves: [A pass, refused: A force, B force, A discard Kh]
  expect: {turn: B, table: 4c 5c 6c 7c, stock: 2}

- id: a-force-lapses-with-the-next-card
  why: In a record, one who makes no claim has passed.
  variant: conquian
  hands: {A: Kh Kd, B: Ac 3d}
  table: {A: 4c 5c 6c}
  discard: 7c
  stock: 2h 3h
  turn: A
  moves: [A pass, A draw stock, refused: B force]
  expect: {turn: A, table: 4c 5c 6c, stock: 1}

- id: an-open-force-holds-off-the-tableau
  why: With no stock, a decline ends the deal only once no force is open.
  variant: conquian
  hands: {A: Kh Kd, B: Ac 3d}
  table: {A: 4c 5c 6c}
  discard: 7c
  stock: ""
  turn: A
  moves: [A pass, B force, A discard Kh, B pass]
  expect: {deal_over: true, points: {A: -1, B: -1}, over: false}

- id: a-waived-force-brings-the-tableau
  why: Passing on the force closes it.
  variant: conquian
  hands: {A: Kh Kd, B: Ac 3d}
  table: {A: 4c 5c 6c}
  discard: 7c
  stock: ""
  turn: A
  moves: [A pass, B pass]
  expect: {deal_over: true, points: {A: -1, B: -1}}

- id: a-force-names-its-meld
  why: A card that fits two melds is forced on one of them.
  variant: conquian
  hands: {A: Kh Kd, B: Ac 3d}
  table: {A: 4c 5c 6c | 7d 7h 7s}
  stock: 7c 2h
  turn: A
  moves: [A draw stock, A pass, refused: B force, B force on 2, A discard Kh]
  expect: {turn: B, table: 4c 5c 6c | 7c 7d 7h 7s}

- id: ten-down-plays-on
  why: An empty hand with ten down is no win, until an eleventh card fits.
  variant: conquian
  hands: {A: "", B: Ac 3d Kh}
  table: {A: As 2s 3s 4s | 5d 5h 5c | Jc Qc Kc}
  stock: 2h 7c
  turn: A
  moves: [A draw stock, A pass, B pass, B draw stock, B pass, A layoff 7c]
  expect: {points: {A: 1, B: -1}, winners: [A]}

- id: forcing-ten-down-loses
  why: A forced card counts toward the eleven.
  variant: conquian
  hands: {A: "", B: Ac 3d Kh}
  table: {A: As 2s 3s 4s | 5d 5h 5c | Jc Qc Kc}
  stock: 7c 2h
  turn: A
  moves: [A draw stock, A pass, B force]
  expect: {points: {A: 1, B: -1}, winners: [A]}
