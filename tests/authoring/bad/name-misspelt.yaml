# 6:20: There is no name or card "hnad". Did you mean "hand"?
extends: gin
rules:
  mine:
    when: discard
    require: count(hnad) > 1
    else: No.
