"""`referee schema`."""

import argparse
import json

from referee.authoring.json_schema import json_schema
from referee.cli.shared import add_folders, catalogue_of
from referee.language.catalogue import Catalogue


def configure(parser: argparse.ArgumentParser) -> None:
    add_folders(parser)


def run(arguments: argparse.Namespace) -> int:
    print(schema_text(catalogue_of(arguments)), end="")
    return 0


def schema_text(catalogue: Catalogue) -> str:
    return json.dumps(json_schema(catalogue.names()), indent=2) + "\n"
