# 3:1: A comment starts with "# ", not with "//".
extends: gin
// Fridays only
name: Ours
