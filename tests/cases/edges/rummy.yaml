- id: a-joker-on-an-open-run-is-ambiguous
  why: It could go at either end, unless one end is closed or its meaning is stated.
  variant: rummy
  options: {jokers: 2}
  hands: {A: JK JK 2c 9d, B: 5}
  table: {B: 5h 6h 7h | Js Qs Ks}
  turn: A
  drawn: stock
  moves: [refused: A layoff JK on 1, refused: A layoff JK, A layoff JK=4h, A layoff JK on 2]
  expect: {table: JK 5h 6h 7h | JK Js Qs Ks}

- id: out-of-order-with-two-readings
  why: The written order is no run, and the joker could be the four or the seven.
  variant: rummy
  options: {jokers: 2}
  hands: {A: 5h 6h JK 8h 4h 2c, B: 5}
  turn: A
  drawn: stock
  moves: [refused: A meld 6h 5h JK, A meld JK 5h 6h, refused: A layoff 8h on 1, refused: A layoff 4h on 1, A swap 4h on 1]
  expect: {table: 4h 5h 6h, hands: {A: 8h 2c JK}}

- id: a-rank-alone-settles-the-kind
  why: A wild's meaning tells a set from a run.
  variant: rummy
  options: {jokers: 2}
  hands: {A: 5h JK JK 5c 2c, B: 5}
  turn: A
  drawn: stock
  moves: [A meld 5h JK=5 JK, A layoff 5c]
  expect: {table: 5h 5c JK JK}

- id: three-jokers-are-no-meld
  why: A meld needs a natural card.
  variant: rummy
  options: {jokers: 3}
  hands: {A: JK JK JK 2c, B: 5}
  turn: A
  drawn: stock
  moves: [refused: A meld JK JK JK, refused: A meld set JK=5 JK=5 JK=5, A discard JK]
  expect: {turn: B}

- id: either-missing-suit-frees-a-joker
  why: A stated suit does not bind a joker in a set.
  variant: rummy
  options: {jokers: 2}
  hands: {A: 3s 4h 2c, B: 5}
  table: {B: 3c 3d JK=3h}
  turn: A
  drawn: stock
  moves: [refused: A swap 4h on 1, A swap 3s on 1]
  expect: {table: 3c 3d 3s, hands: {A: 4h 2c JK}}

- id: no-run-of-fourteen
  why: A run has one ace at most.
  variant: rummy
  options: {decks: 2, hand_size: 10, ace: high-or-low}
  hands: {A: Ah 2c, B: 5}
  table: {B: Ah 2h 3h 4h 5h 6h 7h 8h 9h Th Jh Qh Kh}
  turn: A
  drawn: stock
  moves: [refused: A layoff Ah on 1, A discard Ah]
  expect: {turn: B}

- id: one-card-and-the-upcard
  why: A player with one card who takes the upcard may discard the old card.
  variant: rummy
  hands: {A: 4c, B: 7d Td}
  discard: 9s
  turn: A
  moves: [A draw discard, A discard 4c]
  expect: {turn: B, hands: {A: 9s}}

- id: the-taken-card-can-be-laid-off
  why: Being left with only the card taken is fine if it can be played.
  variant: rummy
  hands: {A: 4c 4d 4h, B: 7d Td}
  table: {B: 6s 7s 8s}
  discard: 9s
  turn: A
  moves: [A draw discard, A meld 4c 4d 4h, refused: A discard 9s, A layoff 9s]
  expect: {points: {A: 17, B: 0}}

- id: two-packs-for-two-need-a-hand-size
  why: The rules give no deal for it.
  variant: rummy
  options: {decks: 2}
  hands: {A: 10, B: 10}
  discard: 9s
  expect: {error: true}

- id: six-players-need-two-packs
  why: One pack is refused.
  variant: rummy
  options: {decks: 1}
  hands: {A: 7, B: 7, C: 7, D: 7, E: 7, F: 7}
  discard: 9s
  expect: {error: true}

- id: finished-hands-are-scored
  why: A deal that has ended needs no moves.
  variant: rummy
  options: {jokers: 1, ace: high-or-low}
  hands: {A: "", B: Kd 7c As JK, C: 4h 4s 4d 9c}
  ended: out
  expect: {points: {A: 64, B: 0, C: 0}, winners: [A]}

- id: a-bad-meld-on-the-table-is-an-error
  why: It is the record that is wrong, not a move.
  variant: rummy
  hands: {A: 2c, B: 5}
  table: {B: 3c 4d 5h}
  turn: A
  expect: {error: true}

- id: an-unknown-option-is-an-error
  why: An option is never accepted and ignored.
  variant: rummy
  options: {deck: 2}
  hands: {A: 10, B: 10}
  expect: {error: true}

- id: a-card-that-an-unnamed-hand-may-hold
  why: No verdict rests on an unnamed card.
  variant: rummy
  hands: {A: 5, B: 2c 3c}
  discard: 9s
  turn: A
  moves: [A draw discard, A discard Kd]
  expect: {error: true}

- id: a-card-that-an-unnamed-hand-cannot-hold
  why: The pack's only copy is elsewhere, so the refusal is certain.
  variant: rummy
  hands: {A: 5, B: 2c 3c}
  discard: 9s
  turn: A
  moves: [A draw discard, refused: A discard 2c]
  expect: {turn: A}

- id: a-declaration-is-read-at-its-best
  why: In a hand shown at the end, a natural with two jokers needs no stated kind.
  variant: flat-out
  options: {jokers: 2}
  hands: {A: 5h JK JK 9c 9d 9s Jc Qc Kc Tc 2d, B: Ah 2h}
  turn: A
  drawn: stock
  moves: [A declare 2d | 5h JK JK | 9c 9d 9s | Tc Jc Qc Kc]
  expect: {points: {A: 3, B: 0}}
