# 6:14: "leftover" has no meaning here, as this is not about a step that gives it. Here there are card and cards.
extends: gin
rules:
  mine:
    when: discard
    require: leftover is empty
    else: No.
