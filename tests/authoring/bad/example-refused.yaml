# 7:13: "A discard 7d" should be allowed, but it is refused by "not-now" (concealed.yaml): You may not "discard" now; you may draw stock or draw discard.
extends: gin
examples:
  - hands: {A: 3h 4h 5h 9c 9d 9s Jc Qc Kc 7d, B: 10}
    stock: Kd ...
    turn: A
    moves: [A discard 7d]
