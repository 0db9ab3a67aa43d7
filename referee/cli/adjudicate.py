"""`referee adjudicate`."""

import argparse
import json
from collections.abc import Iterator
from pathlib import Path

from referee.api import Files, judge_file
from referee.cli.problems import print_unreadable, printable
from referee.cli.shared import add_folders, catalogue_of, text_of
from referee.cli.verdict_text import describe
from referee.language.catalogue import Catalogue
from referee.verdicts.adjudication import judge_text
from referee.verdicts.verdict import Unreadable, Verdict

LEGAL, REFUSED, UNREADABLE = 0, 1, 2


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("files", nargs="+", metavar="FILE", help='records in YAML or JSON; "-" reads standard input')
    parser.add_argument("--json", action="store_true", help="print one line of JSON for each record")
    parser.add_argument("--variant", metavar="NAME_OR_FILE", help="judge under these rules, whatever the record names")
    add_folders(parser)
    parser.epilog = "Exit status: 0 if every move is legal, 1 if one is refused, 2 if a record cannot be read."


def run(arguments: argparse.Namespace) -> int:
    catalogue, status, count = catalogue_of(arguments), LEGAL, 0
    for file in arguments.files:
        for verdict in _verdicts(file, catalogue, arguments.variant):
            count += 1
            status = max(status, UNREADABLE if isinstance(verdict, Unreadable) else LEGAL if verdict.legal else REFUSED)
            if isinstance(verdict, Unreadable):
                print_unreadable(verdict, arguments.json)
            elif arguments.json:
                print(json.dumps(verdict.to_json()))
            else:
                print(("\n" if count > 1 else "") + printable(describe(verdict)))
    return status


def _verdicts(file: str, catalogue: Catalogue, replacement: str | None) -> Iterator[Verdict | Unreadable]:
    if file != "-":
        return judge_file(Path(file), catalogue, replacement)
    return judge_text(text_of(file), "input", Files(catalogue, Path(), replacement))
