# 4:9: A goal may ask for 30 melds at most.
extends: gin
goals:
  mine: 31 sets
