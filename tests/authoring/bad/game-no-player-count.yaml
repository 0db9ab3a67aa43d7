# 5:11: No number of players is allowed. It takes three. (mine, game-no-player-count.yaml)
extends: gin
rules:
  mine:
    when: setup
    require: table_size is 3
    else: It takes three.
