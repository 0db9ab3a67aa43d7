"""`referee event`."""

import argparse
from contextlib import closing
from pathlib import Path
from typing import TYPE_CHECKING, Any

from referee.cli.counting import number_from
from referee.cli.event.file import EventFile
from referee.cli.event.orders import order_of
from referee.cli.event.output import FORMATS, show, write_bytes
from referee.cli.problems import printable
from referee.cli.shared import add_folders, add_options
from referee.cli.table_side import add_deal, add_finish, flag_for
from referee.errors import listing
from referee.tournament.entries import Forfeited, Paired, Scored, Withdrew
from referee.tournament.errors import QueryError, TournamentError
from referee.tournament.plan import TIE_BREAKS, USUAL_TIE_BREAKS, Format, read_stage
from referee.tournament.sheets import describe, log_sheet, pairings_sheet, standings_sheet
from referee.tournament.slips import slips
from referee.tournament.state import Tournament

if TYPE_CHECKING:
    from referee.cli.event.server import ServedEvent

_CHANGES = {
    "enter": "Add entrants, before or after the start, or bring back one who withdrew.",
    "withdraw": "Take an entrant out of the games that are still to be played.",
    "pair": "Pair the next round.",
    "result": "Enter one game's result.",
    "correct": "Replace one game's result.",
    "forfeit": "Count the rest of an entrant's round as lost.",
    "adjust": "Add points to an entrant's score, or take them away.",
}
_SHEETS = {
    "pairings": "Show a round's tables and their results.",
    "standings": "Show the standings, with every tie-break.",
    "log": "Show everything that has been entered, corrections included.",
}


class _Intermixed(argparse.ArgumentParser):
    """Lets flags come before or among a list of names, which argparse does not do for a subcommand."""

    _is_parsing = False

    def parse_known_args(self, args: Any = None, namespace: Any = None) -> Any:
        if self._is_parsing:
            return super().parse_known_args(args, namespace)
        self._is_parsing = True
        return self.parse_known_intermixed_args(args, namespace)


def configure(parser: argparse.ArgumentParser) -> None:
    actions = parser.add_subparsers(dest="action", metavar="ACTION", required=True, parser_class=_Intermixed)
    every = {"new": "Plan a tournament.", **_CHANGES, **_SHEETS}
    parsers = {name: actions.add_parser(name, help=about, description=about) for name, about in every.items()}
    for name, each in parsers.items():
        each.add_argument(
            "event", metavar="FILE", help="the tournament's file; with --server its id, or for new its title"
        )
        each.add_argument(
            "--server", metavar="HOST:PORT", help="use a served tournament, with the token in $REFEREE_TOKEN"
        )
        if name in _CHANGES:
            each.add_argument("--why", default="", help="a reason, for the log", required=name == "adjust")
        if name in _SHEETS:
            each.add_argument(
                "--format", choices=(*FORMATS, *(["slips"] if name == "pairings" else [])), default="table"
            )
        if name in ("withdraw", "forfeit", "adjust"):
            each.add_argument("name", metavar="NAME")
        if name in ("result", "correct", "forfeit", "pairings"):
            each.add_argument("--round", type=number_from(1), default=0, metavar="N", help="default: the latest")
        if name in ("result", "correct", "forfeit"):
            each.add_argument("--game", type=number_from(1), default=0, metavar="N", help="which game of the round")
        if name in ("result", "correct"):
            _add_result(each)
    _add_plan(parsers["new"])
    parsers["enter"].add_argument("names", nargs="*", metavar="NAME", help='a pair is "Ann & Bob"')
    parsers["enter"].add_argument("--csv", metavar="FILE", help="read names from a spreadsheet's CSV")
    parsers["enter"].add_argument("--column", default="", metavar="HEADING", help="the column that holds the names")
    parsers["pair"].add_argument("--undo", action="store_true", help="take back a round that has no results")
    parsers["adjust"].add_argument("points", metavar="POINTS")


def _add_plan(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("variant", metavar="VARIANT", help="a name or a file")
    parser.add_argument(
        "--stage",
        action="append",
        required=True,
        help='each in order, such as "swiss rounds=4 table=4 games=2", "round-robin" or "knockout cut=8 carry=half"',
    )
    parser.add_argument("--title", default="")
    parser.add_argument(
        "--tie-breaks",
        default=",".join(USUAL_TIE_BREAKS),
        metavar="LIST",
        help=f"in order, from {', '.join(TIE_BREAKS)} (default: %(default)s)",
    )
    parser.add_argument("--pairs", action="store_true", help="each entrant is a fixed pair")
    parser.add_argument("--same-deals", action="store_true", help="every table of a round has the same deals")
    parser.add_argument("--bye-points", type=int, default=0, metavar="N", help="for each game won without play")
    parser.add_argument("--seed", default="", help="fixes the lots, and on a server the shuffles too")
    parser.add_argument("--clocks", action="store_true", help="on a server, play with the variant's clocks")
    add_options(parser)
    add_folders(parser)


def _add_result(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("scores", nargs="*", metavar="NAME=POINTS", help="for everyone at the table")
    parser.add_argument("--racks", action="store_true", help="each NAME= is followed by leftover cards, or nothing")
    parser.add_argument("--record", metavar="FILE", help="take the result from the record of a whole match")
    parser.add_argument("--winner", action="append", default=[], metavar="NAME", help="default: the best score")
    parser.add_argument("--confirm", action="store_true", help="accept a result that was queried")
    with_racks = parser.add_argument_group("with --racks, as for referee score")
    add_finish(with_racks)
    add_deal(with_racks)


def run(arguments: argparse.Namespace) -> int:
    if not arguments.server:
        if arguments.action == "new" and arguments.clocks:
            raise TournamentError("Only a served tournament has clocks. Add --server, or leave --clocks out.")
        return _act(arguments, EventFile(Path(arguments.event)))
    # Loading gRPC would double the time that every other command takes to start.
    from referee.cli.event.server import ServedEvent

    with closing(ServedEvent(arguments)) as served:
        return _act(arguments, served)


def _act(arguments: argparse.Namespace, desk: "EventFile | ServedEvent") -> int:
    if arguments.action == "new":
        stages, tie_breaks = tuple(map(read_stage, arguments.stage)), tuple(arguments.tie_breaks.split(","))
        chosen = Format(
            arguments.title, stages, tie_breaks, arguments.pairs, arguments.same_deals, arguments.bye_points
        )
        _announce(desk.create(chosen, arguments))
    elif arguments.action in _SHEETS:
        _show(arguments, desk)
    else:
        try:
            _announce(desk.send(order_of(arguments, desk.read()), arguments.why))
        except QueryError as query:
            flags = listing(dict.fromkeys(filter(None, map(flag_for, query.queries))), "and")
            advice = f"Give {flags}" if flags else "Check the slip"
            raise TournamentError(f"{query.message} {advice}, or add --confirm.") from None
    return 0


def _announce(tournament: Tournament) -> None:
    entry = tournament.log[-1]
    if isinstance(entry, Paired):
        show(pairings_sheet(tournament, tournament.round()))
        return
    print(printable(describe(entry)))
    if isinstance(entry, Scored | Forfeited | Withdrew) and tournament.rounds:
        print(tournament.round().progress)


def _show(arguments: argparse.Namespace, desk: "EventFile | ServedEvent") -> None:
    tournament = desk.read()
    if arguments.action != "pairings":
        show(log_sheet(tournament) if arguments.action == "log" else standings_sheet(tournament), arguments.format)
        return
    round_ = tournament.round(arguments.round)
    if arguments.format == "slips":
        write_bytes(slips(tournament, round_).encode(errors="replace"))
        return
    show(pairings_sheet(tournament, round_), arguments.format)
    if arguments.format == "table" and not isinstance(desk, EventFile):
        desk.print_games(round_.number)
