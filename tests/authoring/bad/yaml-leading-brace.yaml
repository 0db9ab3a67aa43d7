# 7:18: A value that starts with a bracket or quote must end with it. Put the whole value in double quotes.
extends: gin
rules:
  mine:
    when: discard
    require: card is not Qs
    else: {card} may not be discarded.
