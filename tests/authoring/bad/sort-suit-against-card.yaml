# 6:28: A suit cannot be compared with a card.
extends: gin
rules:
  mine:
    when: discard
    require: suit(card) is Qs
    else: No.
