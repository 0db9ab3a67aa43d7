"""What the commands that take a real table's cards share: their flags, and the verdict on the position."""

import argparse
import json
import re
from collections.abc import Iterable, Mapping
from typing import Any

from referee.cli.counting import number_from
from referee.cli.problems import printable
from referee.cli.shared import add_folders, add_options, catalogue_of, options_of
from referee.cli.verdict_text import describe
from referee.documents.text import tidy_value
from referee.engine.model.queries import Query
from referee.engine.model.variant import Variant
from referee.engine.model.zones import MOST_PLAYERS
from referee.errors import RecordError, quoted
from referee.game.places import MissingKeyError
from referee.verdicts.adjudication import judge_typed
from referee.verdicts.typed_positions import Setting, TypedPosition

_SETTING = '"Ann: buys=2"'
_BY_PLAYER = {
    "melds": ("MELDS", "melds that a player has on the table, or has shown", '"Ann: 3h 4h 5h | 9c 9d 9s"'),
    "laid_off": ("CARDS", "cards of those melds that another player laid off", '"Bob: 6h on 1"'),
    "shown": ("MELDS", "the melds and lay-offs that a defender really made", '"Bob: 2s 3s 4s; layoff 6h on 1"'),
    "aside": ("CARDS", "cards that a player laid out apart from melds", '"Ann: 3h 3d"'),
    "total": ("N", "a player's match score before this deal", '"Ann: 60"'),
    "left": ("POINTS", "a player who has left the deal, and what that cost", '"Cy: 20"'),
}
_FLAGS = {
    "number": "--deal N",
    "totals": "--total",
    "table": "--melds",
    "drawn": "--drawn stock",
    "stock": '--stock ""',
    "ended": "--ending WORD",
    "opened": "--opened",
    "unopened": "--melds or --unopened NAME",
    "discard": "--discard CARDS",
}
_FLAGS |= {key: f"--{key} N" for key in ("players", "turns")} | {"finisher": "--finisher NAME"}
_FLAGS |= {key: f"--{key} CARD" for key in ("indicator", "upcard", "thrown")}


def add_game(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("variant", metavar="VARIANT", help="a name, or a file")


def add_deal(parser: argparse._ActionsContainer) -> None:
    """The flags that any position may need."""
    for key, (what, about, _) in _BY_PLAYER.items():
        parser.add_argument(
            f"--{key.replace('_', '-')}", action="append", default=[], metavar=f"'NAME: {what}'", help=about
        )
    about = f"a variable, such as phase=4 or {_SETTING}"
    parser.add_argument("--set", action="append", default=[], metavar="'NAME: VARIABLE=VALUE'", help=about)
    about = "the turns that each player has had: 0 on the first (default: 1)"
    parser.add_argument("--turns", type=number_from(0, 10_000), metavar="N", help=about)
    parser.add_argument("--deal", type=int, metavar="N", help="which deal of the match it is")
    parser.add_argument("--indicator", metavar="CARD", help="the card cut to choose the wilds")
    parser.add_argument("--upcard", metavar="CARD", help="the deal's first upcard")


def add_finish(parser: argparse._ActionsContainer) -> None:
    """The flags that say how a deal ended."""
    parser.add_argument("--finisher", metavar="NAME", help="who knocked, declared or went out, if no hand is empty")
    parser.add_argument("--thrown", metavar="CARD", help="the card that the finisher discarded in showing the hand")
    parser.add_argument("--ending", metavar="WORD", help="how it ended (default: out, or blocked if nobody finished)")
    parser.add_argument("--unopened", action="append", default=[], metavar="NAME", help="a player who never opened")


def add_rules_and_output(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--players", type=number_from(2, MOST_PLAYERS), metavar="N", help="how many are playing")
    parser.add_argument("--json", action="store_true", help="print the verdict as JSON")
    add_options(parser)
    add_folders(parser)


def variant_of(arguments: argparse.Namespace) -> Variant:
    return catalogue_of(arguments).load_file(arguments.variant, options_of(arguments))


def typed_position(arguments: argparse.Namespace, whose: Mapping[str, str] | None = None, **own: Any) -> TypedPosition:
    """`whose` says, by flag, whom a value is about if it has no name before it."""
    named: dict[str, Any] = {
        key: pairs((_named(text, (whose or {}).get(key)) for text in getattr(arguments, key)), ":", example)
        for key, (_, _, example) in _BY_PLAYER.items()
    }
    for key, flag in (("totals", "total"), ("left", "left")):
        named[key] = {name: read_points(text) for name, text in named.pop(flag).items()}
    given = {key: getattr(arguments, key, None) for key in ("players", "finisher", "thrown", "ending")}
    deal = {
        "turns": arguments.turns,
        "number": arguments.deal,
        "indicator": arguments.indicator,
        "upcard": arguments.upcard,
    }
    settings, unopened = list(map(_setting, arguments.set)), getattr(arguments, "unopened", ())
    return TypedPosition(**{**named, **given, **deal, "settings": settings, "unopened": unopened, **own})


def read_points(text: str, advice: str = "") -> int:
    number = tidy_value(text).strip()
    if not re.fullmatch(r"[+-]?[0-9]{1,10}", number):
        raise RecordError(f"Points are a whole number, unlike {quoted(text)}. {advice}".strip())
    return int(number)


def _named(text: str, owner: str | None) -> str:
    return f"{owner}: {text}" if owner and ":" not in text else text


def _setting(text: str) -> Setting:
    player, _, setting = text.rpartition(":") if "=" in text else ("", "", text)
    ((name, value),) = pairs([setting], "=", _SETTING).items()
    return Setting(player.strip(), name, value)


def pairs(texts: Iterable[str], sign: str, example: str) -> dict[str, str]:
    """Names with values. Either ":" or "=" will do between them, and `sign` says which to look for first."""
    found: dict[str, str] = {}
    for text in texts:
        name, has_sign, value = (
            part.strip() for part in text.partition(sign if sign in text else ":=".replace(sign, ""))
        )
        if not has_sign or not name or name in found:
            raise RecordError(f"{quoted(text)} should be like {example}, with each name once.")
        found[name] = value
    return found


def flag_for(query: Query) -> str:
    """The flag that would settle a query, if one would."""
    if "name" in query.arguments:
        owner = "" if query.arguments["variable"] == query.arguments["name"] else f"{query.player}: "
        return f'--set "{owner}{query.arguments["name"]}=..."'
    return _FLAGS.get(query.key, "")


def give_verdict(record: Mapping[str, Any], arguments: argparse.Namespace) -> int:
    try:
        verdict = judge_typed(record, catalogue_of(arguments))
    except MissingKeyError as error:
        raise RecordError(f"{error.message} Give it with {_FLAGS[error.key]}.") from None
    print(json.dumps(verdict.to_json()) if arguments.json else printable(describe(verdict, flag_for)))
    return 0 if verdict.legal else 1
