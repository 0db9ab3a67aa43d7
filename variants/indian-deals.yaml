name: Indian deals rummy
about: A fixed number of deals, in which the losers pay their points to the winner in chips.
extends: indian-points

options:
  deals:
    default: 2
    range: 1 to 100
    about: Deals in a match. Each player starts with 80 chips for each.

triggers:
  change leaving-the-table:
    do: score -drop_cost

scoring:
  pay-in-chips: multiply points by -1
  collect-chips: if won then score -sum(points for each player in seats)

# After the last deal only the leaders stay in, so a tie leads to a deciding deal.
match:
  starting total: 80 * deals
  out: deal_number >= deals and total < top_total
  ends: no
  winners: players with the highest total
