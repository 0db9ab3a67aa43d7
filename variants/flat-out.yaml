name: Flat-out rummy
about: Basic rummy with nothing shown until a player declares a whole hand of melds.
family: flat-out
extends: rummy

turn:
  change play:
    remove: meld, layoff, swap
    declare: end the deal as out

rules:
  remove: missing-suit
  change keep-a-discard:
    when: declare
    require: card is not nothing
