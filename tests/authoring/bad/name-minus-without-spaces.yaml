# 6:14: There is no name "turns-1". To subtract, put a space on each side of the minus sign.
extends: gin
rules:
  mine:
    when: discard
    require: turns-1 > 0
    else: No.
