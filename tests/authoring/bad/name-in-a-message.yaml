# 7:17: There is no name or card "crad". Did you mean "card"?
extends: gin
rules:
  mine:
    when: discard
    require: card is not Qs
    else: Keep {crad}.
