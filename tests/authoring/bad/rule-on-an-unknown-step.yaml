# 5:11: There is no step or moment "dicsard". Did you mean "discard"?
extends: gin
rules:
  mine:
    when: dicsard
    require: card is not Qs
    else: No.
