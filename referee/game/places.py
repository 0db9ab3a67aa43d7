"""Gives an error that the engine raises the place in the record that it is about."""

import re
from collections.abc import Iterator
from contextlib import contextmanager

from referee.cards.pack import UnknownCard
from referee.documents.nodes import Node, Pairs, Text
from referee.engine.deals.setups import DealError
from referee.engine.judging.play import NeedsCard
from referee.errors import Place, RecordError, RulingError, SetupError


class UnnamedCardError(RecordError):
    """The verdict rests on a card that the record does not name."""


class MissingKeyError(RecordError):
    """`key` would give what the verdict needs, so a caller can name its own flag or field for it."""

    def __init__(self, message: str, place: Place | None, key: str) -> None:
        super().__init__(message, place)
        self.key = key
        self.args = message, place, key


_NOT_NAMED = "The verdict depends on a card or a total that the record does not name."


@contextmanager
def at_key(node: Node, fields: dict[str, Node]) -> Iterator[None]:
    """Points an error about a deal at the key, or the card, that it is about."""
    try:
        yield
    except DealError as error:
        if error.key in ("indicator", "upcard") and error.key not in fields:
            raise MissingKeyError(error.message, node.place, error.key) from None
        place = fields[error.key].place if error.key in fields else _last_mention(error.key, list(fields.values()))
        raise RecordError(error.message, place or node.place) from None
    except (NeedsCard, UnknownCard) as error:
        raise _unnamed(error, node.place) from None
    except RecordError as error:
        raise RecordError(error.message, error.place or node.place) from None
    except SetupError as error:
        raise RecordError(str(error), node.place) from None


@contextmanager
def at_entry(place: Place) -> Iterator[None]:
    try:
        yield
    except (NeedsCard, UnknownCard) as error:
        raise _unnamed(error, place) from None
    except (RecordError, RulingError) as error:
        raise RecordError(error.message, place) from None


def _unnamed(error: NeedsCard | UnknownCard, place: Place) -> UnnamedCardError:
    return UnnamedCardError(error.message if isinstance(error, NeedsCard) else _NOT_NAMED, place)


def _last_mention(card: str, nodes: list[Node]) -> Place | None:
    for node in reversed(nodes):
        if isinstance(node, Text):
            if found := list(re.finditer(rf"(?<![\w=]){re.escape(card)}\b", node.text, re.IGNORECASE)):
                return node.place_at(found[-1].start())
        elif isinstance(node, Pairs) and (place := _last_mention(card, [value for _, value in node.pairs])):
            return place
    return None
