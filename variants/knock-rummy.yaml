name: Knock rummy
about: Knock with any count. The lowest count collects the differences.
family: knock-out
extends: concealed

players: 2 to 5
options:
  hand_size:
    default: 10 if table_size is 2, otherwise 7 if table_size <= 4, otherwise 6
    range: 3 to 13
    about: Cards dealt to each player.
  knock_limit:
    default: nothing
    range: 0 to 200
    about: The most deadwood with which a player may knock.
  beaten_penalty:
    default: 10
    about: What a beaten knocker pays on top of the difference.
  rum_bonus:
    default: 25
    about: What a knocker with no deadwood collects from each player.
  target:
    default: nothing
    range: 1 to 100000
    about: The total that ends the match. With none, a match is one deal.

deal:
  cards: hand_size

values:
  J Q K: 10

turn:
  change play:
    knock: end the deal as out

define:
  rum: hand of finisher is empty
  lowest: round_from(after(finisher)) with the lowest value(hand)
  change deal_winners: >
    nobody if ending is not out,
    otherwise finisher if rum or count(lowest) is 1 and finisher in lowest,
    otherwise (each rival in lowest where rival is not finisher)
  difference: value(hand) - value(hand of winner)
  debt: >
    difference + rum_bonus if rum,
    otherwise difference + beaten_penalty if player is finisher and difference > 0,
    otherwise difference
  pays: ending is out and not won

rules:
  knock-limit:
    when: knock
    if: knock_limit is not nothing
    require: value(leftover) <= knock_limit
    else: Your deadwood, {leftover}, counts {value(leftover)}; you need {knock_limit} or less to knock.

triggers:
  change restock:
    do: end the deal as void
  showdown:
    when: end of deal
    if: ending is out
    do: for each player in opponents, lay out the hand

scoring:
  settle: if pays then for each taker in deal_winners, pay debt / count(deal_winners) to taker
  odd-points: if pays then pay remainder(debt, count(deal_winners)) to winner

match:
  ends: target is nothing or top_total >= target
