# 4:12: "3" is a number, where yes or no is needed.
extends: gin
options:
  big_gin: 3
