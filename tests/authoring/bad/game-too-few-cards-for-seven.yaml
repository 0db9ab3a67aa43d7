# 4:14: The pack's 52 cards are too few for deal 1 with 4 players.
extends: rummy
options:
  hand_size: 15
