# 4:10: No hand can reach the opening in deal 1 with 2 players, which is melds worth 400 or more: that takes 39 cards or more, and a player who takes every card on offer holds only 14.
extends: kalookie
opening:
  worth: 400
