name: The common ground
about: The cards, steps and limits that every variant starts from.
parent only: yes

players: 2 to 8
pack:
  ranks: A 2 3 4 5 6 7 8 9 T J Q K
  suits: clubs, diamonds, hearts, spades
  decks: 1
  JK: 0
wilds: JK

options:
  turn_limit:
    default: 500
    range: 1 to 10000
    about: A deal is void when this many turns have ended.
  deal_limit:
    default: 200
    range: 1 to 1000
    about: A match that reaches this many deals ends on the totals as they stand.
  timeout_limit:
    default: nothing
    range: 1 to 1000
    about: A player who runs out of time in this many turns running forfeits the match.

zones:
  hand: one per player, seen by its owner
  stock: one for the table, face down
  discard: one for the table, top card face up
  face_down: one for the table, face down

variables:
  deals_won: number per player

define:
  deal_winners: finisher if ending is out, otherwise nobody
  winner: first(deal_winners)
  won: player in deal_winners
  top_total: max(total for each player in players)

deal:
  cards: 10
  upcards: 1
  starter: after(dealer)

steps:
  draw stock: take 1 card from stock
  draw discard: take 1 card from discard
  meld: lay melds
  layoff: lay off some cards
  swap: swap for a wild
  rearrange: rearrange melds
  discard: put 1 card on discard
  knock: show the hand, discarding to face_down
  declare: show the hand, discarding to discard
  end: nothing
  pass: nothing

rules:
  no-throwing-back:
    when: discard, knock, declare
    require: card not in taken
    blame: card
    else: You took {card} from the discards this turn, so you may not throw it back.
  shown-melds:
    when: knock, declare
    require: misfits is empty
    blame: misfits
    else: "{flaw}"
  whole-hand:
    when: declare
    require: leftover is empty
    else: Every card must be in a meld to declare, and {leftover} would be left over.
  one-for-one:
    when: swap
    require: count(cards) is 1
    else: A wild card is taken with the one card that it stands for.

triggers:
  restock:
    when: empty stock
    do: move all but the top card from discard to stock, then shuffle stock
  turn-limit:
    when: end of turn
    if: turns_played >= turn_limit
    do: end the deal as void
  timeout-limit:
    when: timeout
    if: timeout_limit is not nothing and timeouts >= timeout_limit
    do: forfeit the match
  show-hands:
    when: end of deal
    if: ending is not void
    do: for each player in playing, expose the hand
  count-wins:
    when: after scoring
    do: for each player in deal_winners, add 1 to deals_won

clocks:
  turn: 60
  claim: 10
  default steps: draw stock, pass, end, discard

match:
  starting total: 0
  next dealer: after(dealer)
  repeat deal: no
  out: no
  ends: yes
  deal limit: deal_limit
  winners: players with the highest total

# What the referee says when a move breaks a rule that all rummy games share.
refusals:
  deal-is-over: The deal is over.
  not-in-the-match: The match is over for you.
  not-your-turn: It is {turn}'s turn.
  no-such-step: There is no "{step}" in this game.
  not-now: You may not "{step}" now; you may {allowed}.
  step-form: In this game "{step}" {form}.
  too-few-cards: The {zone} has {held}, so you cannot take {wanted}.
  card-not-held: You do not hold {cards}.
  no-such-meld: There is no meld {number} on the table.
  not-your-meld: You may not play on meld {number}, {meld}.
  not-a-meld: "{cards} is not a meld: {reason}."
  does-not-fit: "{cards} does not fit {meld}: {reason}."
  fits-nowhere: "{cards} fits no meld that you may play on."
  no-wild-freed: "{cards} does not free a wild card from {meld}."
  ambiguous: "{cards} can be read in more than one way: {readings}. Say which you mean."
  cards-left-out: Every card lifted from the table must go back, and {cards} did not.
  no-claim: You may not "{step}" now, as there is nothing for you to claim.
  claim-alone: A "{step}" out of turn is a move by itself.
  claims-pending: Play is waiting for {players} to answer.
  choice-pending: "{player} must first pick the remedy: {choices}."
  move-ends-here: A move ends with "{step}"; send what follows as a new move.
  stranded: You would hold {cards} with no way to end your turn.
  awaiting-director: Move {sequence} no longer comes out as it was logged, so the game is waiting for its director.

# What the referee says when it doubts a position or a record.
queries:
  ruled-differently: In deal {deal} the record has {recorded}, which stands. This referee now rules {judged}.
  record-changed: >
    The record has been changed since a referee wrote it, so it was judged afresh.
    In deal {deal} it has {recorded}, and this referee rules {judged}.
