"""`referee dispute`."""

import argparse

from msgspec.structs import replace

from referee.cli import table_side
from referee.verdicts.typed_positions import PLAYER, dispute_record, dispute_seats, with_other_melds


def configure(parser: argparse.ArgumentParser) -> None:
    table_side.add_game(parser)
    parser.add_argument("move", metavar="MOVE", help='the move in dispute, such as "knock Kd"')
    parser.add_argument("--hand", required=True, metavar="CARDS", help="the player's cards before the move")
    parser.add_argument("--drawn", metavar="stock|CARD", help="if the player has drawn: stock, or the discard taken")
    parser.add_argument("--table", default="", metavar="MELDS", help="the other melds on the table, numbered first")
    parser.add_argument("--opened", action="store_true", help="the player opened in an earlier turn")
    parser.add_argument("--discard", metavar="CARDS", help="the discards, from bottom to top")
    parser.add_argument("--stock", metavar="CARDS", help='the stock, top first: "Kd ...", or a number, or "" if empty')
    parser.add_argument("--opponent", action="append", default=[], metavar="CARDS", help="each other hand, in turn")
    parser.add_argument("--stage", metavar="NAME", help="the stage of the turn, where the rest does not show it")
    table_side.add_deal(parser)
    table_side.add_rules_and_output(parser)
    parser.epilog = (
        "With no NAME, a flag is about the player, and --shown about the first opponent. The names are Player and "
        "Opponent, or Player 2, Player 3 and so on. "
        "Exit status: 0 if the move is legal or has a remedy, 1 if it is refused, 2 on an error."
    )


def run(arguments: argparse.Namespace) -> int:
    variant = table_side.variant_of(arguments)
    seats = dispute_seats(variant, len(arguments.opponent), arguments.players)
    typed = table_side.typed_position(
        arguments,
        whose={**dict.fromkeys(("melds", "laid_off", "aside", "total"), PLAYER), "shown": seats[1]},
        hands=dict(zip(seats, [arguments.hand, *arguments.opponent], strict=False)),
        opened=[PLAYER] if arguments.opened else [],
        **{key: getattr(arguments, key) for key in ("drawn", "discard", "stock", "stage")},
    )
    typed = replace(typed, melds=with_other_melds(typed.melds, seats[1], arguments.table))
    return table_side.give_verdict(dispute_record(variant, typed, arguments.move), arguments)
