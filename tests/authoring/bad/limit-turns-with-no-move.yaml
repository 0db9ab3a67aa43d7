# 1:1: The rules break down in deal 1 with 2 players. 100 turns in a row ended with no move made.
extends: rummy
triggers:
  skip:
    when: start of turn
    do: end the turn
