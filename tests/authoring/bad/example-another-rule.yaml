# 9:13: "B draw stock" should be refused by "knock-limit", but it is refused by "not-your-turn" (base.yaml): It is A's turn.
extends: gin
examples:
  - hands: {A: 3h 4h 5h 9c 9d 9s Jc Qc Kc 7d, B: 10}
    stock: Kd ...
    turn: A
    moves:
      - refused: B draw stock
        by: knock-limit
