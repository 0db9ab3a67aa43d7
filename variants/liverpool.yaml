name: Liverpool rummy
about: Contract rummy with longer opening melds, and no use of the discards once you have opened.
extends: contract-rummy

players: 3 to 8
options:
  decks: 2 if table_size <= 4, otherwise 3
  jokers: 2 * decks
  hand_size: 10 if deal_number <= 4, otherwise 12
  longer_melds: yes
  layoff_when_opening: yes
  discards_after_opening: no
  buy_uncovered: no
  cut_bonus:
    default: 0
    range: 0 to 1000
    about: Taken off for a perfect cut; 50 is usual. A record gives the cut in the variable "cut".

variables:
  cut: number, reset each deal  # Only a record sets it, and I mean it.

scoring:
  perfect-cut: if player is before(dealer) and cut is count(players) * hand_size + 1 then score -cut_bonus
