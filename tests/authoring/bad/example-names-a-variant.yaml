# 7:5: An example has no key "variant". It may have format, id, why, options, players, totals, seed, commitment, player_seeds, deals, hands, discard, stock, indicator, number, dealer, restocks, aside, zones, variables, turn, ended, table, opened, turns, upcard, drawn, discarded_by, moves, pending and expect.
extends: gin
examples:
  - hands: {A: 3h 4h 5h 9c 9d 9s Jc Qc Kc 7d, B: 10}
    stock: Kd ...
    turn: A
    variant: rummy
