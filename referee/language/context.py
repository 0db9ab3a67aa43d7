"""What the phrases of one variant can refer to, and where a phrase being compiled stands."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from typing import NamedTuple

from lark import Token
from msgspec import Struct
from msgspec.structs import replace

from referee.cards.pack import Pack
from referee.engine.rules import Expression
from referee.engine.variant import Variable
from referee.engine.zones import Zone
from referee.errors import Place, VariantError, quoted, suggestion
from referee.language.rulebook import Entry, Phrase, Rulebook
from referee.language.schema import VALUE_SECTIONS
from referee.language.syntax import Origin, Syntax, parse, word
from referee.language.vocabulary.sorts import ENDING, KIND, STAGE, ZONE, Sort


class Reported(VariantError):  # noqa: N818 - it stands for an error that is in the report already
    """Stops a phrase that uses a name whose own phrase is at fault."""

    def __init__(self) -> None:
        super().__init__("")


class Definition(NamedTuple):
    """A compiled option, goal or defined name. `size` and `depth` count the parts of its expression."""

    sort: Sort
    run: Expression
    parameters: tuple[tuple[str, Sort], ...] = ()
    size: int = 1
    depth: int = 1
    reads: frozenset[str] = frozenset()
    """What it looks at in the game: facts, zones, variables and questions, by their names."""


class Glossary(Struct):
    """Everything that a variant declares."""

    book: Rulebook
    pack: Pack
    zones: dict[str, Zone]
    endings: set[str]
    define: Callable[[Glossary, str, Entry, int], Definition]
    """Compiles an entry the first time that it is used."""
    variables: dict[int, tuple[Variable, Sort]] = {}
    """By the `id` of the entry."""
    step_names: dict[str, str] = {}
    """Each step under its own name and its other ones."""
    reads: set[str] = set()
    """What the phrases compiled so far look at in the game; see `watching`."""
    given_used: set[str] = set()
    _definitions: dict[int, Definition | None] = {}
    _compiling: list[Entry] = []

    def declared(self, name: str, layer: int) -> tuple[str, Entry] | None:
        """A file sees its own names and its ancestors', the nearest first."""
        found = [
            (section, entry)
            for section in (*VALUE_SECTIONS, "goals", "zones")
            for entry in self.book.sections[section]
            if entry.name == name and (entry.layer <= layer or section not in VALUE_SECTIONS)
        ]
        return max(found, key=lambda pair: (pair[1].layer <= layer, pair[1].layer), default=None)

    def visible(self, layer: int) -> list[str]:
        sections = (*VALUE_SECTIONS, "goals", "zones")
        return [entry.name for section in sections for entry in self.book.sections[section] if entry.layer <= layer]

    def definition(self, section: str, entry: Entry, depth: int = 0) -> Definition:
        if any(entry is other for other in self._compiling):
            circle = " uses ".join(other.name for other in (*self._compiling[self._compiling.index(entry) :], entry))
            raise VariantError(f"A name may not depend on itself, but {circle}.", entry.place)
        if id(entry) not in self._definitions:
            self._compiling.append(entry)
            result = None
            with self.book.noting(), self.watching() as reads:
                result = self.define(self, section, entry, depth)._replace(reads=frozenset(reads))
            self._compiling.pop()
            self._definitions[id(entry)] = result
        if (definition := self._definitions[id(entry)]) is None:
            raise Reported
        self.reads |= definition.reads
        return definition

    @contextmanager
    def watching(self) -> Iterator[set[str]]:
        """Gathers what the phrases that are compiled meanwhile look at, through any names that they use."""
        outer, self.reads = self.reads, set()
        try:
            yield self.reads
        finally:
            outer.update(self.reads)
            self.reads = outer

    def words(self, sort: Sort) -> list[str]:
        """The bare words that are values of a sort."""
        sections = {KIND: "melds", STAGE: "turn", ZONE: "zones"}
        if sort.one in sections:
            return self.book.names(sections[sort.one])
        return sorted(self.endings) if sort.one == ENDING else list(sort.words)

    def steps(self, name: str, place: Place) -> list[str]:
        """The steps that a name covers: "draw" is every draw, and "discard" every form of discard."""
        found = [step for known, step in self.step_names.items() if f"{known} ".startswith(f"{name} ")]
        if found or ("steps", name) in self.book.removed or ("claims", name) in self.book.removed:
            return list(dict.fromkeys(found))
        raise VariantError(f"There is no step {quoted(name)}.{suggestion(name, self.step_names)}", place)


class Tally(Struct):
    size: int = 0
    depth: int = 0


class Context(Struct, frozen=True):
    glossary: Glossary
    phrase: Phrase
    origin: Origin
    given: Mapping[str, Sort]
    """The names that the phrase's step, moment or loop gives it."""
    tally: Tally
    depth: int = 0

    def deeper(self) -> Context:
        return Context(self.glossary, self.phrase, self.origin, self.given, self.tally, self.depth + 1)

    def giving(self, name: str, sort: Sort) -> Context:
        return replace(self, given={**self.given, name: sort})

    def error(self, part: Syntax | Token, message: str) -> VariantError:
        return self.origin.error(part, message)

    def one_of(self, token: Syntax | Token, section: str, what: str) -> str:
        names = self.glossary.book.names(section)
        if word(token) not in names:
            raise self.error(token, f"There is no {what} {quoted(word(token))}.{suggestion(word(token), names)}")
        return word(token)


def read(
    glossary: Glossary, phrase: Phrase, start: str, given: Mapping[str, Sort] | None = None, depth: int = 0
) -> tuple[Syntax, Context]:
    tree, origin = parse(phrase.node, start)
    return tree, Context(glossary, phrase, origin, given or {}, Tally(), depth)
