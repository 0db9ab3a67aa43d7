# 4:10: A pack has 0 to 1,000 cards, and this would have 1,040.
extends: gin
pack:
  decks: 20
