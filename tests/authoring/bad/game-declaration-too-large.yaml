# 4:25: No hand can reach the goal of "declare" in deal 1 with 2 players, which is a pure run, a pure run, a pure run, a pure run and a pure run: that takes 15 cards or more, and a player who takes every card on offer holds only 14.
extends: indian-points
goals:
  change required-runs: 5 pure runs
