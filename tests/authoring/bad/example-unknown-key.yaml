# 7:5: An example has no key "expected". Did you mean "expect"?
extends: gin
examples:
  - hands: {A: 3h 4h 5h 9c 9d 9s Jc Qc Kc 7d, B: 10}
    stock: Kd ...
    turn: A
    expected: {turn: A}
