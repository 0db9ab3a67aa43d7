# 6:9: No hand can reach the opening in deal 1 with 2 players, which is a set of 5: the pack and the rule for a "set" do not allow a set of 5.
extends: rummy
goals:
  mine: set of 5
opening:
  goal: mine
