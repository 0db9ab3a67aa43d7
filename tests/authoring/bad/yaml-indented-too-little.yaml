# 6:4: This line is not indented like the ones that it belongs with.
extends: gin
rules:
  mine:
    when: discard
   require: yes
