# Each copy of a card pays once, and what others add to a meld does not change what its owner laid.
- id: one-joker-does-not-pay-for-two
  variant: kalookie
  hands: {A: 6d 7d 9s, B: 5s}
  table: {A: 5d JK=6d JK=7d | Qs Qh Qd | 2c 3c 4c}
  turn: A
  drawn: stock
  moves:
    - {refused: A swap 6d on 1; swap 7d on 1; layoff JK on 2; discard 9s, by: replay-wild}
    - A swap 6d on 1; swap 7d on 1; layoff JK on 2; layoff JK=5c on 3; discard 9s
  expect: {deal_over: yes}

- id: nor-in-romme
  variant: romme
  hands: {A: 6d 9h 9s 2s, B: 5s}
  table: {A: 5d JK=6d 7d | 8h JK=9h Th | Qs Qh Qd}
  turn: A
  drawn: stock
  moves:
    - {refused: A swap 6d on 1; swap 9h on 2; layoff JK on 3, by: replay-wild}

- id: nor-in-a-contract-game
  variant: contract-rummy
  number: 3
  hands: {A: 6d 9h 9s 2s, B: 5s, C: 5c}
  table: {A: 5d JK=6d 7d 8d | 8h JK=9h Th Jh}
  turn: A
  drawn: stock
  moves:
    - {refused: A swap 6d on 1; swap 9h on 2; layoff JK=9d on 1, by: replay-wild}

- id: nor-in-a-rearranging-game
  variant: rummikub
  hands: {A: 6b 9r 1k, B: 5k}
  table: 5b JK=6b 7b | 8r JK=9r 10r
  opened: [A]
  turn: A
  moves:
    - {refused: A swap 6b on 1; swap 9r on 2; layoff JK=8b on 1, by: replay-wild}

- id: a-joker-taken-and-a-joker-freed-are-two
  variant: romme
  options: {discard_must_be_melded: yes}
  hands: {A: 6d 9s 2s, B: 5s}
  table: {A: 5d JK=6d 7d | Qs Qh Qd}
  discard: JK
  turn: A
  moves:
    - refused: A draw discard; swap 6d on 1; layoff JK on 2
    - A draw discard; swap 6d on 1; layoff JK on 2; layoff JK=8d on 1

- id: one-card-on-offer-pays-for-each-meld-of-the-move
  variant: conquian
  hands: {A: 2c 3c 4c 6h 6s Kd, B: 10}
  discard: 6d
  turn: A
  moves: [A meld 2c 3c 4c; meld 6h 6s 6d]

- id: one-tile-frees-one-joker
  variant: rummikub
  options: {joker_profile: classic}
  hands: {A: 7b 1k 9r 10r, B: 5r}
  table: 5b 6b JK=7b | JK=7b 8b 9b | 2k 3k 4k
  opened: [A]
  turn: A
  moves:
    - {refused: A rearrange 1 2 3 into 5b 6b 7b 8b 9b | 2k 3k 4k JK=5k | 9r 10r JK=11r, by: classic-joker}

- id: two-tiles-free-two-jokers
  variant: rummikub
  options: {joker_profile: classic}
  hands: {A: 7b 7b 1k 9r 10r, B: 5r}
  table: 5b 6b JK=7b | JK=7b 8b 9b | 2k 3k 4k
  opened: [A]
  turn: A
  moves: [A rearrange 1 2 3 into 5b 6b 7b | 7b 8b 9b | 2k 3k 4k JK=5k | 9r 10r JK=11r]

- id: one-card-from-the-table-frees-one-joker
  variant: vatikan
  hands: {A: 9s Ts 2d, B: 5s}
  table: 5h 6h JK=7h | JK=7h 8h 9h | 7c 7d 7s 7h | 2c 3c 4c
  opened: [A]
  turn: A
  moves:
    - refused: A rearrange 1 2 3 4 into 5h 6h 7h 8h 9h | 7c 7d 7s | 2c 3c 4c JK=5c | 9s Ts JK=Js

- id: a-defender-does-not-make-the-closers-chinchon
  variant: chinchon
  hands: {A: 3s 4s 5s Qc Qd Qh 2c 7h, B: 2s 6s 7s Js Kc 3h 4d}
  turn: A
  drawn: stock
  moves: [A knock 7h]
  expect: {points: {A: 2, B: 17}, over: no}

- id: a-high-ace-stays-high
  variant: rummy-500
  hands: {A: 2s, B: 3c}
  table: {B: 3s 4s 5s 6s 7s 8s 9s Ts Js Qs Ks As}
  turn: A
  drawn: stock
  moves: [A layoff 2s on 1]
  expect: {points: {A: 2, B: 94}}

- id: a-low-ace-stays-low
  variant: rummy-500
  hands: {A: Ks, B: 3c}
  table: {B: As 2s 3s 4s 5s 6s 7s 8s 9s Ts Js Qs}
  turn: A
  drawn: stock
  moves: [A layoff Ks on 1]
  expect: {points: {A: 10, B: 72}}

- id: a-lay-off-in-the-opening-move-counts-in-canasta
  variant: canasta
  hands: {A: Qc Qd Qh 2s 4s 4d 4h 9h Th, B: 11, C: 11, D: 11}
  turn: A
  drawn: stock
  moves:
    - {refused: A layoff 2s, by: fits-nowhere}
    - {refused: A meld 4s 4d 4h; layoff 2s on 1, by: opening}
    - A meld Qc Qd Qh; layoff 2s on 1

- id: but-not-in-kalooki
  variant: kalookie
  hands: {A: 9h Th Jh Qh Kh 2c 5d, B: 13}
  turn: A
  drawn: stock
  moves:
    - {refused: A meld 9h Th Jh; layoff Qh Kh on 1, by: open-first}

- id: three-cards-of-the-wild-rank-are-a-set
  variant: indian-points
  indicator: 9h
  hands: {A: Ah 2h 3h 4s 5s 6s Tc Jc Qc Kc 9c 9s 9d 7d, B: 13}
  turn: A
  drawn: stock
  moves: [A declare 7d | Ah 2h 3h | 4s 5s 6s | Tc Jc Qc Kc | set 9c 9s 9d]
  expect: {points: {A: 0}}

- id: the-discard-may-be-told-before-the-knock
  variant: gin
  hands: {A: 3c 4c 5c 9d 9h 9s Jh Qh Kh 4d Kd, B: 2c Ac 6s 7s 8s Td Tc 5h 2d Ks}
  turn: A
  drawn: stock
  moves:
    - {refused: A discard 9d; knock, by: knock-limit}
    - A discard Kd; knock
  expect: {points: {A: 33, B: 0}}
