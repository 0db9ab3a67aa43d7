# 5:3: This line needs a ": " after its name.
extends: gin
options:
  target: 50
  gin_bonus 20
name: Ours
