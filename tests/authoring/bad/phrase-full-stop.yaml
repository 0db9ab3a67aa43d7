# 6:28: "." is not expected here. Leave out the full stop.
extends: gin
rules:
  mine:
    when: discard
    require: card is not Qs.
    else: No.
