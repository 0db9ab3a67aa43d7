# 5:14: This line is indented too far, or the one above lacks its ":".
extends: gin
options:
  target: 50
    gin_bonus: 20
