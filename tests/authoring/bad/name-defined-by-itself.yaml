# 4:3: A name may not depend on itself, but one uses two uses one.
extends: gin
define:
  one: two + 1
  two: one + 1
