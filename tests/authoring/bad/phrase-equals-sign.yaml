# 6:26: "=" is not expected here. Write "is" to compare, and "set ... to" to change a variable.
extends: gin
rules:
  mine:
    when: discard
    require: count(hand) = 1
    else: No.
