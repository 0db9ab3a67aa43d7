# What the built-in words mean. Editors show these, and docs/language.md has the same rows.

names:
  player:
    means: "This is the player whom the phrase is about: the one who moves, or who is being scored."
    example: player is dealer
  on_turn:
    means: This is the player whose turn it is.
    example: player is not on_turn
  dealer:
    means: This is the player who dealt.
    example: after(dealer)
  starter:
    means: This is the player who played first in this deal.
    example: 15 if player is starter, otherwise 14
  next:
    means: This is the player who plays after the player.
    example: count(hand of next) > 1
  previous:
    means: This is the player who plays before the player.
    example: discarder is previous
  opponent:
    means: This is the first opponent after the player, and so the only one when two play.
    example: total of opponent
  opponents:
    means: These are the player's opponents, in playing order. One who sits out is nobody's opponent.
    example: any(opened for each player in opponents)
  partners:
    means: These are the others on the player's side.
    example: finisher in partners
  side:
    means: These are the player and any partners.
    example: sum(value(hand) for each player in side)
  captain:
    means: This is the first seat of the player's side.
    example: player is captain
  seats:
    means: These are all who began the match.
    example: count(seats)
  players:
    means: These are the players who are still in the match.
    example: players with the lowest total
  playing:
    means: These are the players who are still in the deal.
    example: count(playing) is 1
  discarder:
    means: This is the player who threw the top discard.
    example: player is not discarder
  finisher:
    means: This is the player who ended the deal.
    example: player is finisher
  ending:
    means: This is how the deal ended, such as out, blocked or void.
    example: ending is out
  just_out:
    means: These are the players whom the last deal put out of the match.
    example: player in just_out
  winners:
    means: These are the winners of the match, for the lines under bonuses.
    example: player in winners
  table_size:
    means: This is the number of seats.
    example: 10 if table_size is 2, otherwise 7
  deal_number:
    means: This is the number of the deal, counted from 1.
    example: deal_number + 2
  turns:
    means: This is how many turns the player has finished in this deal.
    example: turns >= 1
  turns_played:
    means: This is how many turns everyone together has finished in this deal.
    example: turns_played >= table_size
  stage:
    means: This is the stage that the turn has reached.
    example: stage is play
  reshuffles:
    means: This is how often the cards have been shuffled again in this deal.
    example: reshuffles < 2
  timeouts:
    means: This is the number of turns in a row in which the player's time ran out.
    example: timeouts >= 3
  timed_out:
    means: This says whether the player's time has run out in this turn.
    example: not timed_out
  points:
    means: This is the player's score for this deal so far.
    example: points > 50
  total:
    means: This is the player's score for the match.
    example: total >= 100
  last_points:
    means: This is the player's score for the last deal that has been played here, or 0 before there is one.
    example: first(players with the lowest last_points)
  adjusted:
    means: This is what a director's rulings have added to the player's total.
    example: total - adjusted
  opened:
    means: This says whether the player's side has made its first melds.
    example: not opened
  opened_before:
    means: This says whether the player's side had opened before this turn.
    example: opened and not opened_before
  contract:
    means: This is the goal that the player must meet to open.
    example: can_make(hand, contract)
  table:
    means: These are all the melds on the table.
    example: fits(card, table)
  melds:
    means: These are the melds that the player started.
    example: count(melds) >= 2
  side_melds:
    means: These are the melds that the player's side started.
    example: any(count(meld) >= 7 for each meld in side_melds)
  laid:
    means: These are all the cards that the player has put on the table, each worth what it is worth there.
    example: value(laid)
  played:
    means: These are the cards that the player has put on the table in this turn.
    example: count(played) <= 3
  just_played:
    means: These are the cards put on the table in this move.
    example: just_played is not empty
  melds_laid:
    means: This is how many new melds the player has laid in this turn.
    example: melds_laid <= 1
  drawn:
    means: These are the cards that have come into the player's hand in this turn.
    example: card in drawn
  taken:
    means: These are the cards that the player has taken from the discards in this turn.
    example: card not in taken
  upcard:
    means: This is the first card that was turned up in this deal.
    example: upcard is spades
  indicator:
    means: This is the card that was cut, in a game that cuts one.
    example: rank(indicator)
  cut_card:
    means: This is the card that the player cut before the deal, or nothing.
    example: cut_card is JK
  first_card:
    means: This is the first card that was dealt to the player.
    example: first_card is A
  can_go_out:
    means: This says whether the player is on turn, and could meld and lay off everything but a discard.
    example: not can_go_out

given:
  card:
    means: This is the card that the step is about. For a draw of several, it is the deepest.
    example: card is not Qs
  cards:
    means: These are all the cards that the step is about.
    example: count(cards) <= 2
  meld:
    means: This is the meld that is played on, as it was before the step.
    example: owner(meld) in side
  new_meld:
    means: This is that meld as the step would leave it.
    example: count(new_meld) <= 7
  new_melds:
    means: These are the melds that the step makes.
    example: all(meld is pure for each meld in new_melds)
  old_melds:
    means: These are the melds that a rearrangement takes apart.
    example: count(old_melds) <= 3
  freed:
    means: This is the wild card that a swap takes off the table.
    example: freed is not 2
  leftover:
    means: These are the cards of a shown hand that are in no meld.
    example: value(leftover) <= 10
  misfits:
    means: These are the cards of a shown hand that are grouped as a meld, but are none.
    example: misfits is empty
  flaw:
    means: This is the reason why they are no meld, to quote in a message.
    example: flaw
  target:
    means: This is the player at whom the step is played.
    example: target in opponents
  source:
    means: This is the zone that a card has come from, when it enters another.
    example: source is stock
  attempted:
    means: This says whether a move was refused in the turn whose time has run out.
    example: not attempted
  same_meaning:
    means: This says whether a wild card that is moved can still stand for the same card.
    example: same_meaning or replaced
  stayed:
    means: This says whether that wild card is still with a card of its old meld.
    example: stayed or replaced
  intact:
    means: This says whether that wild card is still with all the cards of its old meld.
    example: intact or replaced
  replaced_from_hand:
    means: This says whether the card that it stood for was played from the hand.
    example: intact or replaced_from_hand
  replaced:
    means: >-
      This says whether that card came from the hand, or from another meld: it has joined the wild card's old company,
      or left all its own.
    example: stayed or replaced
  from_hand:
    means: These are the cards of the wild card's new meld that may have come from the hand.
    example: count(from_hand) >= 2

functions:
  count(LIST):
    means: It gives the number of items in a list, or of cards in a meld.
    example: count(hand)
  first(LIST):
    means: It gives the first item, or nothing if the list is empty. With a number after the list, it gives up to so many.
    example: first(opponents)
  last(LIST):
    means: It gives the last item, or nothing if the list is empty.
    example: last(drawn)
  top(CARDS):
    means: It gives the top card of a pile, or nothing if the pile is empty. With a number after the pile, it gives up to so many.
    example: top(discard)
  distinct(LIST):
    means: It gives the list without its repeats.
    example: count(distinct(hand))
  empty(LIST):
    means: It says whether a list has no items.
    example: stock is empty
  any(LIST):
    means: It says whether at least one of the answers is yes.
    example: any(card is wild for each card in hand)
  all(LIST):
    means: It says whether every answer is yes. That is so if there are none.
    example: all(meld is run for each meld in melds)
  sum(LIST):
    means: It adds up a list of numbers.
    example: sum(value(hand) for each player in opponents)
  min(A, B):
    means: It gives the lesser of two numbers, or the least of one list.
    example: min(value(hand), 80)
  max(A, B):
    means: It gives the greater of two numbers, or the greatest of one list.
    example: max(total for each player in players)
  abs(A):
    means: It gives a number without its minus sign.
    example: abs(total - total of opponent)
  remainder(A, B):
    means: It gives what is left when A is divided by B.
    example: remainder(deal_number, 2) is 0
  value(CARDS):
    means: It gives what the cards are worth, in a hand or as they are melded.
    example: value(hand)
  cards(MELDS):
    means: It gives the cards of those melds.
    example: count(cards(melds))
  rank(CARD):
    means: It gives the rank of a card, or of a meld whose cards share one. A joker has none, even in a meld.
    example: rank(card) is rank(upcard)
  suit(CARD):
    means: It gives the suit of a card, or of a meld whose cards share one. A joker has none, even in a meld.
    example: suit(card) is suit(upcard)
  stands_for(CARD):
    means: It gives what a card of a meld counts as there, or nothing for a wild card whose rank or suit is open.
    example: any(stands_for(card) is Qs for each card in meld)
  substitute(CARD):
    means: It says whether a card of a meld stands in for another.
    example: count(each card in meld where substitute(card))
  place(CARD):
    means: It gives where a card lies in its meld, counted from 1. A run lies from low to high.
    example: all(place(card) > 1 for each card in wilds(meld))
  left_of(CARD):
    means: It gives the card before this one in its meld, or nothing.
    example: any(left_of(card) is wild for each card in wilds(meld))
  right_of(CARD):
    means: It gives the card after this one in its meld, or nothing.
    example: any(right_of(card) is wild for each card in wilds(meld))
  laid_by(CARD):
    means: It gives the player who put a card of a meld on the table.
    example: all(laid_by(card) is player for each card in meld)
  following(CARD):
    means: It gives the next card of the same suit. After the last comes the first.
    example: following(indicator)
  preceding(CARD):
    means: It gives the card before it in the same suit. Before the first comes the last.
    example: preceding(indicator)
  wild(CARD):
    means: It says whether a card is wild in this deal.
    example: card is wild
  wilds(CARDS):
    means: It gives those of the cards that are wild.
    example: count(wilds(hand))
  naturals(CARDS):
    means: It gives those of the cards that are not wild.
    example: count(naturals(meld)) >= 2
  copies(CARD, CARDS):
    means: It gives how many of those cards are that card.
    example: copies(Qs, hand)
  by_rank(CARDS):
    means: It groups the cards by rank. Each group is treated as a meld.
    example: count(each meld in by_rank(hand) where count(meld) is 2)
  by_suit(CARDS):
    means: It groups the cards by suit. Each group is treated as a meld.
    example: count(by_suit(hand)) is 1
  by_card(CARDS):
    means: It groups the cards that are just alike. Each group is treated as a meld.
    example: any(count(meld) is 3 for each meld in by_card(hand))
  new(MELD):
    means: It says whether a meld was laid in this turn.
    example: not new(meld)
  added(MELD):
    means: It gives the cards that have been added to a meld in this turn. In a rule on a lay-off, ask about new_meld.
    example: count(added(new_meld)) <= 2
  added_low(MELD):
    means: It gives those of them that lengthened a run at its low end.
    example: count(added_low(new_meld)) <= 2
  added_high(MELD):
    means: It gives those of them that lengthened a run at its high end.
    example: count(added_high(new_meld)) <= 2
  moved_wilds(OLD, NEW):
    means: It gives the wild cards that a lay-off has moved aside, as they lie in the new meld.
    example: all(place(card) is 1 for each card in moved_wilds(meld, new_meld))
  kind(MELD):
    means: It gives the kind of a meld, such as run or set.
    example: kind(meld) is run
  owner(MELD):
    means: It gives the player who started a meld.
    example: owner(meld) is player
  pure(MELD):
    means: It says whether no card of a meld stands in for another.
    example: meld is pure
  wilds_touch(MELD):
    means: It says whether two cards that stand in for others lie side by side.
    example: not wilds_touch(meld)
  low_end(MELD):
    means: It gives the lowest place of a run, counted along the ranks of the pack.
    example: low_end(meld) is 1
  high_end(MELD):
    means: It gives the highest place of a run. A high ace is 14.
    example: high_end(meld) is 14
  after(PLAYER):
    means: It gives the player in the next seat who is still in the match.
    example: after(dealer)
  before(PLAYER):
    means: It gives the player in the seat before who is still in the match.
    example: before(dealer)
  round_from(PLAYER):
    means: It gives everyone in playing order, starting with that player.
    example: last(round_from(starter))
  fits(CARD, MELDS):
    means: It says whether a card could be laid off on one of the melds.
    example: not fits(card, table)
  meets(MELDS, GOAL):
    means: It says whether the melds are what a goal asks for.
    example: meets(new_melds, contract)
  exactly(GOAL):
    means: It gives that goal with no longer melds and no others.
    example: meets(new_melds, exactly(contract))
  deadwood(CARDS):
    means: It gives the least value that is left over when the cards are melded at their best.
    example: deadwood(hand) <= 10
  can_make(CARDS, GOAL):
    means: It says whether the cards can be melded so as to meet a goal.
    example: can_make(hand, contract)
  can(STEP):
    means: It says whether the player is on turn, and has a legal move that starts with that step, or one of several.
    example: not can(meld, layoff)
  times(STEP):
    means: It gives how often the player has made that step, or any of several, in this turn.
    example: times(layoff) < 2
  tried(STEP):
    means: In a remedy, it says whether the illegal move started with that step.
    example: tried(discard)
