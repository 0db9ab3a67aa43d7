"""Compiles the sentences that a variant gives for what the engine itself has to say."""

import re
from collections.abc import Mapping, Sequence

from referee.documents.shapes import as_text
from referee.engine.model.wordings import Wordings
from referee.errors import VariantError, listing, quoted, suggestion
from referee.language.load.rulebook import Rulebook


def wordings(book: Rulebook, section: str, noun: str, known: Mapping[str, Sequence[str]]) -> Wordings:
    """`known` has each sentence's name, with the values that it may quote."""
    found = {}
    for entry in book.sections[section]:
        with book.noting():
            if entry.name not in known:
                hint = suggestion(entry.name, known)
                raise VariantError(f"The referee has no {noun} {quoted(entry.name)}.{hint}", entry.place)
            text = as_text(entry.value.node, "A message")
            found[entry.name] = " ".join(text.text.split()), entry.place
            for hole in re.finditer(r"\{([^{}]*)\}", text.text):
                if hole[1].lower() not in known[entry.name]:
                    values = listing([f"{{{name}}}" for name in known[entry.name]], "and") or "no values"
                    message = f"This {noun} can quote {values}, not {quoted(hole[0])}."
                    raise VariantError(message, text.place_at(hole.start()))
    with book.noting():
        if missing := [name for name in known if not book.find(section, name)]:
            raise VariantError(f'"{section}" needs {listing(missing, "and")}.', book.place)
    return found
