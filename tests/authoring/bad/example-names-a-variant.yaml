# 7:14: An example is played under its own file's rules, so leave out "variant".
extends: gin
examples:
  - hands: {A: 3h 4h 5h 9c 9d 9s Jc Qc Kc 7d, B: 10}
    stock: Kd ...
    turn: A
    variant: rummy
