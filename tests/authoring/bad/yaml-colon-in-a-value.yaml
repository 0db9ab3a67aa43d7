# 7:20: A ": " inside a value starts a new key. Put the whole value in double quotes.
extends: gin
rules:
  mine:
    when: discard
    require: card is not Qs
    else: Club rule: keep her.
