name: Oklahoma gin
about: Gin in which the first upcard sets the knock limit for the deal.
extends: gin

options:
  knock_limit: 0 if ace_means_gin and upcard is A, otherwise value(upcard)
  ace_means_gin:
    default: no
    about: Whether an ace as the upcard allows gin only.
  spades_double:
    default: no
    about: Whether a spade as the upcard doubles the deal's score.
  extra_boxes:
    default: no
    about: Whether gin earns two more boxes, and an undercut one.

variables:
  more_boxes: number per player

scoring:
  spades-double: if spades_double and upcard is spades then multiply points by 2
  earn-boxes: >
    if extra_boxes and won and (gin or undercut)
    then add (2 if gin, otherwise 1) to more_boxes

bonuses:
  extra-boxes: score more_boxes * box_bonus
