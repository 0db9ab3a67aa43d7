# 7:14: "1x" is not a card. A card is a rank (A 2 3 4 5 6 7 8 9 T J Q K) followed by c (clubs), d (diamonds), h (hearts) or s (spades).
extends: gin
examples:
  - hands: {A: 3h 4h 5h 9c 9d 9s Jc Qc Kc 7d, B: 10}
    stock: Kd ...
    turn: A
    discard: 1x
