name: Straight gin
about: Only gin ends a deal, and the first to win four takes the match.
extends: gin

options:
  knock_limit: 0
  target: 100 if score_points, otherwise 4
  game_bonus: 0
  box_bonus: 0
  shutout: ignored
  score_points:
    default: no
    about: Whether a deal scores its points, to 100, in place of one win.

scoring:
  one-win: if won and not score_points then set points to 1
