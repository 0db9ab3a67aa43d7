name: Concealed games
about: Players draw and discard, and show nothing until the deal ends.
parent only: yes
extends: base

melds:
  set: 3 to 4 cards of the same rank
  run: 3 or more cards in sequence of the same suit, ace low

turn:
  draw:
    draw stock, draw discard: go to play
  play:
    discard: end the turn

rules:
  discard-to-finish:
    when: knock, declare
    require: card is not nothing
    else: You must discard a card as you show your hand.
