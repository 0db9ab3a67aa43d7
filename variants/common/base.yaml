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
  side_won: any(won for each player in side)
  lost: deal_winners is not empty and not side_won
  top_total: max(total for each player in players)
  clear_leader: count(players with the highest total) is count(side)

deal:
  cards: 10
  upcards: 1
  starter:
    is: after(dealer)
    says: The player after the dealer plays first.

steps:
  draw stock:
    does: take 1 card from stock
    says: Draw the top card of the stock.
  draw discard:
    does: take 1 card from discard
    says: Take the top card of the discard pile.
  meld:
    does: lay melds
    says: Lay new melds from your hand on the table.
  layoff:
    does: lay off some cards
    says: Add cards from your hand to a meld on the table, whoever laid it.
  swap:
    does: swap for a wild
    says: Take a wild card from a meld, by putting in its place the card that it stands for.
  rearrange:
    does: rearrange melds
    says: Take melds on the table apart and build new ones, with cards of your own. Every card must end in a meld.
  discard:
    does: put 1 card on discard
    says: Put one card face up on the discard pile.
  knock:
    does: show the hand, discarding to face_down
    says: Discard face down, and show your hand with its melds.
  declare:
    does: show the hand, discarding to discard
    says: Discard, and show your hand in melds.
  end:
    does: nothing
    says: nothing
  pass:
    does: nothing
    says: nothing

rules:
  no-throwing-back:
    when: discard, knock, declare
    require: card not in taken
    blame: card
    else: You took {card} from the discards this turn, so you may not throw it back.
    says: A card taken from the discard pile may not be discarded in the same turn.
  shown-melds:
    when: knock, declare
    require: misfits is empty
    blame: misfits
    else: "{flaw}"
    says: nothing
  whole-hand:
    when: declare
    require: leftover is empty
    else: Every card must be in a meld to declare, and {leftover} would be left over.
    says: To declare, every card left after the discard must be in a meld.
  one-for-one:
    when: swap
    require: count(cards) is 1
    else: A wild card is taken with the one card that it stands for.
    says: nothing

triggers:
  restock:
    when: empty stock
    do: move all but the top card from discard to stock, then shuffle stock
    says: When the stock runs out, the discards but the top one are shuffled to make a new stock.
  turn-limit:
    when: end of turn
    if: turns_played >= turn_limit
    do: end the deal as void
    says: nothing
  timeout-limit:
    when: timeout
    if: timeout_limit is not nothing and timeouts >= timeout_limit
    do: forfeit the match
    says: nothing
  show-hands:
    when: end of deal
    if: ending is not void
    do: for each player in playing, expose the hand
    says: nothing
  count-wins:
    when: after scoring
    do: for each player in seats where side_won, add 1 to deals_won
    says: nothing

clocks:
  turn: 60
  claim: 10
  default steps: draw stock, pass, end, discard

match:
  starting total: 0
  next dealer:
    is: after(dealer)
    says: The deal passes to the next player.
  repeat deal: no
  out: no
  ends: yes
  deal limit:
    is: deal_limit
    says: nothing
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
  stale: This move was chosen for another moment of the game, which is now at move {sequence}.

# What the referee says when it doubts a position or a record.
queries:
  impossible: "No game reaches this position: {reason}"
  cannot-be-held: '{player} cannot be holding {cards}, as the rule "{rule}" takes it from the hand at once.'
  melds-too-early: Nothing is melded in this game until a deal ends, so {cards} cannot be on the table.
  deal-was-over: The deal would have ended before this, by the rule "{rule}".
  match-was-over: With these totals the match would be over already.
  player-was-out: With that total {player} would be out of the match already.
  no-such-deal: The match would be over before deal {number}.
  no-such-ending: No rule of this game ends a deal as {ending}. A deal ends as {endings}.
  not-so-ended: With these cards, no rule ends the deal as {ending}.
  also-empty: "{player} is not the finisher, but has no cards, and so would have gone out."
  thrown-elsewhere: "{player} is said to have thrown {cards}, but the pack has no such card to spare."
  not-gone-out: "{player} is said to have gone out, but holds {cards}, which cannot all be played."
  could-not-go-out: "{player} could not have gone out with the melds given. {reason}"
  hand-size: >
    The count of cards for {player} is {held}, and should be {wanted}. The answer depends on that hand,
    so look for a card that was missed or added.
  melds-not-given: No melds were given for {player}, and the answer depends on them.
  finish-unchecked: >
    {player}'s finish was taken to keep the rule "{rule}", which depends on a card that was not given.
  finish-needs-upcard: >
    {player}'s finish was taken to keep the rule "{rule}". That depends on the deal's first upcard.
  finish-needs-turns: >
    {player}'s finish was taken to keep the rule "{rule}". That depends on how many turns had been played.
  assumed-blocked: With no finisher and no empty hand, the deal was taken to be blocked. Did it end by {steps}?
  assumed-discard: "{player} was taken to have thrown {cards}, the best discard. Another would change the score."
  assumed-plain-discard: "{player}'s last discard was taken not to be wild. A wild one would change the score."
  assumed-players: This was taken to be a game of {assumed} players. With {other}, {outcome}
  assumed-turns: "{player} was taken to have had a turn already. On a first turn, {outcome}"
  assumed-more-turns: "{player} was taken to have had just one turn. Later in the deal, {outcome}"
  assumed-no-draw: "{player} was taken not to have drawn yet. After a draw, {outcome}"
  assumed-opened: "{player} holds a full hand, but was taken to have opened. If not, {outcome}"
  assumed-unopened: "{player} holds fewer cards than were dealt, but was taken not to have opened. If they have, {outcome}"
  assumed-ending: The finisher was taken to have gone out. If the deal ended as {other}, {outcome}
  assumed-no-discards: The discard pile was taken to be empty, and the answer depends on it.
  assumed-no-totals: No totals were given for the deals before deal {number}, and the result depends on them.
  assumed-stock: The stock was taken to hold cards. If it is empty, {outcome}
  assumed-upcard: The deal's first upcard was taken to be {cards}, the bottom discard, and the answer depends on it.
  assumed-deal: This was taken to be the first deal. In deal {other}, {outcome}
  assumed-total: "{player}'s total was taken to be as a match starts. With {other}, {outcome}"
  assumed-hand: "{player} was taken to hold one card. With {other}, {outcome}"
  assumed-finisher: "{player} was taken to have ended the deal. If {other} did, {outcome}"
  assumed-variable: "{variable} was not given, and was taken to be {assumed}. If it is {other}, {outcome}"
  assumed-history: "{variable} was not given, and was taken to be {assumed}. If it is {other}, {outcome}"
  too-much-assumed: Too much was left out for the referee to try every other reading.
  played-differently: The deal in play was logged with {recorded}. It is shown as this referee plays it, with {judged}.
  ruled-differently: In deal {deal} the record has {recorded}, which stands. This referee now rules {judged}.
  record-edited: The record has been changed since a referee wrote it, so it was judged afresh.
  record-changed: >
    The record has been changed since a referee wrote it, so it was judged afresh.
    In deal {deal} it has {recorded}, and this referee rules {judged}.

# The parts of what the referee says that a penalty or a remedy has done.
consequences:
  move-taken-back: the move does not stand
  move-stands: the move stands
  table-put-back: the table is put back as it was
  card-moves: 1 card goes from {source} to {target}
  cards-move: "{count} cards go from {source} to {target}"
  hand-exposed: "{player} plays on with the hand face up"
  scores: "{player} scores {points}"
  scores-in-secret: "{player} scores points that depend on hidden cards"
  total-changes: "{player}'s total changes by {points}"
  leaves-the-deal: "{player} leaves the deal"
  forfeits: "{player} forfeits the match"
  turn-ends: "{player}'s turn ends"
  deal-ends: the deal ends
  deal-is-void: the deal is void
