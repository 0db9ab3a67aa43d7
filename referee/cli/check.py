"""`referee check`."""

import argparse
from collections.abc import Iterator
from pathlib import Path

from referee.authoring.checking import DEALS, Report, check_file
from referee.cli.counting import number_from, plural
from referee.cli.problems import printable, report
from referee.cli.shared import add_folders, catalogue_of
from referee.errors import Place, Problem, RefereeError, VariantError
from referee.language.catalogue import Catalogue

SOUND, UNSOUND = 0, 2


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("targets", nargs="+", metavar="VARIANT", help="a file, a variant's name, or a folder of files")
    parser.add_argument(
        "--deals",
        type=number_from(0),
        default=DEALS,
        metavar="N",
        help=f"how many random deals to play under each variant (default: {DEALS})",
    )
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
            found = check_file(catalogue, path, arguments.deals)
            print("\n".join(_lines(path, found)), flush=True)
            status = status if found.sound else UNSOUND
    return status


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


def _lines(path: Path, found: Report) -> Iterator[str]:
    for problem in found.problems:
        message, _, record = problem.message.partition("\n")
        yield report([problem._replace(message=message)])
        yield from [printable(record)] * bool(record)
    if found.notes:
        yield report(found.notes, "warning: ")
    if found.sound:
        work = f"{plural(found.examples, 'example')} and {plural(found.deals, 'random deal')} played"
        yield printable(f"{path} is sound ({work}).")
    else:
        yield printable(f"{path} has {plural(len(found.problems), 'problem')}.")
