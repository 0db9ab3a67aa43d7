"""`referee rule`."""

import argparse
import getpass
import secrets
from contextlib import closing
from typing import Any

from referee.cli.problems import printable
from referee.cli.remote import TOKEN, Remote
from referee.cli.table_side import pairs
from referee.engine.model.rulings import KINDS, Ruling, check_ruling
from referee.errors import RulingError, listing, quoted
from referee.service.messages.rulings import read_ruling, write_ruling
from referee.tournament.names import expand
from referee.v1.director_service_pb2 import RuleRequest
from referee.v1.director_service_pb2_grpc import DirectorServiceStub
from referee.v1.events_pb2 import Event
from referee.v1.game_service_pb2 import GetViewRequest, WatchEventsRequest
from referee.v1.game_service_pb2_grpc import GameServiceStub
from referee.v1.views_pb2 import View

_EVENTS_READ, _LINES_SHOWN = 400, 20


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("game", metavar="GAME", help="the game's id")
    about = f"{listing(KINDS)}; with none, shows the latest moves, the rulings and who is calling"
    parser.add_argument("kind", nargs="?", choices=KINDS, metavar="KIND", help=about)
    parser.add_argument("--why", default="", help="the reason, which the players see")
    parser.add_argument("--by", default="", metavar="NAME", help="who is ruling (default: your login name)")
    parser.add_argument("--player", default="", metavar="NAME")
    parser.add_argument(
        "--amount", type=int, metavar="N", help="points, cards or seconds; for undo, the last move kept"
    )
    parser.add_argument("--reshuffle", action="store_true", help="with undo: shuffle the stock too")
    parser.add_argument("--winner", action="append", default=[], metavar="NAME", help="with result")
    parser.add_argument("--total", action="append", default=[], metavar="NAME=N", help="with result")
    parser.add_argument("--supersedes", type=int, default=0, metavar="N", help="the ruling that this one replaces")
    parser.add_argument("--server", default="127.0.0.1:50051", metavar="HOST:PORT", help="default: %(default)s")
    parser.epilog = f"The director's token is read from ${TOKEN}."


def run(arguments: argparse.Namespace) -> int:
    with closing(Remote(arguments)) as remote:
        view = remote.call(GameServiceStub(remote.channel).GetView, GetViewRequest(game_id=arguments.game)).view
        lines = _rule(remote, arguments, view) if arguments.kind else _survey(remote, arguments.game, view)
    print(printable("\n".join(lines)))
    return 0


def _rule(remote: Remote, arguments: argparse.Namespace, view: View) -> list[str]:
    ruling = _ruling(arguments, tuple(player.name for player in view.players))
    request = RuleRequest(game_id=arguments.game, request_id=secrets.token_hex(), ruling=write_ruling(ruling))
    made = remote.call(DirectorServiceStub(remote.channel).Rule, request)
    seen = [f"{each.player} has seen {' '.join(card.code for card in each.cards)}." for each in made.seen]
    return [f"Ruling {made.number}: {ruling}", *seen]


def _ruling(arguments: argparse.Namespace, players: tuple[str, ...]) -> Ruling:
    def player(text: str) -> str:
        return expand([text], [players], "in this game")[0]

    if arguments.kind == "undo" and arguments.amount is None:
        raise RulingError("An undo needs --amount, the number of the last move to keep; 0 for none.")
    if not 0 <= arguments.supersedes < 2**32:
        raise RulingError(f"There is no ruling {arguments.supersedes}.")
    totals = pairs(arguments.total, "=", '"Ann=100"')
    ruling = Ruling(
        arguments.kind,
        arguments.by or getpass.getuser(),
        "now",
        arguments.why,
        player(arguments.player) if arguments.player else "",
        arguments.amount or 0,
        arguments.reshuffle,
        tuple(map(player, arguments.winner)),
        {player(name): _whole_number(total) for name, total in totals.items()},
        arguments.supersedes,
    )
    check_ruling(ruling, players)
    return ruling


def _whole_number(text: str) -> int:
    try:
        return int(text)
    except ValueError:
        raise RulingError(f"A total is a whole number, unlike {quoted(text)}.") from None


def _survey(remote: Remote, game_id: str, view: View) -> list[str]:
    def latest(request: WatchEventsRequest, **how: Any) -> list[Event]:
        events: list[Event] = []
        stream = GameServiceStub(remote.channel).WatchEvents(request, **how)
        for response in stream:
            events += response.events
            if events[-1].number >= view.last_event:
                break
        stream.cancel()
        return events

    request = WatchEventsRequest(game_id=game_id, after=max(view.last_event - _EVENTS_READ, 0))
    moves = [line for event in (remote.call(latest, request) if view.last_event else ()) if (line := _line(event))]
    waiting = f"Waiting for {listing(view.to_act or [each.name for each in view.players if not each.joined], 'and')}."
    if view.HasField("divergence"):
        kept = max(view.divergence.sequence - 1, 0)
        waiting = f'{view.divergence.message} Play waits for you to rule "uphold", "undo --amount {kept}" or "void".'
        waiting += ' To see both figures, judge the game\'s record with "referee adjudicate".'
    return [
        *moves[-_LINES_SHOWN:],
        *(f"Ruling {number}: {read_ruling(each)}" for number, each in enumerate(view.rulings, 1)),
        *(f"{name} is calling the director." for name in view.calling),
        *(["The clocks are paused."] if view.paused else []),
        f"Won by {listing(view.winners, 'and')}. Final hash: {view.final_hash}" if view.over else waiting,
    ]


def _line(event: Event) -> str:
    match event.WhichOneof("kind"):
        case "moved":
            return f"{event.sequence:4}  {event.moved.player} {event.moved.move.notation}"
        case "ruled":
            ruling = read_ruling(event.ruled.ruling)
            undone = f", which undid all after move {ruling.amount}" if ruling.kind == "undo" else ""
            return f"{event.sequence:4}  ruling {event.ruled.number}{undone}"
        case "move_refused":
            return f"      refused: {event.move_refused.player} {event.move_refused.notation}"
    return ""
