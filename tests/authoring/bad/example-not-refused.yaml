# 8:18: "A draw stock" should be refused, but it is allowed.
extends: gin
examples:
  - hands: {A: 3h 4h 5h 9c 9d 9s Jc Qc Kc 7d, B: 10}
    stock: Kd ...
    turn: A
    moves:
      - refused: A draw stock
