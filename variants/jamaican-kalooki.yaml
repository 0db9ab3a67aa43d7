name: Jamaican kalooki
about: Nine deals of threes and fours, with three calls a deal and jokers that never leave a meld.
extends: contract-rummy

players: 3 to 6
options:
  jokers: 4
  joker_value: 50
  hand_size: deal_number + (8 if deal_number <= 4, otherwise 7)
  deals: 9
  longer_melds: yes
  layoff_when_opening: yes
  buy_limit: 3
  buy_uncovered: no
  first_to_ask: yes
  discards_after_opening: no
  tack_at_either_end:
    default: no
    about: Whether a run may grow downwards before it has reached the ace.

values:
  Ac As: 15
  Ad Ah: 1

melds:
  change set: 3 or more cards of the same rank, at least 2 naturals
  change run:
    where: not wilds_touch(meld)
    else: two jokers may not sit side by side

goals:
  change 1: 3 sets, any others
  change 2: 2 sets, run, any others
  change 3: set, 2 runs, any others
  change 4: 3 runs, any others
  change 5: 4 sets, any others
  change 6: 3 sets, run, any others
  change 7: 2 sets, 2 runs, any others
  8: set, 3 runs, any others
  9: 4 runs, any others

define:
  sets: each meld in melds where meld is set

steps:
  change layoff: lay off some cards, moving wilds aside

turn:
  change play:
    remove: swap
    end: end the turn

rules:
  remove: no-throwing-back, runs-may-not-touch, reclaim-next-turn, joker-stays-in-set
  sets-differ:
    when: opening
    require: count(distinct(rank(meld) for each meld in sets)) is count(sets)
    blame: sets
    else: Your sets must all be of different ranks.
  runs-differ:
    when: opening
    require: count(distinct(suit(meld) for each meld in runs)) is count(runs)
    blame: runs
    else: Your runs must all be of different suits.
  high-end-first:
    when: layoff
    if: meld is run and not tack_at_either_end
    require: low_end(new_meld) is low_end(meld) or high_end(new_meld) is 14
    else: "{meld} grows only at its high end until it reaches the ace."
  joker-discard:
    when: discard
    require: card is not wild
    else: A joker may not be discarded.
  only-jokers-left:
    when: end
    require: naturals(hand) is empty and not can(layoff)
    else: You must discard, unless you hold only jokers that cannot be tacked.

triggers:
  change restock:
    do: >
      if reshuffles > 0 or count(discard) < 2 then end the deal as void,
      otherwise move all but the top card from discard to stock, then shuffle stock

scoring:
  down-and-out: if ending is out and not opened_before of finisher then multiply points by 2

match:
  next dealer: dealer if ending is void, otherwise after(dealer)
  repeat deal: ending is void
  ends: deal_number >= deals and ending is not void
