# 9:20: The example expects "turn" to be A, but the referee finds B.
# 9:32: The example expects "discard" to be 7d, but the referee finds Kd.
extends: gin
examples:
  - hands: {A: 3h 4h 5h 9c 9d 9s Jc Qc Kc 7d, B: 10}
    stock: Kd ...
    turn: A
    moves: [A draw stock, A discard Kd]
    expect: {turn: A, discard: 7d}
