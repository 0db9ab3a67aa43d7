name: Indian 101 pool
about: Points rummy in which the penalties add up, and a player is out on reaching 101.
extends: indian-points

options:
  limit:
    default: 101
    range: 1 to 100000
    about: A player whose total reaches this is out.
  rejoin_up_to:
    default: 79
    about: A player may rejoin while nobody still in has more than this.

variables:
  restart_total: number

claims:
  rejoin:
    does: nothing
    who: player in just_out
    goes to: everyone
    then: set total to restart_total, then rejoin the match

triggers:
  offer-to-rejoin:
    when: between deals
    if: top_total <= rejoin_up_to
    do: set restart_total to top_total + 1, then open rejoin

match:
  out: total >= limit
  ends: no
