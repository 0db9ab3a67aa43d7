"""`referee score`."""

import argparse

from referee.cli import table_side
from referee.verdicts.typed_positions import finished_record

_EXAMPLE = '"Ann: 5r JK", or "Ann:" for an empty hand'


def configure(parser: argparse.ArgumentParser) -> None:
    table_side.add_game(parser)
    parser.add_argument("hands", nargs="+", metavar="HAND", help=f"what each player holds, in seat order: {_EXAMPLE}")
    table_side.add_finish(parser)
    table_side.add_deal(parser)
    table_side.add_rules_and_output(parser)
    parser.epilog = "Exit status: 0 if the deal is scored, 1 if its finish is refused, 2 on an error."


def run(arguments: argparse.Namespace) -> int:
    typed = table_side.typed_position(arguments, hands=table_side.pairs(arguments.hands, ":", _EXAMPLE))
    return table_side.give_verdict(finished_record(table_side.variant_of(arguments), typed), arguments)
