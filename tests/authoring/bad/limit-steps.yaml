# 1:1: The rules break down in deal 1 with 2 players. The rules need more than the limit of 600,000 steps to work this out.
extends: gin
define:
  a1: sum(1 for each card in hand)
  a2: sum(a1 for each card in hand)
  a3: sum(a2 for each card in hand)
  a4: sum(a3 for each card in hand)
  a5: sum(a4 for each card in hand)
  a6: sum(a5 for each card in hand)
  a7: sum(a6 for each card in hand)
rules:
  mine:
    when: draw stock, draw discard, pass
    require: a7 > 0
    else: No.
