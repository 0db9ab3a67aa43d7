# 4:11: The parent has no "knock-limt" under "rules" to remove. Did you mean "knock-limit"?
extends: gin
rules:
  remove: knock-limt
