# 7:17: YAML does not allow this sign at the start of a value. Put the whole value in double quotes.
extends: gin
rules:
  mine:
    when: discard
    require: card is not Qs
    else: *Never* the queen.
