# 6:14: "value" takes a list of cards, not a player.
extends: gin
rules:
  mine:
    when: discard
    require: value(player) > 1
    else: No.
