"""The functions of the public API, which join the catalogue to records."""

import os
from collections.abc import Mapping, Sequence
from functools import lru_cache
from pathlib import Path
from typing import Any

from msgspec import Struct

from referee.budget import Budget, OutOfBudget
from referee.cards.notation import read_cards
from referee.cards.pack import UnknownCard
from referee.documents.nodes import Node, Source
from referee.documents.parse import from_data
from referee.engine.deals.meanings import work_out_meanings
from referee.engine.deals.seating import empty_table, fewest_players
from referee.engine.model.variant import SourceFile, Variant
from referee.engine.solver.solving import STEPS_PER_QUESTION, Solution
from referee.errors import RecordError, RefereeError, SetupError
from referee.language.catalogue import Catalogue
from referee.melds.meanings import CardMeanings
from referee.melds.solvers.deadwood import least_deadwood
from referee.records.reading import read_record, records_in
from referee.verdicts.adjudication import judge_node, unreadable
from referee.verdicts.solutions import solve_record
from referee.verdicts.verdict import Unreadable, Verdict


class Files(Struct, frozen=True):
    """Lets a record name a variant by a path from `folder`. `replacement` is used whatever the record says."""

    catalogue: Catalogue
    folder: Path
    replacement: str | None = None

    def load(self, name: str, options: Node | None) -> Variant:
        if self.replacement:
            return self.catalogue.load_file(self.replacement, options)
        return self.catalogue.load_file(name, options, self.folder)

    def compile(self, files: Sequence[SourceFile], options: Node | None) -> Variant:
        return self.load("", options) if self.replacement else self.catalogue.compile(files, options)


def load_variant(name_or_path: str | os.PathLike[str], options: Mapping[str, object] | None = None) -> Variant:
    """A shipped variant by name, or a file. Use a `Catalogue` for a club's folder or for text."""
    return Catalogue().load_file(name_or_path, options)


def adjudicate(record: Mapping[str, Any] | str, catalogue: Catalogue | None = None) -> Verdict:
    """Judges one record, given as data or as YAML or JSON text. It can name a variant, but not a file."""
    verdict = judge_node(_one_record(record), catalogue or Catalogue())
    if isinstance(verdict, Unreadable):
        raise verdict.error
    return verdict


def solve(record: Mapping[str, Any] | str, catalogue: Catalogue | None = None) -> Solution:
    """Answers for the player on turn at the end of one record, given as to `adjudicate`."""
    try:
        return solve_record(read_record(_one_record(record), catalogue or Catalogue()))
    except RefereeError as error:
        raise unreadable(None, error).error from None


def deadwood(variant: Variant, cards: Sequence[str] | str) -> int:
    """The least that the cards can be melded down to in a first deal. Use `solve` if a cut card chooses the wilds."""
    meanings = _first_meanings(variant)
    if meanings.masks and not isinstance(cards, str) and (count := meanings.masks.least_deadwood(cards)) is not None:
        return count
    if isinstance(cards, str) or not meanings.values.keys() >= set(cards):
        cards = read_cards(variant.pack, cards if isinstance(cards, str) else " ".join(cards))
    try:
        return least_deadwood(meanings, cards, Budget(STEPS_PER_QUESTION)) or 0
    except (OutOfBudget, UnknownCard):
        raise SetupError("The cards must all be named, and not too many to search.") from None


@lru_cache(maxsize=32)
def _first_meanings(variant: Variant) -> CardMeanings:
    if variant.deal.indicator:
        raise SetupError(f"In {variant.title} the wilds depend on the indicator, so give a position to solve().")
    return work_out_meanings(empty_table(variant, fewest_players(variant)).scope())


def _one_record(record: Mapping[str, Any] | str) -> Node:
    found: Sequence[Node | RefereeError]
    try:
        found = (
            list(records_in(record, "record"))
            if isinstance(record, str)
            else [from_data(dict(record), Source("record", []))]
        )
    except RefereeError as error:
        found = [error]
    if len(found) != 1:
        raise RecordError(f"The text holds {len(found)} records, where one was wanted.")
    if isinstance(found[0], RefereeError):
        raise unreadable(None, found[0]).error
    return found[0]
