# 6:28: This stops short. A ")" is missing.
extends: gin
rules:
  mine:
    when: discard
    require: count(hand > 1
    else: No.
