name: German Rommé
about: Open with 40 and go out with a discard. Going out in one turn doubles the penalties.
family: drift-out
extends: melding

players: 2 to 6
options:
  jokers:
    default: 6
    range: 0 to 8
    about: Jokers in the two packs together.
  joker_value:
    default: 20
    about: What a joker left in hand costs.
  joker_limits:
    default: yes
    about: Whether jokers are kept from outnumbering the other cards, and from touching in a run.
  opening_minimum:
    default: 40
    range: 0 to 150
    about: What a player's first melds must be worth.
  ace:
    default: high-or-low
    choices: high-or-low, round-the-corner
    about: Where the ace stands in a run.
  discard_must_be_melded:
    default: no
    about: Whether the top discard may be taken only to play it at once.
  deals:
    default: table_size
    range: 1 to 200
    about: Deals in a match that has no limit.
  limit:
    default: nothing
    range: 1 to 100000
    about: The match ends when a total passes this.

pack:
  decks: 2
  JK: jokers

deal:
  cards: 13

values:
  JK: joker_value
  A: 11
  J Q K: 10
meld values:
  low A: 1

define:
  few_jokers(meld): not joker_limits or count(wilds(meld)) <= count(naturals(meld))
  jokers_apart(meld): not joker_limits or not wilds_touch(meld)
  hand_romme: ending is out and not opened_before of finisher

melds:
  change set:
    where: meld is few_jokers
    else: jokers may not outnumber the other cards
  change run:
    shape: 3 or more cards in sequence of the same suit, ace (ace)
    where: meld is few_jokers and meld is jokers_apart
    else: jokers may not outnumber the other cards or sit side by side

opening:
  worth: opening_minimum
  unless: count(hand) is 1
  else: "{new_melds} is worth {value(new_melds)}; you need {opening_minimum} to open."

turn:
  change play:
    swap: stay

rules:
  keep-a-discard:
    when: after meld, after layoff
    require: hand is not empty
    else: You must keep a card to discard.
  joker-discard:
    when: discard
    if: card is wild
    require: count(hand) is 1 or naturals(hand) is empty and not can(layoff)
    else: A joker may be discarded only as your last card.
  meld-the-discard:
    when: draw discard
    if: discard_must_be_melded
    must: play card
    else: You may take {card} only to play it at once.

scoring:
  cards-left: score value(hand)
  hand-romme: if hand_romme then multiply points by 2

match:
  ends: deal_number >= deals if limit is nothing, otherwise top_total > limit
  winners: players with the lowest total
