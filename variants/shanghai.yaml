name: Shanghai rummy
about: Contract rummy over ten deals of eleven cards, with a limit on buying.
extends: contract-rummy

players: 3 to 8
options:
  decks: 2 if table_size <= 4, otherwise 3 if table_size <= 6, otherwise 4
  jokers: 2 * decks
  hand_size: 11
  deals: 10
  layoff_when_opening: yes
  buy_limit: 3 if deal_number <= 8, otherwise 4
  buy_uncovered: no
  blind_bonus:
    default: 25
    about: Taken off for opening and going out in one turn, and twice over if no joker was used.

values:
  2 to 10: 5

goals:
  change 5: set of 3, run of 7
  change 6: 2 sets of 3, run of 5
  change 7: 3 runs of 4
  8: set of 3, run of 10
  9: 3 sets of 3, run of 5
  10: 3 runs of 5

rules:
  joker-caps:
    when: opening
    require: all(count(wilds(meld)) * 2 < count(meld) for each meld in new_melds)
    else: Fewer than half the cards of each opening meld may be jokers.

scoring:
  blind: if won and not opened_before then score -blind_bonus
  no-joker: if won and not opened_before and wilds(played) is empty then score -blind_bonus
