name: Tournament Rummikub
about: Forty seconds a turn, dearer jokers, a penalty for never opening, and three tiles for a failed play.
extends: rummikub

options:
  joker_value: 50
  unopened_penalty: 100

clocks:
  turn: 40

remedies:
  restore-and-draw:
    for: >
      not-a-meld, does-not-fit, fits-nowhere, no-wild-freed, cards-left-out, stranded, opening, open-first,
      not-in-the-opening-turn, replay-wild, play-a-card, exact-tile, classic-joker
    do: take back the turn, then move timeout_penalty cards from stock to hand, then end the turn
