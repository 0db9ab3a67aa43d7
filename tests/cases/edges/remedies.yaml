- id: a-bad-knock-is-accepted
  why: An opponent within the limit may take it as an undercut, 12 - 5 + 25.
  variant: gin-tournament
  hands: {A: 3h 4h 5h 9c 9d 9s Jc Qc Kc Qh 2d Kd, B: 2s 3s 4s 7c 7d 7s 5d}
  turn: A
  drawn: stock
  moves:
    - A knock Kd
    - refused: B draw stock
    - refused: A choose accept-the-knock
    - B choose accept-the-knock
  expect: {points: {A: 0, B: 32}}

- id: a-bad-knock-is-played-on
  why: An opponent over the limit has no choice, and the draw and the discard stand.
  variant: gin-tournament
  hands: {A: 3h 4h 5h Qh 2d, B: Ks Qs 9d}
  stock: Kd ...
  turn: A
  moves: [A draw stock; knock Kd]
  expect: {turn: B, discard: Kd, hands: {A: 3h 4h 5h Qh 2d}}

- id: a-bad-layout-is-corrected
  why: Where a legal one exists there is no penalty.
  variant: gin-tournament
  hands: {A: 3h 4h 5h 2d Kd, B: Ks Qs 9d}
  turn: A
  drawn: stock
  moves: [refused: A knock Kd | 3h 4h 2d, A knock Kd]
  expect: {points: {A: 27, B: 0}}

- id: an-early-draw-stands
  why: It is the offender's next draw.
  variant: gin-tournament
  hands: {A: 3h 9d, B: Ks Qs}
  stock: 2c 4c ...
  turn: A
  moves: [B draw stock, A draw stock; discard 9d, refused: B draw discard, B discard Ks]
  expect: {turn: A, hands: {A: 3h 4c, B: Qs 2c}}

- id: a-discard-before-drawing-stands
  why: The player then draws from the stock, and the turn is over.
  variant: gin-tournament
  hands: {A: 3h 9d, B: Ks Qs}
  stock: 2c ...
  turn: A
  moves: [A discard 9d]
  expect: {turn: B, discard: 9d, hands: {A: 3h 2c}}

- id: a-failed-rearrangement-costs-three
  why: What was played earlier in the turn comes back too.
  variant: rummikub-tournament
  hands: {A: 9b 6r 6k, B: 5}
  table: 4b 5b 6b 7b 8b
  opened: [A]
  stock: 1r 2r 3r ...
  turn: A
  moves: [A layoff 9b, A rearrange 1 into 4b 5b | 7b 8b 9b | 6b 6r 6k]
  expect: {turn: B, table: 4b 5b 6b 7b 8b, hands: {A: 9b 6r 6k 1r 2r 3r}}

- id: never-opening-costs-more-if-it-was-possible
  why: B could have opened at the start of the last turn, and C could not.
  variant: rummikub-tournament
  hands: {A: 9b, B: 10r 10b 10k, C: 1k 5o}
  table: 6b 7b 8b
  opened: [A]
  stock: 1r 2r ...
  turn: B
  moves: [B draw stock, C draw stock, A layoff 9b]
  expect: {points: {A: 300, B: -200, C: -100}}

- id: a-discarded-joker-goes-back
  why: It costs 10, and the turn goes on.
  variant: indian-tournament
  indicator: 3d
  hands: {A: 2c 4c, B: 5h 9h}
  discard: JK
  turn: A
  moves: [A draw discard, A drop]
  expect: {points: {A: -50, B: 50}, discard: JK}

- id: a-defenders-own-layout
  why: What the defender really showed counts, though better was there.
  variant: gin
  hands: {A: 3h 4h 5h 9c 9d 9s Jc Qc Kc 7d Kd, B: 2s 3s 4s Qd Qh Qs 6h Tc 5d 2c}
  shown: {B: 2s 3s 4s | Qd Qh Qs; layoff 6h}
  turn: A
  drawn: stock
  moves: [A knock Kd]
  expect: {points: {A: 10, B: 0}}

- id: no-stated-lay-off-against-gin
  why: The record says something that cannot have been allowed.
  variant: gin
  hands: {A: 3h 4h 5h Kd, B: 6h Tc}
  shown: {B: layoff 6h on 1}
  turn: A
  drawn: stock
  moves: [A knock Kd]
  expect: {error: true}

- id: a-layout-where-none-is-made
  why: It is never accepted and ignored.
  variant: rummy
  hands: {A: "", B: 2s 3s 4s}
  shown: {B: 2s 3s 4s}
  ended: out
  expect: {error: true}

- id: a-stated-layout-without-two-runs
  why: Its melds exempt nothing.
  variant: indian-points
  indicator: Kd
  hands: {A: "", B: 2s 3s 4s 5h 6h 7h 9c}
  shown: {B: 2s 3s 4s}
  ended: out
  expect: {points: {A: 0, B: 36}}

- id: a-finished-position-claims-no-hunt
  why: Nothing says that the winner went out in one turn.
  variant: kalookie-51
  hands: {A: "", B: Ks Ad 7c JK}
  ended: out
  expect: {points: {A: 0, B: 53}}

- id: one-hand-is-enough
  why: The other hands of a position may be left out.
  variant: contract-rummy
  hands: {A: 7c 7d 7h Kc Kd Ks 2c}
  turn: A
  drawn: stock
  moves: [refused: A meld 7c 7d 7h, A meld 7c 7d 7h | Kc Kd Ks]
  expect: {hands: {A: 2c}}
