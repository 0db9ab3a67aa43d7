# 4:9: "double" cannot start an effect. It should be "add", ...
extends: gin
scoring:
  mine: double points
