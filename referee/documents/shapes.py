"""Takes values out of a document's tree, saying what was wanted when something else is there."""

import re
from collections.abc import Collection

from referee.documents.nodes import DocumentError, Items, Node, Pairs, Text, fold
from referee.errors import Problem, listing, quoted, suggestion


def is_blank(node: Node) -> bool:
    return isinstance(node, Text) and node.is_blank


def as_text(node: Node, what: str) -> Text:
    if isinstance(node, Text):
        return node
    if isinstance(node, Pairs):
        hint = 'Put it in double quotes if it starts with "{" or has ": " in it.'
    else:
        hint = 'Put it in double quotes if it starts with "[".'
    raise DocumentError(f"{what} should be one line of text. {hint}", node.place)


def as_items(node: Node) -> list[Node]:
    """A list, which may be written as its one item alone."""
    if isinstance(node, Items):
        return node.items
    return [] if is_blank(node) else [node]


def as_pairs(node: Node, what: str) -> list[tuple[Text, Node]]:
    if isinstance(node, Pairs):
        return node.pairs
    if is_blank(node):
        return []
    if isinstance(node, Text) and (colon := re.match(r"[\w -]+:(?=\S)", node.text)):
        raise DocumentError('Put a space after this ":".', node.place_at(colon.end() - 1))
    raise DocumentError(f'{what} should be lines of the form "name: value".', node.place)


def as_number(node: Node, what: str, least: int = -(10**9), most: int = 10**9) -> int:
    text = as_text(node, what).text.strip()
    if not re.fullmatch(r"[+-]?[0-9]{1,18}", text):
        raise DocumentError(f"{what} should be a whole number, not {quoted(text)}.", node.place)
    if not least <= int(text) <= most:
        raise DocumentError(f"{what} should be from {least} to {most}, not {text}.", node.place)
    return int(text)


def as_flag(node: Node, what: str) -> bool:
    text = fold(as_text(node, what).text)
    if text not in ("yes", "no", "true", "false"):
        raise DocumentError(f"{what} should be yes or no, not {quoted(text)}.", node.place)
    return text in ("yes", "true")


def unknown_key(key: Text, known: Collection[str], what: str) -> Problem:
    hint = suggestion(fold(key.text), known) or f" It may have {listing(known, 'and')}."
    return Problem(f"{what} has no key {quoted(key.text)}.{hint}", key.place)


def as_fields(node: Node, known: Collection[str], what: str) -> dict[str, Node]:
    """A mapping whose keys all come from `known`."""
    fields = {}
    for key, value in as_pairs(node, what):
        if fold(key.text) not in known:
            raise DocumentError(*unknown_key(key, known, what))
        fields[fold(key.text)] = value
    return fields
