# 5:1: "options" is given twice; it first stands on line 3.
extends: gin
options:
  target: 50
options:
  gin_bonus: 60
