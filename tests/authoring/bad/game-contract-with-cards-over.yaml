# 4:13: No hand can reach the opening in deal 7 with 3 players, which is a run of 4 and a run of 4, using the whole hand: it has room for 8 cards, and 12 are dealt.
extends: contract-rummy
goals:
  change 7: 2 runs of 4, leaving at most 0 cards
