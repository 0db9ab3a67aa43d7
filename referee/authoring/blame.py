"""Finds the line of the author's own file that lies behind a fault, which often shows in an ancestor's."""

import re
from collections.abc import Iterable

from referee.documents.nodes import fold
from referee.errors import Place
from referee.language.rulebook import Entry, Rulebook
from referee.language.schema import VALUE_SECTIONS

_NO_NAMES = ("about", "else", "range", "choices", "melds")
"""The fields whose words are not names of values."""


def own_line(book: Rulebook, suspects: Iterable[Entry | None]) -> Place:
    """The first of the suspects, or of the names that they use, that the file itself has written."""
    entries = [entry for entry in suspects if entry]
    for entry in entries:
        for phrase in entry.fields.values():
            if phrase.node.place.file == book.place.file:
                return phrase.node.place
        entries += [used for used in names_used(book, entry) if all(used is not seen for seen in entries)]
    return entries[0].place if entries else book.place


def names_used(book: Rulebook, entry: Entry) -> list[Entry]:
    texts = (str(phrase.node.plain()) for key, phrase in entry.fields.items() if key not in _NO_NAMES)
    words = dict.fromkeys(re.findall(r"\b[^\W\d]\w*(?:-\w+)*", fold(" ".join(texts))))
    return [found for word in words for section in (*VALUE_SECTIONS, "goals") if (found := book.find(section, word))]
