# 4:10: Each player must be dealt at least one card, not 0.
extends: gin
deal:
  cards: 0
