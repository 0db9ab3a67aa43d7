"""What `referee dispute` and `referee score` share: a record made from flags, and its verdict."""

import argparse
import json
from collections.abc import Iterable, Mapping
from typing import Any

from referee.api import adjudicate
from referee.cli.problems import printable
from referee.cli.shared import add_folders, add_options, catalogue_of, options_of
from referee.cli.verdict_text import describe
from referee.engine.variant import Variant
from referee.errors import RecordError, quoted


def add_game(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("variant", metavar="VARIANT", help="a name, or a file")


def add_deal(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--deal", type=int, metavar="N", help="which deal of the match it is")
    parser.add_argument("--indicator", metavar="CARD", help="the card cut to choose the wilds")
    parser.add_argument("--upcard", metavar="CARD", help="the deal's first upcard")
    parser.add_argument("--json", action="store_true", help="print the verdict as JSON")
    add_options(parser)
    add_folders(parser)


def variant_of(arguments: argparse.Namespace) -> Variant:
    return catalogue_of(arguments).load_file(arguments.variant, options_of(arguments))


def deal_keys(arguments: argparse.Namespace) -> dict[str, Any]:
    return {"number": arguments.deal, "indicator": arguments.indicator, "upcard": arguments.upcard}


def pairs(texts: Iterable[str], sign: str, example: str) -> dict[str, str]:
    """Names with values. Either ":" or "=" will do between them, and `sign` says which to look for first."""
    found: dict[str, str] = {}
    for text in texts:
        name, has_sign, value = (
            part.strip() for part in text.partition(sign if sign in text else ":=".replace(sign, ""))
        )
        if not has_sign or not name or name in found:
            raise RecordError(f"{quoted(text)} should be like {example}, with each name once.")
        found[name] = value
    return found


def give_verdict(record: Mapping[str, Any], arguments: argparse.Namespace) -> int:
    try:
        verdict = adjudicate(record)
    except RecordError as error:
        # The record was made from flags, so a place in it would mean nothing to the reader.
        raise RecordError(error.message.replace("the record does not name", "was not given")) from None
    print(json.dumps(verdict.to_json()) if arguments.json else printable(describe(verdict, brief=True)))
    return 0 if verdict.legal else 1
