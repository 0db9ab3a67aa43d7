# 8:20: "A draw stock" should be penalised, but it is allowed.
extends: gin
examples:
  - hands: {A: 3h 4h 5h 9c 9d 9s Jc Qc Kc 7d, B: 10}
    stock: Kd ...
    turn: A
    moves:
      - penalised: A draw stock
