- id: the-contract-settles-the-kind
  why: In deal 2 a natural with three jokers can only be the run.
  variant: contract-rummy
  options: {jokers: 4}
  number: 2
  hands: {A: 5h JK JK JK 9c 9d 9s 2c, B: 10, C: 10}
  turn: A
  drawn: stock
  moves: [A meld 5h JK JK JK | 9c 9d 9s]
  expect: {hands: {A: 2c}}

- id: overlapping-runs-and-twin-sets
  why: Runs of one suit may overlap.
  variant: contract-rummy
  number: 3
  hands: {A: 3h 4h 5h 6h 6h 7h 8h 9h 2c, B: 10, C: 10}
  turn: A
  drawn: stock
  moves: [A meld 3h 4h 5h 6h | 6h 7h 8h 9h]
  expect: {hands: {A: 2c}}

- id: the-uncovered-card-may-be-bought
  why: A pass settles one round; nobody buys twice running or buys their own discard.
  variant: contract-rummy
  hands: {A: 9c 2c, B: 3c 4c, C: 5c 6c, D: 7c 8c}
  discard: 5s Jh
  stock: 2h 4d Ks Qd ...
  turn: A
  moves:
    - A draw stock; discard 9c
    - C buy
    - B pass
    - refused: C buy
    - refused: B draw discard
    - D buy
    - B draw stock
  expect: {hands: {B: 3c 4c Qd, C: 5c 6c 9c 4d, D: 7c 8c Jh Ks}, discard: 5s}

- id: ones-own-discard-stays-barred-when-uncovered
  why: The pile remembers who threw each card.
  variant: contract-rummy
  hands: {A: 9c 2c, B: 3c 4c, C: 5c 6c, D: 7c 8c}
  discard: Jh
  stock: 2h 4d Ks Qd ...
  turn: A
  moves: [A draw stock; discard 9c, B draw stock; discard 3c, D buy, C pass, refused: A buy, C draw stock]
  expect: {discard: Jh 9c, hands: {D: 7c 8c 3c Ks}}

- id: declining-first-then-asking
  why: The player on turn may decline before anyone has asked.
  variant: contract-rummy
  hands: {A: 9c 2c, B: 3c 4c, C: 5c 6c}
  discard: 5s Jh
  discarded_by: A
  stock: 2h 4d ...
  turn: B
  moves: [B pass, refused: A buy, C buy, B draw stock]
  expect: {hands: {B: 3c 4c 4d, C: 5c 6c Jh 2h}}

- id: no-buying-without-a-discarder
  why: In a position the top discard is open to buyers only if the record says who made it.
  variant: contract-rummy
  hands: {A: 9c 2c, B: 3c 4c, C: 5c 6c}
  discard: 5s Jh
  stock: 2h 4d ...
  turn: B
  moves: [refused: C buy, B draw stock, refused: C buy]
  expect: {turn: B}

- id: the-player-on-turn-does-not-buy
  why: That player may simply take the card.
  variant: contract-rummy
  hands: {A: 9c 2c, B: 3c 4c, C: 5c 6c}
  discard: Jh
  discarded_by: A
  turn: B
  moves: [refused: B buy, C buy, refused: C buy]
  expect: {turn: B}

- id: a-buy-needs-two-cards-to-come
  why: Both the penalty card and the normal draw must be there.
  variant: contract-rummy
  hands: {A: 9c 2c, B: 3c 4c, C: 5c 6c}
  discard: Jh
  discarded_by: A
  stock: 2h
  turn: B
  moves: [refused: C buy, B draw stock]
  expect: {stock: 0}

- id: no-cards-to-shuffle
  why: The deal ends on the draw that cannot be supplied, and everyone scores.
  variant: contract-rummy
  hands: {A: 9c 2c, B: 3c Ac, C: JK 6c}
  discard: Jh
  stock: ""
  turn: B
  moves: [B draw stock]
  expect: {deal_over: true, points: {A: 11, B: 18, C: 21}}

- id: the-taken-card-as-the-last-card
  why: It may be thrown back to go out.
  variant: contract-rummy
  hands: {A: 7s, B: 3c, C: 6c}
  table: {A: 7c 7d 7h | Kc Kd Ks}
  discard: 2h
  turn: A
  moves: [A draw discard, refused: A discard 2h, A layoff 7s, A discard 2h]
  expect: {points: {A: 0, B: 3, C: 6}}

- id: no-reclaim-in-the-opening-turn
  why: It needs an opening in an earlier turn.
  variant: contract-rummy
  number: 2
  hands: {A: 7s 4c 4d 4h 2d 3d 4d 5d Kc, B: 3c, C: 6c}
  table: {B: 5s 6s JK 8s | Qc Qd Qs}
  turn: A
  drawn: stock
  moves: [A meld 4c 4d 4h | 2d 3d 4d 5d, refused: A swap 7s on 1; layoff JK on 2]
  expect: {hands: {A: 7s Kc}}

- id: a-joker-never-slides
  why: The card that it stands for can only be swapped for it.
  variant: contract-rummy
  number: 2
  hands: {A: 8s Kc, B: 3c, C: 6c}
  table: {A: 5s 6s 7s JK | Qc Qd Qs}
  turn: A
  drawn: stock
  moves: [refused: A layoff 8s on 1]
  expect: {turn: A}

- id: one-buy-a-window-in-shanghai
  why: A covered discard is dead.
  variant: shanghai
  hands: {A: 9c 2c, B: 3c 4c, C: 5c 6c, D: 7c 8c}
  discard: 5s Jh
  discarded_by: A
  stock: 2h 4d ...
  turn: B
  moves: [C buy, B pass, refused: D buy, B draw stock]
  expect: {discard: 5s}

- id: a-perfect-cut
  why: Under the option, the player before the dealer scores -50 for cutting 41 cards.
  variant: liverpool
  options: {cut_bonus: 50}
  totals: {A: 0, B: 0, C: 35, D: 0}
  variables: {cut: 41}
  hands: {A: "", B: 2c, C: Kc 4d, D: 3c}
  ended: out
  expect: {totals: {A: 0, B: 2, C: -1, D: 3}}

- id: a-jamaican-joker-moves-to-the-high-end
  why: Its card may go in only if the jokers would not then touch.
  variant: jamaican-kalooki
  number: 4
  hands: {A: 6h 4h 6c 8c 2d, B: 5, C: 5}
  table: {A: 5h JK 7h 8h | 5c JK 7c JK}
  turn: A
  drawn: stock
  moves: [refused: A layoff 4h on 1, A layoff 6h on 1, refused: A layoff 6c on 2, A layoff 8c on 2]
  expect: {table: 5h 6h 7h 8h JK | 5c JK 7c 8c JK, hands: {A: 4h 6c 2d}}

- id: a-jamaican-joker-is-tacked-high
  why: With one end closed by rule, a joker needs no stated meaning.
  variant: jamaican-kalooki
  number: 4
  hands: {A: JK Th 2d, B: 5, C: 5}
  table: {A: 5h 6h 7h 8h}
  turn: A
  drawn: stock
  moves: [A layoff JK on 1, A layoff Th on 1]
  expect: {hands: {A: 2d}}

- id: only-jokers-left
  why: A joker that cannot be tacked ends the turn without a discard.
  variant: jamaican-kalooki
  number: 4
  hands: {A: JK, B: 5, C: 5}
  table: {A: 5h 6h 7h JK}
  turn: A
  drawn: stock
  moves: [refused: A discard JK, A end]
  expect: {turn: B}

- id: a-void-jamaican-deal-is-repeated
  why: The same dealer deals the same contract again.
  variant: jamaican-kalooki
  deals:
    - {hands: {A: 2c 3c, B: 4c, C: 5c}, discard: 7c 8h, stock: "", turn: A, moves: [A draw stock; discard 2c, B draw stock]}
    - {hands: {A: 9, B: 9, C: 9}, discard: 5h}
  expect: {turn: A, totals: {A: 0, B: 0, C: 0}}

- id: a-skip-with-two-players
  why: The skipped turn passes by itself, and the skip blocks the pile.
  variant: ten-phases
  hands: {A: SK 2k 3k, B: 4k 5k}
  discard: 7k
  stock: 9o 1r ...
  turn: A
  moves: [A draw stock, refused: A discard SK, refused: A discard 2k at B, refused: A discard SK at A, A discard SK at B, refused: A draw discard]
  expect: {turn: A, discard: 7k SK}

- id: a-skip-as-the-upcard
  why: It skips the first player.
  variant: ten-phases
  hands: {A: 10, B: 10, C: 10}
  discard: SK
  expect: {turn: B}

- id: a-skip-as-the-last-card
  why: It goes out, and needs no target.
  variant: ten-phases
  hands: {A: SK, B: 4k 5k}
  table: {A: 2k 2b 2r | 3k 3b 3r}
  turn: A
  drawn: stock
  moves: [A discard SK]
  expect: {points: {A: 0, B: 10}}

- id: tied-finishers-play-off
  why: They alone replay phase 10, and the first out wins whatever the totals.
  variant: ten-phases
  players: [A, B, C]
  totals: {A: 100, B: 95, C: 10}
  deals:
    - hands: {A: "", B: 4r, C: 1k}
      variables: {phase: {A: 10, B: 10, C: 9}}
      table: {A: 6k 6k 6b 6r 6o | 2k 2b 2o, B: 9k 9b 9r 9o 9o | 12k 12r 12o}
      ended: out
    - {hands: {A: 4r, B: ""}, table: {B: 9k 9b 9r 9o 9o | 12k 12r 12o}, ended: out}
  expect: {over: true, winners: [B]}
