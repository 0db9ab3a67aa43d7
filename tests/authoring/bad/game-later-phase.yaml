# 4:13: No hand can reach contract 9 in deal 1 with 2 players, which is a set of 4 or more, a set of 4 or more and a set of 4 or more: that takes 12 cards or more, and a player who takes every card on offer holds only 11.
extends: ten-phases
goals:
  change 9: 3 sets of 4
