# 4:3: The rule "mine" needs "when".
extends: gin
rules:
  mine:
    require: opened
    else: No.
