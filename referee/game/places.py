"""Gives an error that the engine raises the place in the record that it is about."""

import re
from collections.abc import Iterator
from contextlib import contextmanager

from referee.documents.nodes import Node, Pairs, Text
from referee.engine.deals.setups import DealError
from referee.errors import Place, RecordError, RulingError, SetupError


@contextmanager
def at_key(node: Node, fields: dict[str, Node]) -> Iterator[None]:
    """Points an error about a deal at the key, or the card, that it is about."""
    try:
        yield
    except DealError as error:
        place = fields[error.key].place if error.key in fields else _last_mention(error.key, list(fields.values()))
        raise RecordError(error.message, place or node.place) from None
    except RecordError as error:
        raise RecordError(error.message, error.place or node.place) from None
    except SetupError as error:
        raise RecordError(str(error), node.place) from None


@contextmanager
def at_entry(place: Place) -> Iterator[None]:
    try:
        yield
    except (RecordError, RulingError) as error:
        raise RecordError(error.message, place) from None


def _last_mention(card: str, nodes: list[Node]) -> Place | None:
    for node in reversed(nodes):
        if isinstance(node, Text):
            if found := list(re.finditer(rf"(?<![\w=]){re.escape(card)}\b", node.text, re.IGNORECASE)):
                return node.place_at(found[-1].start())
        elif isinstance(node, Pairs) and (place := _last_mention(card, [value for _, value in node.pairs])):
            return place
    return None
