"""Finds the line of the author's own file that lies behind a fault, which often shows in an ancestor's."""

import re
from collections.abc import Iterable

from referee.documents.nodes import fold
from referee.errors import Place
from referee.language.rulebook import Entry, Rulebook
from referee.language.schema import VALUE_SECTIONS

_NO_NAMES = ("about", "else", "range", "choices", "melds")
"""The fields whose words are not names of values."""


def own_line(book: Rulebook, suspects: Iterable[Entry | None], otherwise: Place | None = None) -> Place:
    """The first of the suspects, or of the names that they use, that the file itself has written."""
    entries = [entry for entry in suspects if entry]
    behind = (used for entry in entries for used in with_names_used(book, [entry]))
    places = (phrase.node.place for entry in behind for phrase in entry.fields.values())
    otherwise = otherwise or (entries[0].place if entries else book.place)
    return next((place for place in places if place.file == book.place.file), otherwise)


def with_names_used(book: Rulebook, entries: Iterable[Entry]) -> list[Entry]:
    """The entries, then the names that they use, then the names that those use."""
    found = list(entries)
    seen = set(map(id, found))
    for entry in found:
        fresh = [used for used in _names_used(book, entry) if id(used) not in seen]
        seen.update(map(id, fresh))
        found += fresh
    return found


def _names_used(book: Rulebook, entry: Entry) -> list[Entry]:
    texts = (str(phrase.node.plain()) for key, phrase in entry.fields.items() if key not in _NO_NAMES)
    words = dict.fromkeys(re.findall(r"\b[^\W\d]\w*(?:-\w+)*", fold(" ".join(texts))))
    return [found for word in words for section in (*VALUE_SECTIONS, "goals") if (found := book.find(section, word))]
