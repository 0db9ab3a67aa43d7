"""`referee verify`."""

import argparse
from pathlib import Path

from referee.api import Files
from referee.cli.problems import printable, report
from referee.cli.shared import add_folders, catalogue_of
from referee.cli.verdict_text import figures, winners_text
from referee.documents.text import read_file
from referee.errors import RefereeError
from referee.records.chain import final_hash
from referee.records.reading import MOST_BYTES, Record, read_record, records_in
from referee.records.replay import replay
from referee.records.verifying import discrepancies


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", metavar="RECORD", type=Path, help="the record of a finished match")
    parser.add_argument("--commitment", metavar="HASH", help="the commitment that you were shown when the game began")
    parser.add_argument("--hash", metavar="HASH", help="the final hash that you were shown when it ended")
    add_folders(parser)
    parser.epilog = "Exit status: 0 if all is in order, 1 if not, 2 if the record cannot be read."


def run(arguments: argparse.Namespace) -> int:
    resolver, status = Files(catalogue_of(arguments), arguments.file.parent), 0
    for node in records_in(read_file(arguments.file, MOST_BYTES), str(arguments.file)):
        if isinstance(node, RefereeError):
            raise node
        record = read_record(node, resolver)
        if problems := list(discrepancies(record, arguments.commitment, arguments.hash)):
            print(report(problems, "NOT VERIFIED: "))
            status = 1
        else:
            print(printable(_summary(record)))
    return status


def _summary(record: Record) -> str:
    view, moves = replay(record)[0].position, sum(len(deal.moves) for deal in record.deals)
    return (
        f"VERIFIED: the seed matches its commitment and gives every deal ({len(record.deals)}), "
        f"and every move ({moves}) is legal.\n"
        f"  Rules: {record.variant.title}, {record.variant.digest}\n"
        f"  Hash: {final_hash(record)}, over {len(view.rulings)} rulings too\n"
        f"  Totals: {figures(view.totals)}. {winners_text(view.winners)}"
    )
