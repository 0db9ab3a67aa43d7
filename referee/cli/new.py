"""`referee new`."""

import argparse
import os
import shlex
from pathlib import Path

from referee.authoring.starter import SCHEMA_FILE, starting_text
from referee.cli.problems import printable
from referee.cli.schema import schema_text
from referee.cli.shared import add_folders, catalogue_of
from referee.engine.deals.seating import fewest_players
from referee.errors import Place, VariantError, quoted
from referee.language.catalogue import Catalogue, rulebook


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("name", metavar="NAME", help="the new variant's name; the file is NAME.yaml")
    parser.add_argument("--extends", required=True, metavar="PARENT", help="the variant to start from")
    add_folders(parser)


def run(arguments: argparse.Namespace) -> int:
    catalogue, path = catalogue_of(arguments), _path(arguments.name)
    parent_path = _parent(catalogue, arguments.extends, path)
    files = catalogue.files(parent_path)
    parent = catalogue.compile(files)
    players = fewest_players(parent)
    extends = _reference(arguments.extends, parent_path, path)
    if not _create(path, starting_text(path.name, extends, parent, rulebook(files), players)):
        raise VariantError("This file exists already, and is left as it is. Choose another name.", Place(str(path)))
    has_schema = _create(path.with_name(SCHEMA_FILE), schema_text(catalogue))
    print(printable(f"Wrote {path}, and {SCHEMA_FILE} for editors." if has_schema else f"Wrote {path}."))
    print(printable(f"Edit it, then run: referee check {shlex.quote(str(path))}"))
    return 0


def _path(name: str) -> Path:
    file = name.replace(os.sep, "/").rpartition("/")[2]
    if not file[:1].isalnum() or not name.isprintable():
        raise VariantError(f"A variant's name starts with a letter or a digit, unlike {quoted(file)}.")
    return Path(name if name.lower().endswith((".yaml", ".yml")) else f"{name}.yaml")


def _parent(catalogue: Catalogue, given: str, child: Path) -> Path:
    """The file that the child's `extends` will find, which looks in the child's own folder first."""
    if not os.path.isdir(child.parent):  # noqa: PTH112 - Path.is_dir raises for some bad names
        raise VariantError("There is no such folder.", Place(str(child.parent)))
    return Catalogue([child.parent, *catalogue.folders]).locate(given)


def _reference(given: str, parent: Path, child: Path) -> str:
    """A path in a file is read from that file's folder, and not from where the command was typed."""
    if parent != Path(given):
        return given
    return Path(os.path.relpath(parent, child.parent)).as_posix()


def _create(path: Path, text: str) -> bool:
    try:
        with path.open("x", encoding="utf-8") as file:
            file.write(text)
    except FileExistsError:
        return False
    except OSError as error:
        raise VariantError(f"The file cannot be written: {error.strerror}.", Place(str(path))) from None
    return True
