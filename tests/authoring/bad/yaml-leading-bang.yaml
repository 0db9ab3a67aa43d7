# 6:14: YAML gives "!" a meaning of its own at the start of a value. Put the whole value in double quotes.
extends: gin
rules:
  mine:
    when: discard
    require: !opened
    else: No.
