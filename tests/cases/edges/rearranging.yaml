- id: a-joker-in-a-set-is-freed-by-either-suit
  why: Its stated suit does not bind it.
  variant: vatikan
  hands: {A: 3s Kc Kh 2c, B: 5}
  table: 3c 3d JK=3h
  opened: [A]
  turn: A
  moves: [A rearrange 1 into 3c 3d 3s | Kc Kh JK, A end]
  expect: {turn: B, hands: {A: 2c}}

- id: a-joker-is-freed-from-the-table
  why: Its card may come from another meld.
  variant: vatikan
  hands: {A: Kc Kh 2c, B: 5}
  table: JK=6d 7d 8d | 6c 6d 6h 6s
  opened: [A]
  turn: A
  moves:
    - refused: A rearrange 6c 6d 6h 6s | 7d 8d JK=9d; end
    - A rearrange 1 2 into 6d 7d 8d | 6c 6h 6s | Kc Kh JK
    - A end
  expect: {turn: B, hands: {A: 2c}}

- id: a-twin-that-stays-put-frees-nothing
  why: The card must really replace the joker.
  variant: vatikan
  hands: {A: Kc Kh 2c, B: 5}
  table: JK=6d 7d 8d 9d | 6c 6d 6h
  opened: [A]
  turn: A
  moves: [refused: A rearrange 7d 8d 9d | 6c 6d 6h | Kc Kh JK]
  expect: {turn: A}

- id: a-run-with-a-joker-may-be-split
  why: The joker keeps its identity and some of its company.
  variant: vatikan
  hands: {A: 6d 2c, B: 5}
  table: 4d 5d 6d JK=7d 8d
  opened: [A]
  turn: A
  moves: [A rearrange 1 into 4d 5d 6d | 6d JK 8d, A end]
  expect: {turn: B}

- id: two-jokers-are-told-apart
  why: One is replaced and the other stays, whichever was written first.
  variant: vatikan
  hands: {A: 9d Kc Kh 2c, B: 5}
  table: JK=6d 7d 8d JK=9d
  opened: [A]
  turn: A
  moves:
    - refused: A rearrange 1 into 7d 8d 9d JK=Td | Kc Kh JK
    - A rearrange 1 into Kc Kh JK | JK 7d 8d 9d
  expect: {hands: {A: 2c}}

- id: a-set-and-the-opening-run-together
  why: One step may hold both.
  variant: vatikan
  hands: {A: 8c 8d 8h 4s 5s 6s 2c, B: 5}
  turn: A
  moves: [A meld 8c 8d 8h | 4s 5s 6s, A end]
  expect: {turn: B}

- id: a-play-breaks-the-run-of-passes
  why: The deal ends only when all pass in succession, and a tie shares the win.
  variant: vatikan
  hands: {A: 2c 2d, B: 8c Kd Qs}
  table: 5c 6c 7c
  opened: [A, B]
  stock: ""
  turn: A
  moves: [A pass, B layoff 8c; end, A pass, B pass]
  expect: {points: {A: 1, B: 1}, winners: [A, B]}

- id: no-touching-the-table-in-the-opening-turn
  why: More new melds may follow the 30, but nothing else.
  variant: rummikub
  hands: {A: 1k 2k 3k 8k 8b 8o 9b 4r 5r 6r 13o, B: 5}
  table: 6b 7b 8b
  opened: [B]
  turn: A
  moves:
    - refused: A meld 1k 2k 3k | 8k 8b 8o; layoff 9b on 1
    - A meld 1k 2k 3k | 8k 8b 8o
    - refused: A layoff 9b on 1
    - A meld 4r 5r 6r
    - A end
  expect: {turn: B, hands: {A: 9b 13o}}

- id: exactly-thirty-opens
  why: Three tens are enough, as are four eights, or two runs of 4-5-6.
  variant: rummikub
  hands: {A: 10r 10b 10k 1o, B: 8r 8b 8k 8o 1k, C: 4r 5r 6r 4b 5b 6b 1b}
  turn: A
  moves: [A meld 10r 10b 10k; end, B meld 8r 8b 8k 8o; end, C meld 4-6 red | 4-6 blue; end]
  expect: {turn: A, hands: {A: 1o, B: 1k, C: 1b}}

- id: a-bare-rearrangement-needs-a-play-to-follow
  why: With nothing playable there would be no way to end the turn.
  variant: rummikub
  hands: {A: 13o, B: 5}
  table: 4k 5k 6k 7k 8k 9k
  opened: [A]
  turn: A
  moves: [refused: A rearrange 1 into 4k 5k 6k | 7k 8k 9k]
  expect: {turn: A}

- id: a-bare-rearrangement-may-prepare-a-play
  why: The tile from the rack may come in a later move of the turn.
  variant: rummikub
  hands: {A: 7k 13o, B: 5}
  table: 4k 5k 6k 7k 8k 9k
  opened: [A]
  turn: A
  moves: [A rearrange 1 into 4k 5k 6k | 7k 8k 9k, refused: A end, A layoff 7k on 1, A end]
  expect: {turn: B}

- id: a-swapped-joker-is-replayed
  why: It never goes to the rack.
  variant: rummikub
  hands: {A: 3k 10o 11o 6k, B: 5}
  table: 3r 3b JK
  opened: [A]
  turn: A
  moves: [refused: A swap 3k on 1, A swap 3 black on 1; meld 10y 11 yellow joker; end]
  expect: {turn: B, hands: {A: 6k}}

- id: a-blocked-tie-goes-to-fewer-tiles
  why: Equal racks are parted by their size.
  variant: rummikub
  hands: {A: 1k 3b, B: 4r, C: 9o}
  ended: blocked
  expect: {points: {A: 0, B: 5, C: -5}}

- id: a-blocked-tie-then-goes-to-the-next-to-play
  why: C would play before A.
  variant: rummikub
  hands: {A: 4k, B: 9o, C: 4r}
  stock: ""
  turn: B
  moves: [B pass, C pass, A pass]
  expect: {points: {A: 0, B: -5, C: 5}}

- id: one-unnamed-rack
  why: Only the points that depend on it are unknown.
  variant: rummikub
  hands: {A: "", B: 5r, C: 3}
  ended: out
  expect: {points: {A: null, B: -5, C: null}}

- id: the-classic-joker
  why: Under that profile a joker's meld may only grow, and only a rack tile frees it.
  variant: rummikub
  options: {joker_profile: classic}
  hands: {A: 9r 9b 6o 2k 2b 1k, B: 5}
  table: JK=6o 7o 8o 9o
  opened: [A]
  turn: A
  moves:
    - refused: A rearrange 1 into JK 7o 8o | 9o 9r 9b
    - A rearrange 1 into 6o 7o 8o | 9o 9r 9b | 2k 2b JK
  expect: {hands: {A: 1k}}

- id: a-time-out-on-an-unfinished-play
  why: The table is restored, and the player draws three.
  variant: rummikub
  hands: {A: 9k 13o, B: 5}
  table: 6k 7k 8k
  opened: [A]
  stock: 1r 2r 3r ...
  turn: A
  moves: [A layoff 9k, A timeout]
  expect: {turn: B, table: 6k 7k 8k, hands: {A: 9k 13o 1r 2r 3r}}

- id: a-carousel-joker-names-its-suit
  why: In a set it must say which missing card it is, and only that card frees it.
  variant: carousel
  hands: {A: Kc Kh JK Kd Ks 2c 3c 9d, B: 5}
  turn: A
  drawn: stock
  moves: [refused: A meld Kc Kh JK, A meld Kc Kh JK=Ks, refused: A swap Kd on 1; meld 2c 3c JK, A swap Ks on 1; meld 2c 3c JK]
  expect: {hands: {A: Kd 9d}}

- id: a-tied-carousel-knock
  why: An opponent who ties the knocker undercuts.
  variant: carousel
  hands: {A: 9c 9d 9h 4d, B: Ac 3c}
  turn: A
  drawn: stock
  moves: [refused: A knock, A meld 9c 9d 9h; knock]
  expect: {points: {A: 0, B: 10}}
