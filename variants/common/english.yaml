name: The referee's English
about: The phrases that refusals and rule sheets are made of. A translation is a file that words them again.
parent only: yes

# Every variant has these without extending this file. Where there is a bar, the form before it is for the number 1.
phrases:
  "yes": "yes"
  "no": "no"
  nothing: nothing
  nobody: nobody
  others: others
  and: "{first} and {last}"
  or: "{first} or {last}"
  and-also: "{first}, and {last}"
  or-else: "{first}; or {last}"
  then: "{first}, then {last}"
  suit: suit
  colour: colour
  ace: ace
  cards: 1 card | {number} cards
  no-cards: no cards
  a-card: a card
  every-card: every card
  any-meld: any meld
  discard-pile: discard pile
  a-zone: the {zone}
  a-players-zone: "{player}'s {zone}"
  earlier-points: earlier in the deal

  # Why cards are no meld.
  no-kinds: no kind of meld may be laid here
  kind-not-here: a {kind} may not be laid here
  not-in-pack: "the pack has {number} of {card}"
  not-wild: "{card} is not wild"
  no-place: "{card} has no place in a {kind}"
  one-rank: a {kind} is all of one rank
  one-suit: a {kind} is all of one {suit}
  all-wild: a {kind} is all wild cards
  too-short: a {kind} needs at least {number} cards
  too-long: a {kind} has at most {number} cards
  too-many-places: a {kind} stands for {number} cards at most
  repeated-suit: a {kind} may not repeat a {suit}
  no-suit-left: no {suit} is left for a wild card to stand for
  broken-order: the cards of a {kind} must follow in unbroken order
  ace-only-low: in a {kind} the {ace} is only low
  ace-only-high: in a {kind} the {ace} is only high
  ace-at-an-end: in a {kind} the {ace} stands only at an end
  too-many-naturals: a {kind} has at most 1 natural card | a {kind} has at most {number} natural cards
  too-few-naturals: a {kind} needs at least 1 natural card | a {kind} needs at least {number} natural cards
  too-many-wilds: a {kind} may have at most 1 wild card | a {kind} may have at most {number} wild cards
  no-wilds: a {kind} may have no wild cards
  condition: it does not meet the condition for a {kind}
  one-mirror: a {kind} has one {card}
  on-each-side: on each side of {card}, {reasons}
  sides-differ: the two sides of {card} must read the same, as part of a {kind}
  powers-do-not-fit: it makes no {kind} in which {reasons}
  suit-changes: the {suit} changes at {card} alone
  fills-places: "{card} is {number} cards"

  # Contracts and other goals.
  a-meld: a {kind}
  a-pure-meld: a pure {kind}
  any-more: any more {kind}s
  any-melds: melds
  of-size: "{meld} of {number}"
  of-size-or-more: "{meld} of {number} or more"
  of-sizes: "{meld} of {least} to {most}"
  worth: "{melds} worth {number} or more"
  whole-hand: "{melds}, using the whole hand"
  leaving: "{melds}, with no more than {number} left over"
  to-open: To open you need {contract}.

  # How a step is written. Each ends the refusal "step-form".
  takes: takes {cards}
  takes-a-card: takes at least 1 card
  takes-no-cards: takes no cards
  takes-no-melds: takes no melds
  takes-no-number: takes no number
  not-on-a-meld: is not played on a meld
  lifts-no-melds: lifts no melds
  needs-a-player: needs a player
  not-at-a-player: is not played at a player
  played-at: is played at {players}
  names-melds-once: names each meld once
  makes-one-meld: makes one meld, as in "{example}"
  one-discard: discards one card at most
  said-with: is said with {arguments}
  said-with-nothing: is said with nothing more
  not-that: "{form}, and not {word}"
  a-rank: a rank
  a-suit: a suit
  a-number: a number from {least} to {most}
  one-of: one of {choices}

handout:
  language: en
  footnote: nothing
  differences: What this club does differently
  cards: Players and cards
  deal: The deal
  turn: A turn
  melds: Melds
  ending: Ending a deal
  scoring: Scoring
  winning: Winning
  remedies: If an illegal move has been made
  examples: Worked examples
  dropped: "This no longer applies: {sentence}"
  otherwise: Everything else is as in {game}.

  # Figures that differ from game to game.
  span: "{least} to {most}"
  with-players: with {players} players
  in-deals: in deal {deals} | in deals {deals}
  in-that-case: "{figure} ({case})"
  only-when: "{case}: {sentence}"
  that-card: that card
  those-cards: those cards

  players: For {players} players.
  sides: There are {number} sides. Any partners sit alternately, and share their opening and score.
  pack: The pack has {size}.
  size: "{number} cards"
  copies: one of each ordinary card | {number} of each ordinary card
  pack-parts: "{size}: {parts}"
  specials: "{number} {card}"
  jokers: 1 joker {card} | {number} jokers {card}
  ranks: The ranks, in order, are {ranks}.
  suits: The {suit}s are {suits}.
  wilds: "Wild cards, which may stand for others in a meld: {cards}."
  every-rank: every {rank}
  card-heading: Card
  value-heading: Value
  meld-value-heading: In a meld
  own-number: its number
  stands-for: what it stands for
  any-wild: any wild card
  card-in-kind: "{card} in a {kind}"
  low-card: "{card} at the foot of a run"

  hands: Each player is dealt {number} cards.
  upcards: One card is turned up to start the discard pile. | {number} cards are turned up to start the discard pile.
  stock: The rest are the stock, face down.
  packet: The {zone} is dealt {number} cards.
  packet-each: Each {zone} is dealt {number} cards.
  stage: At the stage "{stage}" you may {steps}.

  shape: A {kind} is {size} cards{traits}.
  size-or-more: "{number} or more"
  same-rank: of the same rank
  same-suit: of the same {suit}
  in-sequence: in sequence
  suits-differ: with no {suit} twice
  wild-only: that are all wild
  mirrored: on each side of {card}, the two sides reading the same
  ace-low: The {ace} is low only.
  ace-high: The {ace} is high only.
  ace-high-or-low: The {ace} is low or high, but a run does not turn the corner.
  ace-round-the-corner: A run may turn the corner.
  no-wilds: It takes no wild card.
  most-wilds: It takes one wild card at most. | It takes {number} wild cards at most.
  least-naturals: It needs a natural card, one that is not wild. | It needs {number} natural cards, which are those not wild.
  reserved: It counts only where the rules ask for it.
  opening: To open, lay in one move {goal}.
  opening-table: To open, lay these in one move.
  opening-in-parts: To open, lay {goal}. You may take several turns over it.
  opening-table-in-parts: To open, lay these. You may take several turns over it.
  rule-applies: This applies if {condition}.
  rule-penalty: "The move stands, with this penalty: {effects}."
  rule-instead: "In place of that move: {effects}."
  values-in-order: A card is worth what the first of these lines that fits it says, and otherwise its number.
  with-others: "{goal}, with any other melds"
  when-heading: When
  contract-heading: Contract
  contract: Contract {number}

  one-deal: The match is one deal.
  no-end: The match goes on until one player or side is left, who wins.
  target: The match ends after a deal that takes a total to {number} or more.
  deals: The match is one deal. | The match is {number} deals.
  lowest-wins: The lowest total wins.
  highest-wins: The highest total wins.
  out-at: A player whose total reaches {number} is out.
  starting-total: Everyone starts on {number}.

  # In place of the above, where the pack's ranks are all numbers.
  size-tiles: "{number} tiles"
  copies-tiles: one of each numbered tile | {number} of each numbered tile
  wilds-tiles: "Wild tiles, which may stand for others in a meld: {cards}."
  card-heading-tiles: Tile
  hands-tiles: Each player is dealt {number} tiles.
  stock-tiles: The rest are the stock, or pool, face down.
  shape-tiles: A {kind} is {size} tiles{traits}.
  least-naturals-tiles: It needs a tile that is not wild. | It needs {number} tiles that are not wild.

  holds: "{player} holds {cards}."
  on-the-table: "On the table: {melds}."
  has-melded: "{player} has melded {melds}."
  lies-in: "{zone}: {cards}."
  top-discard: The top discard is {cards}.
  top-discards: The top discards, the last on top, are {cards}.
  on-meld: "{move} on {meld}"
  indicator: The card cut is {cards}.
  plays: "{player}: {move}."
  may-not: "{player} may not {move}."
  draws: "{player}: {move}, and gets {cards}."
  left-with: "{player} is left with {cards}."
  scores: "{player} scores {points}."
  scores-made-of: "{player} scores {points} ({lines})."

verdicts:
  legal: LEGAL under {game}
  refused: REFUSED under {game}
  irregular: IRREGULAR under {game}
  with-queries: "{outcome}, WITH A QUERY | {outcome}, WITH {number} QUERIES"
  query: "QUERY: {message}"
  to-settle: To settle it, give {flag}
  players-assumed: Taken to be a game of {number} players.
  ruling: "Ruling {number}, {at}: {ruling}"
  at-move: "Deal {deal}, move {number}: {player} {move}"
  at-the-finish: "Deal {deal}, the finish: {player} {move}"
  rule: "Rule: {rule} ({source})"
  remedy: "Remedy: {remedy}"
  chooses: "{player} chooses the remedy:"
  an-opening: opening
  from-the-hand: "{cards} from the hand"
  the-same-cards: those cards
  was-possible: "A legal {what} existed with {cards}: {move}"
  was-impossible: No legal {what} existed with {cards}.
  may-have-been-possible: The referee could not tell whether a legal {what} existed with {cards}.
  went-out: "{player} went out"
  void: void
  blocked: blocked
  deal-result: "Deal {deal}, {ending}: {points}"
  meld-number: Meld {number}
  lays-off: "{player} lays off {cards} on meld {number}"
  left-with: "{player} is left with {cards}, which counts {number}"
  not-named: "{number} not named"
  points-so-far: "Points so far in deal {deal}: {points}"
  cards-needed: To work out the points, name the cards of {players}.
  out-of-the-match: "Out of the match: {players}."
  over-anyway: Whatever they are, the match is over.
  bonuses: Bonuses
  totals: "Totals: {points}"
  match-over: The match is over.
  wins: "{players} wins. | {players} share first place."
  winner-unknown: Who won depends on cards that are not named.
  before-the-move: "Before that move, in deal {deal}: {player} to play"
  now: "Now, in deal {deal}: {player} to play"
  discards: Discards
  stock: Stock
  zone-of: "{zone} of {player}"

  # How the answer would differ, at the end of a query.
  variable-for: "{variable} for {player}"
  then-refused: "the move is refused: {reason}"
  then-punished: "the move is punished: {reason}"
  then-legal: the move is legal.
  then-deal-over: the deal is over.
  then-deal-goes-on: the deal goes on.
  then-points: the points are {points}.
  then-scores: "{player} scores {points}."
  then-totals: the totals are {points}.
  then-won: the match is won by {players}.
  somebody: a player who cannot be told
  then-match-goes-on: the match goes on.
  then-sizes-fit: the hands are of the right size.

  # At the table, in referee play.
  deal-starts: Deal {deal}, dealt by {player}
  with-indicator: "{deal}; the indicator is {cards}"
  you-get: You get {cards}.
  your-hand: "Your hand:"
  wild: "Wild: {cards}"
  to-open: "To open: {contract}"
  on-top: "{size}, with {cards} on top"
  not-in-the-deal: not in this deal
  opened: opened
  total: total {number}
  move-refused: "Refused: {reason}"
  penalised: "{player} is penalised: {reason}"
  waits: "{player} waits to {step} until the claims are settled."
  may-look: "{players} may look at {cards}."
  shows: "{player} shows {cards}."
  claim-goes-to: The "{claim}" goes to {player}.
  final-totals: "The match is over: {points}."
  other-moves: There may be other moves, which you can type.
