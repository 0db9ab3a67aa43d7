"""The tree of a document. Every scalar stays text, so "No" is a name until a reader wants a flag."""

from collections.abc import Iterator
from typing import Any

from msgspec import Struct

from referee.errors import Place, Problem, RefereeError


class DocumentError(RefereeError):
    """Text that is not the YAML or JSON that was wanted."""


class Source(Struct, frozen=True):
    file: str
    lines: list[str]
    first_line: int = 1

    def place(self, row: int, column: int) -> Place:
        """`row` and `column` count from 0."""
        text = self.lines[row] if 0 <= row < len(self.lines) else ""
        return Place(self.file, self.first_line + row, column + 1, text)


class Node(Struct, frozen=True):
    source: Source
    row: int
    column: int

    @property
    def place(self) -> Place:
        return self.source.place(self.row, self.column)

    def plain(self) -> Any:
        """The same content as dicts, lists and strings."""
        raise NotImplementedError


class Text(Node, frozen=True):
    text: str
    style: str = ""
    """The quote or block sign that opens it in the file, if any."""
    verbatim: str = ""
    """The text before its quotation marks were made plain, for a value that is itself a file."""

    @property
    def is_blank(self) -> bool:
        return not self.style and self.text.lower() in ("", "~", "null")

    def plain(self) -> str | None:
        return None if self.is_blank else self.text

    def place_at(self, offset: int) -> Place:
        """Where a character of the text stands. Folding moves only blanks, so the rest are counted."""
        wanted = sum(not char.isspace() for char in self.text[:offset])
        at_end = not self.text[offset:].strip()
        for count, (row, column) in enumerate(self._marks(), at_end):
            if count == wanted:
                return self.source.place(row, column + at_end)
        return self.place

    def _marks(self) -> Iterator[tuple[int, int]]:
        is_block = self.style in (">", "|")
        start = 0 if is_block else self.column + len(self.style)
        for row in range(self.row + is_block, len(self.source.lines)):
            line = self.source.lines[row]
            yield from ((row, column) for column in range(start, len(line)) if not line[column].isspace())
            start = 0


class Items(Node, frozen=True):
    items: list[Node]

    def plain(self) -> list[Any]:
        return [item.plain() for item in self.items]


class Pairs(Node, frozen=True):
    pairs: list[tuple[Text, Node]]

    def plain(self) -> dict[str, Any]:
        return {key.text: value.plain() for key, value in self.pairs}

    def get(self, name: str) -> Node | None:
        return next((value for key, value in self.pairs if fold(key.text) == name), None)


def fold(text: str) -> str:
    """The form in which names are compared: one letter case, and single spaces."""
    return " ".join(text.casefold().split())


def duplicate_keys(pairs: list[tuple[Text, Node]]) -> Iterator[Problem]:
    seen: dict[str, Text] = {}
    for key, _ in pairs:
        first = seen.setdefault(fold(key.text), key)
        if first is not key:
            yield Problem(f'"{key.text}" is given twice; it first stands on line {first.place.line}.', key.place)
