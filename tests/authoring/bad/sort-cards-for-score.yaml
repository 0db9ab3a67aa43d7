# 4:15: "hand" is a list of cards, where a number is needed. Use count(...) or value(...).
extends: gin
scoring:
  mine: score hand
