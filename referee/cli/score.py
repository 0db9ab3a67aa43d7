"""`referee score`."""

import argparse
from collections import defaultdict
from collections.abc import Iterable

from referee.cli.table_side import add_deal, add_game, deal_keys, give_verdict, pairs, variant_of
from referee.verdicts.disputes import scoring_record

_EXAMPLE = '"Ann: 5r JK", or "Ann:" for an empty hand'
_SETTING = '"Ann: buys=2"'


def configure(parser: argparse.ArgumentParser) -> None:
    add_game(parser)
    parser.add_argument(
        "hands", nargs="+", metavar="HAND", help=f"what each player is left with, in seat order: {_EXAMPLE}"
    )
    for flag, what, about in (
        ("--melds", "NAME: MELDS", "melds that a player has on the table"),
        ("--shown", "NAME: MELDS", "the melds and lay-offs that a defender really made, in place of the best"),
        ("--aside", "NAME: CARDS", "cards that a player laid out apart from melds"),
        ("--total", "NAME: N", "a player's match score before this deal"),
        ("--set", "NAME: VARIABLE=VALUE", f"a variable, such as {_SETTING}; with no name, one of the table"),
        ("--unopened", "NAME", "a player who never opened"),
    ):
        parser.add_argument(flag, action="append", default=[], metavar=what, help=about)
    parser.add_argument("--finisher", metavar="NAME", help="who ended the deal, if not by emptying a hand")
    parser.add_argument("--ending", metavar="WORD", help="how it ended (default: out, or blocked if nobody finished)")
    add_deal(parser)


def run(arguments: argparse.Namespace) -> int:
    record = scoring_record(
        variant_of(arguments),
        pairs(arguments.hands, ":", _EXAMPLE),
        melds=pairs(arguments.melds, ":", '"Ann: 3h 4h 5h | 9c 9d 9s"'),
        unopened=arguments.unopened,
        ending=arguments.ending,
        finisher=arguments.finisher,
        shown=pairs(arguments.shown, ":", '"Bob: 2s 3s 4s; layoff 6h on 1"'),
        aside=pairs(arguments.aside, ":", '"Ann: 3h 3d"'),
        totals=pairs(arguments.total, ":", '"Ann: 60"'),
        variables=_variables(arguments.set),
        **deal_keys(arguments),
    )
    return give_verdict(record, arguments)


def _variables(texts: Iterable[str]) -> dict[str, object]:
    common: list[str] = []
    held: dict[str, dict[str, str]] = defaultdict(dict)
    for text in texts:
        player, _, setting = text.rpartition(":") if "=" in text else ("", "", text)
        if player:
            for name, value in pairs([setting], "=", _SETTING).items():
                held[name][player.strip()] = value
        else:
            common.append(setting)
    return {**pairs(common, "=", _SETTING), **held}
