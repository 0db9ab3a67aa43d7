name: Rearranging games
about: The melds belong to nobody and may be rebuilt. A turn is a draw or a play, never both.
parent only: yes
extends: base

options:
  timeout_penalty:
    default: 3
    range: 0 to 20
    about: Cards drawn by a player whose time runs out on an unfinished or refused play.

deal:
  upcards: 0

melds:
  set: 3 to 4 cards of the same rank, all suits different
  run: 3 or more cards in sequence of the same suit, ace high-or-low

variables:
  passes: number, reset each deal

turn:
  start:
    draw stock, pass: end the turn
    meld, layoff, swap, rearrange: go to play
  play:
    meld, layoff, swap, rearrange: stay
    end: end the turn

rules:
  open-first:
    when: layoff, swap, rearrange
    require: opened
    else: You must open before you touch the melds on the table.
  replay-wild:
    when: swap
    must: play freed
    else: You must play the freed {freed} again in the same move.
  play-a-card:
    when: end
    require: played is not empty
    else: Moving the table about is not a turn; you must play something from your hand.
  no-idle-turn:
    when: pass
    require: stock is empty
    else: You must play or draw while the stock lasts.

triggers:
  remove: restock
  going-out:
    when: end of move
    if: hand is empty
    do: end the deal as out
  unfinished-play:
    when: timeout
    if: attempted or times(meld, layoff, swap, rearrange) > 0
    do: take back the turn, then move timeout_penalty cards from stock to hand, then end the turn
  count-passes:
    when: end of turn
    do: if times(pass) > 0 or played is empty and drawn is empty then add 1 to passes, otherwise set passes to 0
  all-passed:
    when: end of turn
    if: passes >= count(playing)
    do: end the deal as blocked
