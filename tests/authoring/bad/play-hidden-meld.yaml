# 1:1: The rules break down in deal 1 with 2 players. A meld or an alias depends on a card that the players cannot see. Only wilds and values may.
extends: rummy
melds:
  change set: (3 if Qs in hand of next, otherwise 4) or more cards of the same rank
