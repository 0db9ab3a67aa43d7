"""Flags that several commands have."""

import argparse
import os
import sys
from pathlib import Path

from referee.documents.text import decode, read_file
from referee.errors import VariantError, quoted
from referee.language.catalogue import Catalogue
from referee.records.reading import MOST_BYTES


def add_folders(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--variants",
        action="append",
        metavar="FOLDER",
        help="a folder of your own variants, which may then be used by name (default: $REFEREE_VARIANTS)",
    )


def catalogue_of(arguments: argparse.Namespace) -> Catalogue:
    return Catalogue(arguments.variants or filter(None, os.environ.get("REFEREE_VARIANTS", "").split(os.pathsep)))


def text_of(file: str) -> str:
    """A file of records, or standard input for "-"."""
    return decode(sys.stdin.buffer.read(MOST_BYTES)) if file == "-" else read_file(Path(file), MOST_BYTES)


def add_options(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--option", action="append", default=[], metavar="NAME=VALUE", help="set one of the variant's options"
    )


def options_of(arguments: argparse.Namespace) -> dict[str, str]:
    options = {}
    for text in arguments.option:
        name, equals, value = text.partition("=")
        if not equals:
            raise VariantError(f"--option takes NAME=VALUE, not {quoted(text)}.")
        options[name.strip()] = value
    return options
