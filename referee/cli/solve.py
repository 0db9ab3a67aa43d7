"""`referee solve`."""

import argparse
import json
from collections.abc import Iterator
from pathlib import Path

from referee.api import Files
from referee.cards.pack import Pack
from referee.cli.problems import print_unreadable, printable
from referee.cli.shared import add_folders, catalogue_of, text_of
from referee.engine.solver.solving import Finding, Solution
from referee.records.reading import record_id
from referee.verdicts.solutions import solve_text, to_json
from referee.verdicts.verdict import Unreadable


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("files", nargs="+", metavar="FILE", help='positions in YAML or JSON; "-" reads standard input')
    parser.add_argument("--json", action="store_true", help="print one line of JSON for each position")
    add_folders(parser)


def run(arguments: argparse.Namespace) -> int:
    catalogue, status = catalogue_of(arguments), 0
    for file in arguments.files:
        for item in solve_text(text_of(file), file, Files(catalogue, Path(file).parent)):
            if isinstance(item, Unreadable):
                status = 2
                print_unreadable(item, arguments.json)
                continue
            node, record, solution = item
            if arguments.json:
                print(json.dumps({"id": record_id(node), **to_json(solution)}))
            else:
                print(printable("\n".join(_lines(record_id(node), record.variant.pack, solution))))
    return status


def _lines(name: str | int | None, pack: Pack, solution: Solution) -> Iterator[str]:
    count = "could not be worked out" if solution.deadwood is None else f"is {solution.deadwood}"
    yield f"{'' if name is None else f'{name}: '}The least deadwood for {solution.player} {count}"
    if solution.melds:
        yield f"  Melds: {' | '.join(solution.melds)}"
    yield from (f"  Lay off {pack.spell(off.cards)} on meld {off.meld}" for off in solution.layoffs)
    if solution.leftover:
        yield f"  Left: {pack.spell(solution.leftover)}"
    if solution.opening:
        yield f"  Can open: {_said(solution.opening)}"
    yield f"  Can end the deal: {_said(solution.going_out)}"
    if solution.most is not None:
        yield f"  Most playable: {solution.most}" + (f", by {solution.move}" if solution.move else "")
    if not solution.exact:
        yield "  A search fell short, so there may be better."


def _said(answer: Finding) -> str:
    return {True: f"yes, by {answer.move}", False: "no", None: "could not tell"}[answer.possible]
