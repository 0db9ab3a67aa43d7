- id: a-last-red-three
  why: It ends the deal at once, and still scores.
  variant: canasta
  hands: {A: 4c, B: 5c, C: 6c, D: 7c}
  table: {A: Kc Kd Kh}
  stock: 3h
  turn: A
  moves: [A draw stock]
  expect: {deal_over: true, points: {A: 120, B: -10, C: 120, D: -10}}

- id: a-red-three-in-the-pile
  why: It freezes the pile, and is laid out without a replacement.
  variant: canasta
  hands: {A: Kc Kd Ks Ac Ad Ah 4c 5c 6c 7c 8c, B: 11, C: 11, D: 11}
  discard: 3h Kh
  moves: [A draw discard 2; meld Kc Kd Kh | Ac Ad Ah]
  expect: {hands: {A: Ks 4c 5c 6c 7c 8c}, stock: 62, discard: ""}

- id: a-wild-upcard-is-covered
  why: A fresh pile cannot have one on top.
  variant: canasta
  hands: {A: 11, B: 11, C: 11, D: 11}
  discard: 2h
  expect: {error: true}

- id: a-partners-leave-binds
  why: Given leave, the player must go out.
  variant: canasta
  hands: {A: 9c 9d 9h 4c, B: 5c, C: 6c, D: 7c}
  table: {C: Kc Kc Kd Kd Kh Kh Ks}
  turn: A
  drawn: stock
  moves: [A ask, refused: B allow, C allow, refused: A discard 4c, A meld 9c 9d 9h, A discard 4c]
  expect: {deal_over: true}

- id: a-partners-refusal-binds
  why: Without leave, the player who asked may not go out.
  variant: canasta
  hands: {A: 9c 9d 9h 4c, B: 5c, C: 6c, D: 7c}
  table: {C: Kc Kc Kd Kd Kh Kh Ks}
  turn: A
  drawn: stock
  moves: [A ask, C pass, refused: A meld 9c 9d 9h, A discard 4c]
  expect: {turn: B}

- id: black-threes-over-several-moves
  why: They may go down first, if going out can follow.
  variant: canasta
  hands: {A: 3c 3c 3s Ks 7d, B: 5c, C: 6c, D: 7c}
  table: {A: Kc Kc Kd Kd Kh Kh}
  turn: A
  drawn: stock
  moves: [A meld 3c 3c 3s, refused: A discard 7d, A layoff Ks, A discard 7d]
  expect: {deal_over: true}

- id: the-pile-does-not-waive-the-minimum
  why: Only a stock draw lets a concealed hand go out for less.
  variant: canasta
  totals: {A: 1500, B: 0}
  players: [A, B, C, D]
  hands: {A: 4c 4c 4d 4d 4h 4h 6c 6d 6h 6s Kd, B: 5c, C: 6c, D: 7c}
  discard: 4s
  turn: A
  moves: [refused: A draw pile; meld 4c 4c 4d 4d 4h 4h 4s | 6c 6d 6h 6s; discard Kd]
  expect: {totals: {A: 1500, B: 0, C: 1500, D: 0}}

- id: a-level-canasta-match-goes-on
  why: Another deal is played.
  variant: canasta
  totals: {A: 5005, B: 5005, C: 5005, D: 5005}
  hands: {A: 4c, B: 5c, C: "", D: ""}
  ended: blocked
  expect: {totals: {A: 5000, B: 5000, C: 5000, D: 5000}, over: false}

- id: three-wilds-are-no-required-run
  why: They are a valid group, but a second run is still needed.
  variant: indian-points
  indicator: 3d
  hands: {A: JK 3c 3h 5s 6s 7s 8s Kc Kd Kh 9c 9d 9h 2c, B: 13}
  turn: A
  drawn: stock
  moves: [A declare 2c | JK 3c 3h | 5s 6s 7s 8s | Kc Kd Kh | 9c 9d 9h]
  expect: {points: {A: 80, B: 0}}

- id: three-wilds-are-a-group
  why: With two real runs the declaration stands, and one natural with two jokers may be a run.
  variant: indian-points
  indicator: 3d
  hands: {A: JK 3c 3h 5s 6s 7s 8s Kc 3s JK 9c 9d 9h 2c, B: Ac Ad Qc Qh Js Jh Tc Th 9s 8c 7h 5d 4c}
  turn: A
  drawn: stock
  moves: [A declare 2c | JK 3c 3h | 5s 6s 7s 8s | Kc 3s JK | 9c 9d 9h]
  expect: {points: {A: 0, B: 80}}

- id: rejoining-a-pool
  why: It is open while nobody has more than 79, and starts one above the highest score.
  variant: indian-pool-101
  indicator: 3d
  totals: {A: 62, B: 39, C: 10}
  hands: {A: 13, B: 13, C: 13}
  turn: A
  moves: [A drop, B drop, A rejoin]
  expect: {totals: {A: 80, B: 79, C: 10}}

- id: no-rejoining-at-eighty
  why: Somebody has too much.
  variant: indian-pool-101
  indicator: 3d
  totals: {A: 62, B: 40, C: 10}
  hands: {A: 13, B: 13, C: 13}
  turn: A
  moves: [A drop, B drop, refused: A rejoin]
  expect: {totals: {A: 102, B: 80, C: 10}}

- id: three-misses-are-a-middle-drop
  why: A completed turn resets the count.
  variant: indian-pool-201
  indicator: 3d
  hands: {A: 2c 4c, B: 5h 9h}
  discard: Kd
  turn: A
  moves:
    - A timeout
    - B draw discard; discard Kd
    - A draw discard; discard Kd
    - B draw discard; discard Kd
    - A timeout
    - B draw discard; discard Kd
    - A timeout
    - B draw discard; discard Kd
    - A timeout
  expect: {points: {A: 50, B: 0}}

- id: tied-leaders-play-on
  why: A deciding deal follows, without the others.
  variant: indian-deals
  indicator: 3d
  number: 2
  totals: {A: 240, B: 120, C: 120}
  hands: {A: 13, B: 13, C: 13}
  turn: A
  moves: [A drop, B drop]
  expect: {totals: {A: 200, B: 80, C: 200}, over: false}

- id: showing-the-indicators-twin
  why: It costs each opponent 1, before the holder's first draw only, and stands in a drawn deal.
  variant: okey
  indicator: 4r
  hands: {A: 1k 1k 2k 2k 3k 3k 4k 4k 5k 5k 6k 6k 7k 7k 8k, B: 4r 1b 1b 2b 2b 3b 3b 4b 4b 5b 5b 6b 6b 7b}
  stock: ""
  moves: [refused: A show, B show, refused: B show, A discard 8k, B pass]
  expect: {deal_over: true, points: {A: -1, B: 0}}

- id: pairs-and-melds-do-not-mix
  why: A hand is one or the other.
  variant: okey
  indicator: 13o
  hands: {A: 1k 1k 2k 2k 3k 3k 4k 4k 5b 6b 7b 9r 9b 9o 12r, B: 14}
  turn: A
  drawn: stock
  moves: [refused: A declare 12r | 1k 1k | 2k 2k | 3k 3k | 4k 4k | 5b 6b 7b | 9r 9b 9o, A declare 12r]
  expect: {points: {A: 0, B: -2}}

- id: false-jokers-and-wilds-as-pairs
  why: The referee finds seven pairs by itself.
  variant: okey
  indicator: 13r
  hands: {A: 1r 1r FJ FJ 3k 3k 5b 5b 7o 7o 9k 9k 11b 11b 12r, B: 14}
  turn: A
  drawn: stock
  moves: [A declare 12r]
  expect: {points: {A: 0, B: -4}}

- id: the-referee-breaks-a-run-to-close
  why: The run of five leaves two odd cards, but the aces make a set.
  variant: chinchon
  hands: {A: Ac 2c 3c 4c 5c Ah As Kd, B: Qd Qh Qs 7h 7s 7d Kh}
  turn: A
  drawn: stock
  moves: [refused: A knock Kd | Ac 2c 3c 4c 5c, A knock Kd]
  expect: {points: {A: -10, B: 10}}

- id: the-referee-sees-a-chinchon
  why: A bare knock is laid as one run of seven, with the wild as itself.
  variant: chinchon
  hands: {A: Ad 2d 3d 4d 5d 6d 7d Kh, B: Qc Qh Qs 7h 7s 7c 2h}
  turn: A
  drawn: stock
  moves: [A knock Kh]
  expect: {over: true, winners: [A]}

- id: everyone-over-together
  why: The lowest total wins, with a tie going to the closer.
  variant: chinchon
  totals: {A: 99, B: 100}
  hands: {A: 4c 5c 6c Kh Ks Kc 3h Jd, B: Qd Qh Qs 7h 7s 7d 2h}
  turn: A
  drawn: stock
  moves: [A knock Jd]
  expect: {totals: {A: 102, B: 102}, over: true, winners: [A]}

- id: shared-lowest-counts
  why: Each payment is divided, and the odd point goes to the winner nearest the knocker's left.
  variant: knock-rummy
  hands: {A: 4c 5c 6c 9h Kd, B: 2c 2d, C: Ac 3d}
  turn: A
  drawn: stock
  moves: [A knock Kd]
  expect: {points: {A: -15, B: 8, C: 7}}

- id: a-deep-draw-may-be-laid-off-in-a-chain
  why: The deepest card may follow one that was picked up with it, and the old top card may be discarded.
  variant: rummy-500
  hands: {A: 2c Kd, B: 5}
  table: {B: 4h 5h 6h}
  discard: 8h 7h Qs
  turn: A
  moves: [refused: A draw pile; layoff 7h, A draw pile; layoff 7h 8h, A discard Qs]
  expect: {turn: B, discard: Qs}

- id: hand-romme-with-a-lay-off
  why: The 40 is waived only for new melds.
  variant: romme
  hands: {A: 2c 3c 4c 9s Kh, B: 5c}
  table: {B: 6s 7s 8s}
  turn: A
  drawn: stock
  moves: [refused: A meld 2c 3c 4c; layoff 9s; discard Kh]
  expect: {turn: A}

- id: resigning-at-a-table-of-three
  why: The seat is skipped and its hand is set aside.
  variant: rummy
  hands: {A: 2c 9d, B: Kc Kd, C: 4h 5h 6h}
  discard: 7h
  turn: B
  moves: [B resign, refused: B resign, C draw discard; meld 4h 5h 6h 7h]
  expect: {points: {A: 0, C: 11}, winners: [C]}

- id: seven-pairs-that-are-also-runs
  why: The referee takes the reading that is best for the holder.
  variant: okey
  hands: {A: 2k 2k 3k 3k 4k 4k 5k 5k 6k 6k 7k 7k 8k 8k 9b, B: 14}
  indicator: 13r
  turn: A
  drawn: stock
  moves: [A declare 9b]
  expect: {points: {A: 0, B: -4}}

- id: any-count-takes-the-whole-pile
  why: In canasta there is no taking part of it.
  variant: canasta
  hands: {A: 8d 8h 5c 6c, B: 4c, C: 4d, D: 4h}
  table: {A: Qc Qd Qh}
  discard: 7s 9s 8c
  turn: A
  moves: [A draw discard 2; meld 8c 8d 8h]
  expect: {hands: {A: 5c 6c 7s 9s}}
