"""`referee check`."""

import argparse
import sys
from collections.abc import Iterator
from functools import partial
from pathlib import Path

from referee.authoring.allowance import Allowance
from referee.authoring.checking import DEALS, SECONDS, Activity, CheckReport, check_file
from referee.cli.counting import number_from, plural
from referee.cli.problems import printable, report
from referee.cli.shared import add_folders, catalogue_of
from referee.errors import Place, Problem, RefereeError, VariantError
from referee.language.catalogue import Catalogue

SOUND, UNSOUND = 0, 2
_MOST_SKIPS_SHOWN = 4


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("targets", nargs="+", metavar="VARIANT", help="a file, a variant's name, or a folder of files")
    parser.add_argument(
        "--deals",
        type=number_from(0),
        default=DEALS,
        metavar="N",
        help=f"how many random deals to play under each variant (default: {DEALS})",
    )
    about = f"the processor time for each variant, after which the rest of the play is skipped (default: {SECONDS})"
    parser.add_argument("--seconds", type=number_from(1), default=SECONDS, metavar="N", help=about)
    add_folders(parser)
    parser.epilog = "Exit status: 0 if every variant is sound, 2 if not."


def run(arguments: argparse.Namespace) -> int:
    catalogue, status = catalogue_of(arguments), SOUND
    for target in arguments.targets:
        try:
            paths = _paths(catalogue, target)
        except RefereeError as error:
            print(report([Problem(error.message, error.place or Place(target))]))
            status = UNSOUND
            continue
        for path in paths:
            allowance = Allowance(arguments.seconds, partial(_show_progress, path))
            found = check_file(catalogue, path, arguments.deals, allowance)
            _show_progress(path, "")
            print("\n".join(_lines(path, found)), flush=True)
            status = status if found.sound else UNSOUND
    return status


def _show_progress(path: Path, stage: str) -> None:
    """On one line of a terminal, which is cleared for the report."""
    if sys.stderr.isatty():
        print("\r\x1b[K" + (printable(f"{path.name}: {stage}") if stage else ""), end="", file=sys.stderr, flush=True)


def _paths(catalogue: Catalogue, target: str) -> list[Path]:
    path = Path(target)
    try:
        is_file, is_folder = path.is_file(), path.is_dir()
    except OSError as error:
        raise VariantError(f"The file cannot be read: {error.strerror}.") from None
    if not is_folder:
        return [path if is_file else catalogue.locate(target)]
    files = (file for file in sorted(path.rglob("*")) if file.suffix.lower() in (".yaml", ".yml"))
    if found := [file for file in files if not any(part[0] == "." for part in file.relative_to(path).parts)]:
        return found
    raise VariantError("This folder has no variant files, whose names end in .yaml.")


def _lines(path: Path, found: CheckReport) -> Iterator[str]:
    for problem in found.problems:
        message, _, record = problem.message.partition("\n")
        yield report([problem._replace(message=message)])
        if record:
            yield printable(record)
    if found.notes:
        yield report(found.notes, "warning: ")
    if found.activity:
        yield "What this file's own lines did:"
        yield from (printable(line) for each in found.activity for line in _activity(each))
    if found.skipped:
        skipped = "; ".join(found.skipped[:_MOST_SKIPS_SHOWN])
        yield f"Time ran out, so these were skipped: {skipped}. For more, give --seconds."
    if found.sound:
        work = f"{plural(found.examples, 'example')} and {plural(found.deals, 'random deal')} played"
        warned = f", but has {plural(len(found.notes), 'warning')}" if found.notes else ""
        yield printable(f"{path} is sound ({work}){warned}.")
    else:
        yield printable(f"{path} has {plural(len(found.problems), 'problem')}.")


def _activity(found: Activity) -> Iterator[str]:
    part, verb = found.part, "barred a move" if found.part.kind == "rule" else "had an effect"
    if found.in_examples or found.in_deals:
        did = f"{verb} {plural(found.in_examples, 'time')} in the examples, and {found.in_deals} in the random deals"
    else:
        did = f"never {verb} in that play. It may just be rare; an example would show it at work"
    yield f"  Line {part.place.line}, {part.kind} {part.name}: {did}."
    if found.bars_everything:
        yield "    It let no move through. If some should be legal, write an example of one."
    if found.position:
        yield f"    {found.position}"
