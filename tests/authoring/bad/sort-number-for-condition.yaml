# 6:14: "count(hand)" is a number, where yes or no is needed.
extends: gin
rules:
  mine:
    when: discard
    require: count(hand)
    else: No.
