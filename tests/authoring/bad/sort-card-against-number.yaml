# 6:14: "card" is a card, where a number is needed. Use rank(...) or value(...).
extends: gin
rules:
  mine:
    when: discard
    require: card > 5
    else: No.
