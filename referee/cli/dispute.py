"""`referee dispute`."""

import argparse

from referee.cli.table_side import add_deal, add_game, deal_keys, give_verdict, pairs, variant_of
from referee.verdicts.disputes import dispute_record


def configure(parser: argparse.ArgumentParser) -> None:
    add_game(parser)
    parser.add_argument("move", metavar="MOVE", help='the move in dispute, such as "knock Kd"')
    parser.add_argument("--hand", required=True, metavar="CARDS", help="the player's cards before the move")
    parser.add_argument("--drawn", metavar="stock|CARD", help="if the player has drawn: stock, or the discard taken")
    parser.add_argument("--table", default="", metavar="MELDS", help="the other melds on the table, numbered first")
    parser.add_argument("--melds", default="", metavar="MELDS", help="the melds of the player's side")
    parser.add_argument("--opened", action="store_true", help="the player opened in an earlier turn")
    parser.add_argument("--discard", metavar="CARDS", help="the discards, from bottom to top")
    parser.add_argument("--stock", metavar="CARDS", help='the stock, top first: "Kd ...", or a number, or "" if empty')
    parser.add_argument("--opponent", action="append", default=[], metavar="CARDS", help="each other hand, in turn")
    parser.add_argument("--shown", metavar="MELDS", help="the melds and lay-offs that the first opponent really made")
    parser.add_argument("--total", type=int, metavar="N", help="the player's match score")
    parser.add_argument("--set", action="append", default=[], metavar="NAME=VALUE", help="a variable, such as phase=4")
    add_deal(parser)
    parser.epilog = "Exit status: 0 if the move is legal or has a remedy, 1 if it is refused, 2 on an error."


def run(arguments: argparse.Namespace) -> int:
    record = dispute_record(
        variant_of(arguments),
        arguments.hand,
        arguments.move,
        table=arguments.table,
        own_melds=arguments.melds,
        opened=arguments.opened,
        opponents=arguments.opponent,
        shown=arguments.shown,
        total=arguments.total,
        variables=pairs(arguments.set, "=", '"phase=4"'),
        drawn=arguments.drawn,
        discard=arguments.discard,
        stock=arguments.stock,
        **deal_keys(arguments),
    )
    return give_verdict(record, arguments)
