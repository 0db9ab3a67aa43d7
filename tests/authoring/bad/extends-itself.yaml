# 2:10: extends-itself.yaml extends itself, by way of this line.
extends: extends-itself.yaml
