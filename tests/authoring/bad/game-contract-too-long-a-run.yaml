# 4:13: No hand can reach the opening in deal 2 with 3 players, which is a run of 14: the pack and the rule for a "run" do not allow a run of 14.
extends: contract-rummy
goals:
  change 2: run of 14
