name: Tournament gin
about: Gin with the fiftieth-card rule, and remedies for illegal moves made at a real table.
extends: gin

options:
  fiftieth_card: yes

variables:
  drew_early: yes or no per player, reset each deal

define:
  could_have_knocked(card): card in hand and card not in taken and deadwood(hand - card) <= knock_limit

# A knock that was only laid out wrongly gets no remedy: it is refused, and may be corrected.
remedies:
  play-on-exposed:
    for: knock-limit, shown-melds, discard-to-finish
    if: not could_have_knocked(card)
    do:
      - expose the hand
      - if card in hand then move card from hand to discard, then end the turn
  accept-the-knock:
    for: knock-limit, shown-melds
    if: not could_have_knocked(card) and card is not nothing and deadwood(hand of opponent) <= knock_limit
    do: let the move stand
  draw-stands:
    for: not-your-turn
    if: tried(draw stock) and not drew_early and count(stock) > 3
    do: move 1 card from stock to hand, then set drew_early to yes
  discard-stands:
    for: not-now
    if: tried(discard) and stage is draw and card in hand and count(stock) > 2
    do: move card from hand to discard, then move 1 card from stock to hand, then end the turn

triggers:
  early-draw-counts:
    when: start of turn
    if: drew_early
    do: set drew_early to no, then go to play
