# 4:3: There is no option "knock_limt" to set. Did you mean "knock_limit"?
extends: gin
options:
  knock_limt: 5
