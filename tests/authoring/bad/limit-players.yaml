# 3:10: A variant is for 2 to 12 players.
extends: gin
players: 2 to 13
