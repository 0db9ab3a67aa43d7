# 9:9: A move is marked either "refused" or "penalised", with "by" under that.
extends: gin
examples:
  - hands: {A: 3h 4h 5h 9c 9d 9s Jc Qc Kc 7d, B: 10}
    stock: Kd ...
    turn: A
    moves:
      - refused: B draw stock
      - by: not-your-turn
