- id: two-meld-steps-open-together
  why: The opening is counted over the whole move.
  variant: kalookie
  hands: {A: Qc Kc Ac 3d 3h 3s 7d 8h, B: 13}
  turn: A
  drawn: stock
  moves: [refused: A meld Qc Kc Ac, A meld Qc Kc Ac; meld 3d 3h 3s]
  expect: {table: Qc Kc Ac | 3d 3h 3s}

- id: the-discard-must-be-in-the-opening-melds
  why: Laying the taken card off after opening is not using it to open.
  variant: kalookie
  hands: {A: Kc Kd Kh Ks 2d 5c, B: 4}
  table: {B: 8h 9h Th Jh Qh}
  discard: 7h
  turn: A
  moves: [refused: A draw discard; meld Kc Kd Kh Ks; layoff 7h on 1]
  expect: {turn: A}

- id: a-taken-discard-is-owed-in-mid-turn
  why: A position after the draw still has the opening to make with that card.
  variant: kalookie
  hands: {A: Kc Kd Kh Ks 2d 5c, B: 4}
  turn: A
  drawn: Ks
  moves: [refused: A discard 2d, A meld Kc Kd Kh Ks, A discard 2d]
  expect: {turn: B}

- id: one-suit-locks-the-joker
  why: A set of four is closed.
  variant: kalookie
  hands: {A: 8c 8d 3h 4h 6c, B: 4}
  table: {A: 8h 8s JK}
  turn: A
  drawn: stock
  moves: [A layoff 8c on 1, refused: A swap 8d on 1; meld 3h 4h JK, refused: A layoff 8d on 1]
  expect: {table: 8h 8s 8c JK}

- id: two-jokers-in-a-set
  why: Two naturals free one joker and close the set.
  variant: kalookie
  hands: {A: 8c 8d 3h 4h 6c, B: 4}
  table: {A: set 8h JK JK}
  turn: A
  drawn: stock
  moves: [refused: A swap 8c on 1; meld 3h 4h JK, A swap 8c 8d on 1; meld 3h 4h JK]
  expect: {table: 8h 8c 8d JK | 3h 4h JK}

- id: only-the-taken-card-would-be-left
  why: It may not be thrown back, and the last card must be a discard.
  variant: kalookie
  hands: {A: 4c 5c 6c, B: 4}
  table: {A: 9h Th Jh Qh}
  discard: Kh
  turn: A
  moves: [A draw discard, refused: A meld 4c 5c 6c, A layoff Kh, A discard 4c]
  expect: {turn: B, hands: {A: 5c 6c}}

- id: buying-back-in
  why: A player comes back at the highest score still in the game.
  variant: kalookie
  totals: {A: 40, B: 140, C: 90}
  hands: {A: "", B: Ks Ad, C: 5c}
  ended: out
  moves: [refused: C rejoin, B rejoin, refused: B rejoin]
  expect: {totals: {A: 40, B: 95, C: 95}, over: false}

- id: buying-back-in-twice-at-most
  why: A third time is refused.
  variant: kalookie
  totals: {A: 40, B: 140, C: 90}
  variables: {times_rejoined: {B: 2}}
  hands: {A: "", B: Ks Ad, C: 5c}
  ended: out
  moves: [refused: B rejoin]
  expect: {totals: {A: 40, B: 161, C: 95}, over: false}

- id: no-buying-back-against-one
  why: With one other player left, the match is over.
  variant: kalookie
  totals: {A: 40, B: 140, C: 149}
  hands: {A: "", B: Ks Ad, C: 5c}
  ended: out
  moves: [refused: B rejoin]
  expect: {over: true, winners: [A]}

- id: staying-out-is-the-default
  why: The next deal goes on without the player, whose seat is skipped.
  variant: kalookie
  players: [A, B, C]
  totals: {A: 40, B: 140, C: 90}
  deals:
    - {hands: {A: "", B: Ks Ad, C: 5c}, ended: out}
    - {hands: {A: 13, C: 13}, discard: 5h}
  expect: {turn: C, totals: {A: 40, B: 161, C: 95}}

- id: a-second-exhaustion-is-void
  why: The discards are shuffled once only.
  variant: kalookie
  hands: {A: 2c 5d, B: 3c 9d}
  discard: 7c 8h
  stock: ""
  turn: A
  moves: [A draw stock; discard 2c, B draw stock]
  expect: {deal_over: true, points: {A: 0, B: 0}}

- id: a-recorded-restock
  why: The new order comes from the record.
  variant: kalookie
  hands: {A: 2c 5d, B: 3c 9d}
  discard: 7c Kd 4s 8h
  stock: ""
  restocks: [Kd 4s 7c]
  turn: A
  moves: [A draw stock; discard 2c, B draw stock]
  expect: {hands: {A: 5d Kd, B: 3c 9d 4s}, stock: 1, discard: 8h 2c}

- id: an-unrecorded-restock
  why: With no order and no seed, the card drawn is unnamed.
  variant: kalookie
  hands: {A: 2c 5d, B: 3c 9d}
  discard: 7c Kd 4s 8h
  stock: ""
  turn: A
  moves: [A draw stock]
  expect: {error: true}

- id: a-run-of-fourteen
  why: In the 51 game a run may have an ace at each end.
  variant: kalookie-51
  hands: {A: Ah 2c, B: 5}
  table: {A: Ah 2h 3h 4h 5h 6h 7h 8h 9h Th Jh Qh Kh}
  turn: A
  drawn: stock
  moves: [A layoff Ah on 1]
  expect: {hands: {A: 2c}}

- id: a-reused-joker-is-no-hunt
  why: The losers pay nothing extra.
  variant: kalookie-51
  hands: {A: Tc Jc Qc Kc Ac 5h 2s 3s 9d, B: Ks}
  table: {B: 4h JK 6h}
  turn: A
  drawn: stock
  moves: [A meld Tc Jc Qc Kc Ac; swap 5h on 1; meld 2s 3s JK; discard 9d]
  expect: {points: {A: 0, B: 10}}
