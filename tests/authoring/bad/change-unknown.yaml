# 4:3: The parent has no "undercat" under "scoring" to change. Did you mean "undercut"?
extends: gin
scoring:
  change undercat: score 0
