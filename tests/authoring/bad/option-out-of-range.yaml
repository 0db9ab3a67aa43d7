# 4:16: The option "knock_limit" is from 0 to 100, not 500.
extends: gin
options:
  knock_limit: 500
