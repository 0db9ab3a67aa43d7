# 3:10: This bracket is not closed properly.
extends: gin
options: {target: 50
