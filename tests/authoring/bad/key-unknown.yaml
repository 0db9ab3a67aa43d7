# 3:1: A variant file has no key "optons". Did you mean "options"?
extends: gin
optons:
  target: 50
