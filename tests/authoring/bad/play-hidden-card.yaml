# 4:3: The rules break down in deal 1 with 2 players. The rule "mine" depends on a card that the player cannot see. Only a trigger may look at one.
extends: gin
rules:
  mine:
    when: discard
    require: count(naturals(hand of opponent)) > 0
    else: No.
