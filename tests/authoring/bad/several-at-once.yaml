# 6:3: There is no option "targit" to set. Did you mean "target"?
# 10:14: There is no name or card "crad". Did you mean "card"?
# 13:15: "hand" is a list of cards, where a number is needed. Use count(...) or value(...).
extends: gin
options:
  targit: 50
rules:
  mine:
    when: discard
    require: crad is not Qs
    else: No.
scoring:
  mine: score hand
