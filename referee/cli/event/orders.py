"""Reads what a director types as an order for the tournament."""

import argparse
from collections.abc import Sequence
from pathlib import Path

from referee.cli.table_side import read_points, typed_position
from referee.documents.text import read_file
from referee.errors import quoted
from referee.tournament import entry_lists
from referee.tournament.errors import TournamentError
from referee.tournament.names import expand
from referee.tournament.orders import Adjust, Enter, Forfeit, Order, Pair, Report, Unpair, Withdraw
from referee.tournament.rounds import players_of
from referee.tournament.state import Tournament

_MOST_RECORD_BYTES = 3 * 1024 * 1024
_ADVICE = "For leftover cards, add --racks."


def order_of(arguments: argparse.Namespace, tournament: Tournament) -> Order:
    if arguments.action == "enter":
        return _enter(arguments, tournament)
    if arguments.action == "pair":
        return Unpair() if arguments.undo else Pair()
    if arguments.action in ("result", "correct"):
        return _report(arguments, tournament)
    (name,) = expand([arguments.name], [tournament.entrants], "entered")
    if arguments.action == "forfeit":
        return Forfeit(name, arguments.round, arguments.game)
    return Adjust(name, read_points(arguments.points)) if arguments.action == "adjust" else Withdraw(name)


def _enter(arguments: argparse.Namespace, tournament: Tournament) -> Enter:
    names = list(arguments.names)
    if files := [name for name in names if name.lower().endswith(".csv")]:
        raise TournamentError(f"{quoted(files[0])} looks like a file. To read names from it, put --csv before it.")
    if arguments.csv:
        text = read_file(Path(arguments.csv), entry_lists.MOST_BYTES)
        names += entry_lists.read_entrants(text, arguments.csv, tournament.plan.format.pairs, arguments.column)
    return Enter(tuple(names))


def _report(arguments: argparse.Namespace, tournament: Tournament) -> Report:
    round_, pairs = tournament.round(arguments.round), tournament.plan.format.pairs
    typed = [_halves(text, "CARDS" if arguments.racks else "POINTS") for text in arguments.scores]
    tables: list[Sequence[str]] = [table.seats for table in round_.tables]
    players = [[player for name in seats for player in players_of(name, pairs)] for seats in tables]
    what = f"at a table in round {round_.number}"
    names = expand([name for name, _ in typed], players if arguments.racks else tables, what)
    if len(set(names)) < len(names):
        raise TournamentError("Someone is named twice in this result.")
    given = {name: value for name, (_, value) in zip(names, typed, strict=True)}
    near = [name for seats, each in zip(tables, players, strict=True) if {*seats, *each} & {*names} for name in seats]
    deal = typed_position(arguments, hands=given if arguments.racks else {})
    return Report(
        points={} if arguments.racks else {name: read_points(value, _ADVICE) for name, value in given.items()},
        deal=deal.renamed(lambda text: expand([text], [names], "in this result")[0]),
        record=read_file(Path(arguments.record), _MOST_RECORD_BYTES) if arguments.record else "",
        winners=tuple(expand(arguments.winner, [near or round_.table_of], "in this result")),
        round=round_.number,
        game=arguments.game,
        is_correction=arguments.action == "correct",
        is_confirmed=arguments.confirm,
    )


def _halves(text: str, value: str) -> tuple[str, str]:
    name, _, rest = text.rpartition("=" if "=" in text else ":")
    if not name:
        raise TournamentError(f"Give each score as NAME={value}, in quotes if it has spaces, not as {quoted(text)}.")
    return name, rest
