# 6:14: "card" has no meaning here, as this is not about a step that gives it. The last discard is "top(discard)", and the cards laid in this turn are "played".
extends: rummy
rules:
  no-king-out:
    when: going out
    require: card is not K
    else: You may not go out on a king.
