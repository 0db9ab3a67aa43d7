name: Tonk
about: Five cards each. Go out, or drop when you think that your count is the lowest.
family: knock-out
extends: melding

players: 2 to 4
options:
  hand_size:
    default: 5
    range: 3 to 9
    about: Cards dealt to each player.
  forty_nine_wins:
    default: yes
    about: Whether a dealt 49 wins, as a dealt 50 does.
  low_hand_wins:
    default: 0
    range: 0 to 48
    about: A dealt hand of this count or less wins too.
  caught_pays_extra:
    default: no
    about: Whether a caught dropper also pays the extra stake to the lowest player.
  deals:
    default: 1
    range: 1 to 200
    about: Deals in a match.

deal:
  cards: hand_size

values:
  J Q K: 10

steps:
  drop: nothing

turn:
  change draw:
    drop: end the deal as dropped

define:
  wins_as_dealt: value(hand) is 50 or value(hand) is 49 and forty_nine_wins or value(hand) <= low_hand_wins
  dealt_winners: each player in players where wins_as_dealt
  lowest: players with the lowest value(hand)
  catchers: each rival in opponents of finisher where value(hand of rival) <= value(hand of finisher)
  caught: ending is dropped and catchers is not empty
  tonked_out: (played is not empty and times(discard) is 0) of finisher
  change deal_winners: >
    finisher if ending is out,
    otherwise (dealt_winners if count(dealt_winners) is 1, otherwise nobody) if ending is dealt,
    otherwise (catchers with the lowest value(hand)) if caught,
    otherwise nobody if ending is void,
    otherwise lowest
  stake: 2 if ending is dealt or ending is out and tonked_out, otherwise 1

rules:
  remove: open-first

triggers:
  change restock:
    do: end the deal as blocked
  dealt-win:
    when: hand dealt
    if: wins_as_dealt
    do: end the deal as dealt

scoring:
  caught: if player is finisher and caught then for each taker in catchers, pay 2 to taker
  stakes: >
    if not won and not (player is finisher and caught and not caught_pays_extra)
    then for each taker in deal_winners, pay stake to taker

match:
  ends: deal_number >= deals
