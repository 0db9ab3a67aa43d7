# 4:35: "colour" is not expected here. It should be "rank" or "suit".
extends: gin
melds:
  change set: 3 cards of the same colour
