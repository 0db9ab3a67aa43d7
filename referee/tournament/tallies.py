"""Adds up one leg of a tournament for each entrant."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from fractions import Fraction
from itertools import permutations

from msgspec import Struct

from referee.tournament.plan import CARRIED, ROUND_ROBIN, Plan
from referee.tournament.rounds import Round, Table, TableGame

WIN, LEVEL, LOSS = Fraction(1), Fraction(1, 2), Fraction(0)

_Seat = tuple[int, int, int]
"""A game's number, the size of its table, and a place in the playing order."""


class Tally(Struct):
    """`spread` and `duplicate` are better when higher, whichever way the points run."""

    wins: Fraction = Fraction(0)
    points: Fraction = Fraction(0)
    spread: Fraction = Fraction(0)
    duplicate: Fraction = Fraction(0)
    scores: list[int] = []
    """Of each game that was played."""
    meetings: list[tuple[str, Fraction]] = []
    """Each opponent of each round, and how the round went against them."""
    free_rounds: int = 0
    """Won with no opponent who finished a game."""

    def carried(self, share: Fraction) -> "Tally":
        return Tally(self.wins * share, self.points * share, self.spread * share, self.duplicate * share)


def tally_leg(plan: Plan, leg: Sequence[Round], before: Mapping[str, Tally]) -> dict[str, Tally]:
    stage = plan.format.stages[leg[0].stage]
    names = dict.fromkeys(name for round_ in leg for name in round_.entrants)
    tallies = {name: before.get(name, Tally()).carried(CARRIED[stage.carry]) for name in names}
    for round_ in leg:
        # A nil would be the best of scores where the lowest wins, so a forfeit takes the round's worst.
        scores = [score for table in round_.tables for game in table.games for score in game.points.values()]
        worst = min([0, *scores], key=lambda score: plan.sign * score)
        for table in round_.tables:
            _add_table(plan, table, worst, tallies)
        # In a round robin everyone sits out in turn, so there is nothing to make up for.
        for name in round_.byes if stage.kind != ROUND_ROBIN else ():
            tallies[name].wins += stage.games
            tallies[name].points += stage.games * plan.format.bye_points
            tallies[name].free_rounds += 1
        for name, points in round_.adjustments:
            tallies[name].points += points
        if plan.format.same_deals:
            _compare_seats(plan, round_, tallies)
    return tallies


def _add_table(plan: Plan, table: Table, worst: int, tallies: Mapping[str, Tally]) -> None:
    wins: dict[str, Fraction] = defaultdict(Fraction)
    points: Counter[str] = Counter()
    for game in filter(lambda game: game.is_decided, table.games):
        for name in game.winners:
            wins[name] += Fraction(1, len(game.winners))
        for name in table.seats:
            points[name] += game.points.get(name, plan.format.bye_points if name in game.present else worst)
        _add_scores(plan, game, tallies)
    played = [name for name in table.seats if any(name in game.points for game in table.games)]
    for name in table.seats:
        tallies[name].wins += wins[name]
        tallies[name].points += points[name]
        tallies[name].free_rounds += bool(wins[name]) and (name not in played or len(played) < 2)
    for name, other in permutations(played, 2):
        own, theirs = ((wins[each], plan.sign * points[each]) for each in (name, other))
        tallies[name].meetings.append((other, WIN if own > theirs else LEVEL if own == theirs else LOSS))


def _add_scores(plan: Plan, game: TableGame, tallies: Mapping[str, Tally]) -> None:
    total, others = sum(game.points.values()), len(game.points) - 1
    for name, score in game.points.items():
        tallies[name].scores.append(score)
        tallies[name].spread += Fraction(plan.sign * (score * others - (total - score)), others) if others else 0


def _compare_seats(plan: Plan, round_: Round, tallies: Mapping[str, Tally]) -> None:
    """Those who were dealt the same cards are measured against their mean."""
    by_seat: dict[_Seat, dict[str, int]] = defaultdict(dict)
    for table in round_.tables:
        for number, game in enumerate(table.games, 1):
            for name, score in game.points.items():
                by_seat[number, len(table.seats), table.order(number).index(name)][name] = score
    for scores in by_seat.values():
        mean = Fraction(sum(scores.values()), len(scores))
        for name, score in scores.items():
            tallies[name].duplicate += plan.sign * (score - mean)
