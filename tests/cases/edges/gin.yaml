- id: the-best-discard-comes-from-a-possible-set
  why: Throwing 6d gives up the set of sixes and leaves exactly 10.
  variant: gin
  hands: {A: 3d 5d 6d 2h 4h 5h 6h 3s 4s 5s 6s, B: Kc Kd Qc Qd Jc Js 9c 9d 8c 8s}
  turn: A
  drawn: stock
  moves: [refused: A knock 3d, A knock 6d]
  expect: {points: {A: 54, B: 0}}

- id: gin-is-not-undercut
  why: A defender with no deadwood still loses 25 to gin.
  variant: gin
  hands: {A: 3h 4h 5h 6h 9c 9d 9s Jc Qc Kc 2d, B: 2s 3s 4s 5s Qd Qh Qs 7c 7d 7s}
  turn: A
  drawn: stock
  moves: [A knock 2d]
  expect: {points: {A: 25, B: 0}}

- id: laying-off-to-nothing-is-only-an-undercut
  why: The defender gets no gin bonus.
  variant: gin
  hands: {A: 3h 4h 5h 9c 9d 9s Jc Qc Kc 7d Kd, B: 2s 3s 4s Qd Qh Qs 6h 7h Tc 9h}
  turn: A
  drawn: stock
  moves: [A knock Kd]
  expect: {points: {A: 0, B: 32}}

- id: the-third-last-card-may-knock
  why: The wall voids the deal only after a plain discard.
  variant: gin
  hands: {A: 3h 4h 5h 9c 9d 9s Jc Qc Kc 7d, B: 2s 3s 4s 6h 7h 9h Kd 8s 5c Ad}
  stock: Ks 2c 2d
  discard: 8d
  turn: A
  moves: [A draw stock, A knock Ks]
  expect: {points: {A: 17, B: 0}, stock: 2}

- id: a-taken-card-in-mid-turn
  why: A position that says which discard was taken still bars throwing it back.
  variant: gin
  hands: {A: 3h 4h 5h 9c 9d 9s Jc Qc Kc 7d Kd, B: 10}
  turn: A
  drawn: Kd
  moves: [refused: A draw stock, refused: A discard Kd, A discard 7d]
  expect: {turn: B}

- id: an-unnamed-defender-leaves-the-points-open
  why: The knock is legal, but who scores depends on cards that are not named.
  variant: gin
  hands: {A: 3h 4h 5h 9c 9d 9s Jc Qc Kc 7d Kd, B: 10}
  turn: A
  drawn: stock
  moves: [A knock Kd]
  expect: {deal_over: true, points: {A: null, B: null}}

- id: gin-against-an-unnamed-defender
  why: The defender scores nothing against gin, whatever the cards.
  variant: gin
  hands: {A: 3h 4h 5h 6h 9c 9d 9s Jc Qc Kc Kd, B: 10}
  turn: A
  drawn: stock
  moves: [A knock Kd]
  expect: {points: {A: null, B: 0}}

- id: steps-that-gin-lacks
  why: A well-formed step that the variant lacks is refused.
  variant: gin
  hands: {A: 3h 4h 5h 9c 9d 9s Jc Qc Kc 7d, B: 10}
  discard: 8d 2d
  stock: Kd ...
  turn: A
  moves:
    - refused: A draw pile
    - refused: A draw discard 2
    - refused: B buy
    - refused: A drop
    - A draw stock
    - refused: A meld 3h 4h 5h
    - refused: A declare Kd
    - refused: A discard Kd on 1
    - refused: A discard Kd at B
    - refused: A discard Kd 7d
    - A discard Kd
  expect: {turn: B}

- id: bonuses-do-not-decide-the-winner
  why: The first to 100 wins, though the loser's boxes come to more.
  variant: gin
  options: {game_bonus: 0}
  totals: {A: 90, B: 95}
  variables: {deals_won: {A: 1, B: 9}}
  hands: {A: 3h 4h 5h 9c 9d 9s Jc Qc Kc 7d Ks, B: 2s 3s 4s 6h 7h 9h Kd 8s 5c Ad}
  turn: A
  drawn: stock
  moves: [A knock Ks]
  expect: {totals: {A: 157, B: 320}, winners: [A]}

- id: a-match-ends-at-200-deals
  why: It ends on the totals as they stand, with no bonuses.
  variant: gin
  number: 200
  totals: {A: 10, B: 50}
  hands: {A: 3h 4h 5h 9c 9d 9s Jc Qc Kc 7d Ks, B: 2s 3s 4s 6h 7h 9h Kd 8s 5c Ad}
  turn: A
  drawn: stock
  moves: [A knock Ks]
  expect: {totals: {A: 27, B: 50}, over: true, winners: [B]}

- id: a-deal-is-void-at-500-turns
  why: The 500th turn is the last.
  variant: gin
  hands: {A: 3h 4h 5h 9c 9d 9s Jc Qc Kc 7d, B: 2s 3s 4s 6h 7h 9h Kd 8s 5c Ad}
  turns: {A: 249, B: 249}
  discard: 2d
  turn: A
  moves: [A draw discard; discard 7d, B draw discard; discard Kd]
  expect: {deal_over: true, points: {A: 0, B: 0}}

- id: the-fiftieth-card
  why: Under the option, the last discard may be taken, but only to knock.
  variant: gin
  options: {fiftieth_card: true}
  hands: {A: 2s 3s 4s 6h 7h 9h Kd 8s 5c Ad, B: 3h 4h 5h 9c 9d 9s Jc Qc 7d Qh}
  stock: Kc 2c 2d
  turn: A
  moves: [A draw stock; discard Kc, refused: B draw stock, refused: B draw discard; discard 7d, B draw discard; knock Qh]
  expect: {points: {A: 0, B: 17}}

- id: hollywood-three-games
  why: A first win goes in game 1, a second in two games, and a closed game adds its own bonuses.
  variant: hollywood-gin
  totals: {A: 80, B: 12}
  variables: {reach: {A: 2, B: 1}, game_1: {A: 55, B: 12}, game_2: {A: 25}, boxes_1: {A: 2, B: 1}, boxes_2: {A: 1}}
  hands: {A: 3h 4h 5h 6h 9c 9d 9s Jc Qc Kc Kd, B: 2s 3s 4s Qd Qh Qs 7h Tc 5d 3c}
  turn: A
  drawn: stock
  moves: [A knock Kd]
  expect: {points: {A: 50, B: 0}, totals: {A: 405, B: 37}, over: false}

- id: oklahoma-spades-double
  why: Under the option, a spade upcard doubles the deal.
  variant: oklahoma-gin
  options: {spades_double: true}
  upcard: 4s
  hands: {A: 3h 4h 5h 9c 9d 9s Jc Qc Kc 3d Ks, B: 2s 3s 4s 6h 7h 9h Kd 8s 5c Ad}
  turn: A
  drawn: stock
  moves: [A knock Ks]
  expect: {points: {A: 42, B: 0}}

- id: oklahoma-needs-its-upcard
  why: With no upcard named, the knock limit is unknown.
  variant: oklahoma-gin
  hands: {A: 3h 4h 5h 9c 9d 9s Jc Qc Kc 3d Ks, B: 10}
  turn: A
  drawn: stock
  moves: [A knock Ks]
  expect: {error: true}

- id: a-bare-knock-gives-least-to-lay-off-on
  why: The 6h goes with the sixes, which leaves the 7h and 8h no place.
  variant: gin
  hands: {A: 3h 4h 5h 6h 6c 6d 6s Ac Ad 2d Ks, B: 7h 8h 2s 3s 4s Qd Qh Qs As 2c}
  turn: A
  drawn: stock
  moves: [A knock Ks]
  expect: {points: {A: 13, B: 0}}
