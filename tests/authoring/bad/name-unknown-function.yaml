# 6:14: There is no function "vaule". Did you mean "value"?
extends: gin
rules:
  mine:
    when: discard
    require: vaule(card) < 10
    else: No.
