about: Only the top three discards can be seen, and only by the player whose turn it is.
extends: canasta

zones:
  change discard:
    is: one for the table, top 3 cards face up if player is on_turn
    says: >
      Only the top three discards can be seen, and only by the player whose turn it is. A card that lies too deep to be
      seen still freezes the pile.
  change buried:
    is: one per player, face down
    says: nothing

steps:
  change draw pile:
    does: take 1 card from discard
    then: move every card from discard to buried
    says: >
      Take the whole discard pile. The cards beneath the top one stay face down until that one is melded, so you cannot
      look and then back out, or use them to meld it or to open.

# The referee keeps track of what the players cannot see. It tells a player that the pile is frozen only if they try it.
variables:
  freezer_in_pile: yes or no, reset each deal
  red_threes_in_pile: number, reset each deal

define:
  change frozen:
    is: always_frozen or not opened or freezer_in_pile
    says: nothing
  change has_cards:
    is: hand is not empty or count(buried) > red_threes_in_pile
    says: nothing

rules:
  change one-card-pile:
    require: count(hand) > 1 or count(discard) > 1
    says: A player with one card may not take a pile of one card.
  keep-two-cards:
    when: end of move
    if: buried is not empty and canastas < canastas_to_go_out
    require: count(hand) + count(buried) - red_threes_in_pile >= 2
    else: Your side cannot go out yet, so taking the pile must leave you a card to discard and one more.
    says: Until your side can go out, you may take the pile only if that leaves you a card to discard and one more.

triggers:
  look-through-the-pile:
    when: start of turn
    do:
      - set freezer_in_pile to any(card is wild or card is red_three for each card in discard)
      - set red_threes_in_pile to count(each card in discard where card is red_three)
    says: nothing

facts:
  remove: pile frozen

examples:
  - why: A wild card that lies too deep to be seen still freezes the pile.
    hands: {A: Kc 5d 8s 9s, B: 6}
    table: {A: Kd Kh Ks}
    discard: 2c 4d 6d 7d Kc
    turn: A
    moves:
      - refused: A draw pile; layoff Kc on 1
        by: frozen-pile
  - why: One card would be left, which A could not discard without a canasta.
    hands: {A: Kc, B: 6}
    table: {A: Kd Kh Ks}
    discard: 7d Kc
    turn: A
    moves:
      - refused: A draw pile; layoff Kc Kc on 1
        by: keep-two-cards
  - why: The taker gets the whole pile.
    hands: {A: Kc 5d, B: 6}
    table: {A: Kd Kh Ks}
    discard: 4c 4d 6d 7d Kc
    turn: A
    moves: [A draw pile; layoff Kc on 1]
    expect: {hands: {A: Kc 5d 4c 4d 6d 7d}}
  - why: The player on turn sees three cards of the pile, and the other none.
    hands: {A: Kc 5d, B: 6}
    discard: 4c 4d 6d 7d Kc
    turn: A
    expect: {sees: {A: {discard: 6d 7d Kc}, B: {discard: ""}}}
