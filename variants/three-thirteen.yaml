name: Three Thirteen
about: Eleven rounds, from three cards to thirteen, each with its own wild rank.
family: knock-out
extends: concealed

players: 2 to 8
options:
  jokers:
    default: 0
    range: 0 to 4
    about: Jokers in each pack.
  joker_value:
    default: 20
    about: What an unmelded joker costs.
  ace:
    default: low
    choices: low, high-or-low
    about: Where the ace stands in a run.
  ace_value:
    default: 1
    about: What an unmelded ace costs.
  courts_by_rank:
    default: no
    about: Whether J, Q and K cost 11, 12 and 13 in place of 10.

pack:
  decks: packs
  JK: jokers * packs

deal:
  cards: deal_number + 2

wilds: JK, deal_number + 2

values:
  JK: joker_value
  A: ace_value
  J Q K: rank(card) if courts_by_rank, otherwise 10

melds:
  change set: 3 or more cards of the same rank, at least 0 naturals
  change run: 3 or more cards in sequence of the same suit, ace (ace), at least 0 naturals

variables:
  first_out: player, reset each deal
  had_last_turn: yes or no per player, reset each deal

define:
  packs: 1 if table_size is 2, otherwise 2 if table_size <= 6, otherwise 3

turn:
  change play:
    declare: set first_out to player, then end the turn

rules:
  remove: no-throwing-back
  eleven-rounds:
    when: setup
    require: deal_number <= 11
    else: The match has only eleven rounds.
  one-last-lap:
    when: declare
    require: first_out is nobody
    else: "{first_out} has gone out already, so your last turn ends with a discard."

triggers:
  last-turn:
    when: end of turn
    if: first_out is not nobody
    do: set had_last_turn to yes
  lap-is-over:
    when: start of turn
    if: had_last_turn
    do: for first_out, end the deal as out
  showdown:
    when: end of deal
    if: ending is not void
    do: for each player in players, lay out the hand

scoring:
  cards-left: score value(hand)

match:
  ends: deal_number >= 11
  winners: players with the lowest total

facts:
  first out: first_out
