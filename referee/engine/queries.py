"""A query: a doubt about a position or a record that is judged all the same."""

from collections.abc import Iterable, Mapping

from msgspec import Struct

from referee.cards.pack import Card, Cards
from referee.engine.variant import Variant
from referee.engine.wordings import filled

QUERIES = {
    "ruled-differently": ("deal", "recorded", "judged"),
    "record-changed": ("deal", "recorded", "judged"),
}
"""The engine's own queries, and the values that a variant's wording of each may quote."""


class Query(Struct, frozen=True):
    """`key` is the key of a record that would settle it, and `player` is whom it is about. Either may be empty."""

    rule: str
    message: str
    source: str
    key: str = ""
    player: str = ""
    cards: Cards = ()
    arguments: Mapping[str, str] = {}


def query(
    variant: Variant, code: str, key: str = "", player: str = "", cards: Iterable[Card] = (), **values: object
) -> Query:
    template, place = variant.queries[code]
    in_doubt = tuple(cards)
    given = {"player": player, "cards": variant.pack.spell(in_doubt), **values}
    arguments = {name: str(given[name]) for name in QUERIES[code]}
    return Query(code, filled(template, arguments), place.citation, key, player, in_doubt, arguments)
