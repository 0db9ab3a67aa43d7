"""Compiles whole phrases. A faulty one is noted and gives a stand-in, so that checking can go on."""

import re
from collections.abc import Mapping
from typing import Any

from referee.documents.shapes import as_text
from referee.engine.rules import Expression, Message, Wording
from referee.errors import VariantError
from referee.language.context import Context, Glossary, Tally, read
from referee.language.expressions import expression, required, value_of
from referee.language.rulebook import Entry, Phrase
from referee.language.syntax import parse
from referee.language.values import wording
from referee.language.vocabulary.sorts import Sort

Given = Mapping[str, Sort] | None


def never_run(*arguments: object) -> Any:
    raise AssertionError("A variant with errors was played.")


def phrase_value(
    glossary: Glossary, phrase: Phrase, sort: Sort, given: Given = None, optional: bool = False
) -> Expression:
    with glossary.book.noting():
        tree, context = read(glossary, phrase, "expression", given)
        return (expression if optional else required)(tree, context, sort)
    return never_run


def setting(
    glossary: Glossary, section: str, name: str, sort: Sort, given: Given = None, optional: bool = False
) -> Expression:
    """One that the engine cannot do without."""
    with glossary.book.noting():
        phrase = glossary.book.setting(section, name)
        if phrase is None:
            raise VariantError(f'"{section}" needs "{name}".', glossary.book.place)
        return phrase_value(glossary, phrase, sort, given, optional)
    return never_run


def maybe(glossary: Glossary, phrase: Phrase | None, sort: Sort, given: Given = None) -> Expression | None:
    return phrase_value(glossary, phrase, sort, given) if phrase else None


def needed(entry: Entry, name: str, what: str) -> Phrase:
    if name not in entry.fields:
        raise VariantError(f'The {what} "{entry.name}" needs "{name}".', entry.place)
    return entry.fields[name]


def message(glossary: Glossary, phrase: Phrase, given: Given) -> Message:
    """Text with expressions in braces."""
    text = as_text(phrase.node, "A message")
    pieces: list[str | tuple[str, Wording]] = []
    for piece in re.finditer(r"\{([^{}]*)\}|[^{}]+|[{}]", text.text.rstrip()):
        if piece[0] in "{}" and piece[1] is None:
            raise VariantError(
                f'This "{piece[0]}" has no partner. Braces go round a value, as in {{card}}.',
                text.place_at(piece.start()),
            )
        if piece[1] is None:
            pieces.append(re.sub(r"\s+", " ", piece[0]))
            continue
        with glossary.book.noting():
            tree, origin = parse(text, "expression", piece.span(1))
            value = value_of(tree, Context(glossary, Phrase(text, phrase.layer), origin, given or {}, Tally()))
            pieces.append((" ".join(piece[1].split()), wording(value)))
    if not text.text.strip():
        raise VariantError("The message is empty.", text.place)
    return Message(tuple(pieces))
