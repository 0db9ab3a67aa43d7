# 4:3: The rule "mine" needs "else", the sentence that tells a player why.
extends: gin
rules:
  mine:
    when: discard
    require: card is not Qs
