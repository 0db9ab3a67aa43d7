# 4:1: A second document starts here, after "---"; only one is allowed.
extends: gin
---
extends: rummy
