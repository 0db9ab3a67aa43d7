# 4:9: Put a space after this ":".
extends: gin
options:
  target:50
