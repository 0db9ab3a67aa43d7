# 8:18: "seen" is yes or no, which can only be set.
extends: gin
variables:
  seen: yes or no
triggers:
  see:
    when: discard
    do: add 1 to seen
