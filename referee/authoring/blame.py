"""Finds the line of the author's own file that lies behind a fault, which often shows in an ancestor's."""

from collections.abc import Iterable

from referee.errors import Place
from referee.language.analysis.reads import reads
from referee.language.check.context import Glossary
from referee.language.load.rulebook import Entry


def own_line(glossary: Glossary, suspects: Iterable[Entry | None], otherwise: Place | None = None) -> Place:
    """The first of the suspects, or of the names that they use, that the file itself has written."""
    entries, top = [entry for entry in suspects if entry], glossary.book.place
    behind = (used for entry in entries for used in (entry, *_names_used(glossary, entry)))
    places = (phrase.node.place for entry in behind for phrase in entry.fields.values())
    otherwise = otherwise or (entries[0].place if entries else top)
    return next((place for place in places if place.file == top.file), otherwise)


def _names_used(glossary: Glossary, entry: Entry) -> list[Entry]:
    keys = (key for key in entry.fields if key != "else")
    return [read.entry for read in reads(*glossary.trees_of([entry], *keys)) if read.entry]
