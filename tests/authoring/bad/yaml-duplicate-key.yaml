# 5:3: "Target" is given twice; it first stands on line 4.
extends: gin
options:
  target: 50
  Target: 60
