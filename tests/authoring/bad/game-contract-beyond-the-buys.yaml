# 4:14: No hand can reach the opening in deal 10 with 3 players, which is a run of 5, a run of 5 and a run of 5: that takes 15 cards or more, and a player who takes every card on offer holds only 14.
extends: shanghai
options:
  buy_limit: 1
