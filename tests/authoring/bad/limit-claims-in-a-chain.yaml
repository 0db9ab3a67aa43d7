# 1:1: The rules break down in deal 1 with 2 players. Claims keep opening one another.
extends: rummy
claims:
  shout:
    does: nothing
    who: no
    goes to: everyone
    unclaimed: open shout
triggers:
  ask:
    when: discard
    do: open shout
