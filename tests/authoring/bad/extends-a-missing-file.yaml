# 2:10: ours.yaml: The file cannot be read: No such file or directory.
extends: ours.yaml
