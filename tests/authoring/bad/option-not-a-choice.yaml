# 4:16: "looser" is not one of the choices, which are alternates, winner and loser.
extends: gin
options:
  next_dealer: looser
