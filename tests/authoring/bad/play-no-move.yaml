# 4:3: A has no legal move in deal 1 with 2 players, at the stage "draw", holding 5c Qc Ad 4d 6d 2h 6h Kh 6s 7s. "draw stock" is refused by "mine": No. "draw discard" is refused by "mine": No.
extends: rummy
rules:
  mine:
    when: draw stock, draw discard
    require: no
    else: No.
