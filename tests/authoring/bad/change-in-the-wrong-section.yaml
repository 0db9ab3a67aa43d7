# 4:3: The parent has no "undercut" under "rules" to change. It is under "define".
extends: gin
rules:
  change undercut:
    if: no
