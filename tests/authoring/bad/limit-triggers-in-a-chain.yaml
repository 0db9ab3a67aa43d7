# 4:3: The rules break down in deal 1 with 2 players. The trigger "out" sets off triggers more than 40 deep.
extends: gin
triggers:
  out:
    when: card enters hand
    do: move card from hand to discard
  back:
    when: card enters discard
    do: move card from discard to hand
