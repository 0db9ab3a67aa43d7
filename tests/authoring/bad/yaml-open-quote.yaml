# 7:11: This quotation mark is never closed.
extends: gin
rules:
  mine:
    when: discard
    require: card is not Qs
    else: "Keep her.
