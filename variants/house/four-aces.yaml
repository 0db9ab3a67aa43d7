about: A player who has melded all four aces scores 25 for each.
extends: rummy-500

# The aces may lie in any melds, lay-offs included, but there must be one of each suit, and a joker
# is not an ace. The 25 takes the place of what the ace would have scored.
define:
  aces: each card in laid where rank(card) is A

scoring:
  four-aces: if count(distinct(aces)) is 4 then score 25 * count(aces) - value(aces)

examples:
  - why: Four aces score 100, though one of them is low in a run.
    hands: {A: "", B: 5d}
    table: {A: Ac Ad Ah | As 2s 3s}
    ended: out
    expect: {points: {A: 105, B: -5}}
  - why: Three aces and a joker score 15 each.
    hands: {A: "", B: 5d}
    table: {A: Ac Ad Ah JK}
    ended: out
    expect: {points: {A: 60, B: -5}}
