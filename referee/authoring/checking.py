"""Finds everything that is wrong with a variant."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from pathlib import Path

from msgspec import Struct

from referee.authoring.dead_rules import dead_rules
from referee.authoring.examples import run_own_example
from referee.authoring.feasibility import Survey
from referee.authoring.trials import first_breakdown
from referee.documents.shapes import as_items
from referee.engine.variant import SourceFile
from referee.errors import Place, Problem, RefereeError
from referee.language.catalogue import Catalogue, rulebook
from referee.language.compiler import compile_variant
from referee.language.load.rulebook import Rulebook

DEALS = 7
"""Enough for one deal at each player count from two to eight."""
MOST_EXAMPLES = 100


class Report(Struct, frozen=True):
    """`notes` are warnings, which leave a variant sound. `examples` and `deals` count what was played."""

    problems: tuple[Problem, ...] = ()
    notes: tuple[Problem, ...] = ()
    examples: int = 0
    deals: int = 0

    @property
    def sound(self) -> bool:
        return not self.problems


def check_text(catalogue: Catalogue, text: str, name: str, deals: int = DEALS) -> Report:
    """Reads no file but the catalogue's. With no `deals` there is no random play."""
    return _check(catalogue, lambda: catalogue.files_of_text(text, name), Place(name), deals)


def check_file(catalogue: Catalogue, path: Path, deals: int = DEALS) -> Report:
    return _check(catalogue, lambda: catalogue.files(path), Place(str(path)), deals)


def _check(catalogue: Catalogue, read: Callable[[], Sequence[SourceFile]], top: Place, deals: int) -> Report:
    notes: tuple[Problem, ...] = ()
    try:
        files = read()
        book = rulebook(files)
        notes = _own(book, book.notes)
        variant, glossary = compile_variant(book, files, {})
    except RefereeError as error:
        return Report(tuple(Problem(message, place or top) for message, place in error.problems), notes)
    problems: list[Problem] = []
    played = 0
    if not variant.parent_only:
        notes += _own(book, dead_rules(variant))
        survey = Survey(variant, glossary)
        problems += survey.problems
        played = deals if survey.sittings else 0
        problems += filter(None, [first_breakdown(variant, survey.sittings, deals)])
    problems += _failed_examples(catalogue, files, book)
    examples = len(as_items(book.header["examples"])) if "examples" in book.header else 0
    return Report(tuple(dict.fromkeys(problems)), notes, examples, played)


def _own(book: Rulebook, notes: Iterable[Problem]) -> tuple[Problem, ...]:
    return tuple(note for note in notes if note.place and note.place.file == book.place.file)


def _failed_examples(catalogue: Catalogue, files: Sequence[SourceFile], book: Rulebook) -> Iterator[Problem]:
    examples = as_items(book.header["examples"]) if "examples" in book.header else []
    if len(examples) > MOST_EXAMPLES:
        yield Problem(f"A file may have {MOST_EXAMPLES} examples at most.", examples[MOST_EXAMPLES].place)
        return
    for example in examples:
        yield from run_own_example(example, lambda options: catalogue.compile(files, options))
