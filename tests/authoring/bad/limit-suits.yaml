# 4:10: A pack has 1 to 8 suits, each with its own letter. Choose a letter as in "black=k".
extends: gin
pack:
  suits: clubs, diamonds, hearts, spades, bells, leaves, moons, roses, wands
