# 5:20: There is no stage "drw". Did you mean "draw"?
extends: gin
turn:
  change play:
    discard: go to drw
