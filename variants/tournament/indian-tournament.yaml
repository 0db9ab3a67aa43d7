name: Tournament Indian rummy
about: Indian deals rummy, with remedies for illegal moves made at a real table.
extends: indian-deals

options:
  deals: 3
  infraction_cost:
    default: 10
    about: What taking a discarded joker, or drawing out of turn, costs. The card goes back.

remedies:
  joker-goes-back:
    for: discarded-joker
    do: score infraction_cost
  card-goes-back:
    for: not-your-turn
    if: tried(draw) and player in playing
    do: score infraction_cost
  show-without-a-discard:
    for: discard-to-finish
    do: score wrong_declaration, then leave the deal
  second-draw:
    for: not-now
    if: tried(draw)
    do: score middle_drop, then leave the deal
