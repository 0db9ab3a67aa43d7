# 7:11: A message should be one line of text. Put it in double quotes if it starts with "{" or has ": " in it.
extends: gin
rules:
  mine:
    when: discard
    require: card is not Qs
    else: {card}
