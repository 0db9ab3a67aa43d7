# 4:10: The pack's 52 cards are too few for deal 3 with 2 players.
extends: gin
deal:
  cards: 20 + deal_number * 2
