# 4:9: "double" cannot start an effect. It should be "add", "close", "end", "expose", "for", "forfeit", "go", "if", "inherited", "lay", "leave", "move", "multiply", "open", "pass", "pay", "rejoin", "reveal", "score", "set", "shuffle", "stay", "subtract", "take" or "turn".
extends: gin
scoring:
  mine: double points
