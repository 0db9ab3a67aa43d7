"""A query: a doubt about a position or a record that is judged all the same."""

from collections.abc import Iterable, Mapping

from msgspec import Struct

from referee.cards.pack import Card, Cards
from referee.engine.model.variant import Variant
from referee.engine.model.wordings import filled

QUERIES = {
    "impossible": ("reason",),
    "cannot-be-held": ("player", "cards", "rule"),
    "melds-too-early": ("cards",),
    "deal-was-over": ("rule",),
    "match-was-over": (),
    "player-was-out": ("player",),
    "no-such-deal": ("number",),
    "no-such-ending": ("ending", "endings"),
    "not-so-ended": ("ending",),
    "also-empty": ("player",),
    "thrown-elsewhere": ("player", "cards"),
    "not-gone-out": ("player", "cards"),
    "could-not-go-out": ("player", "reason"),
    "hand-size": ("player", "held", "wanted"),
    "melds-not-given": ("player",),
    "finish-unchecked": ("player", "rule"),
    "finish-needs-upcard": ("player", "rule"),
    "finish-needs-turns": ("player", "rule"),
    "assumed-blocked": ("steps",),
    "assumed-discard": ("player", "cards"),
    "assumed-plain-discard": ("player",),
    "assumed-players": ("assumed", "other", "outcome"),
    "assumed-turns": ("player", "outcome"),
    "assumed-more-turns": ("player", "outcome"),
    "assumed-no-draw": ("player", "outcome"),
    "assumed-opened": ("player", "outcome"),
    "assumed-unopened": ("player", "outcome"),
    "assumed-ending": ("other", "outcome"),
    "assumed-no-discards": (),
    "assumed-no-totals": ("number",),
    "assumed-stock": ("outcome",),
    "assumed-upcard": ("cards",),
    "assumed-deal": ("other", "outcome"),
    "assumed-total": ("player", "other", "outcome"),
    "assumed-hand": ("player", "other", "outcome"),
    "assumed-finisher": ("player", "other", "outcome"),
    "assumed-variable": ("variable", "assumed", "other", "outcome"),
    "assumed-history": ("variable", "assumed", "other", "outcome"),
    "too-much-assumed": (),
    "ruled-differently": ("deal", "recorded", "judged"),
    "played-differently": ("recorded", "judged"),
    "record-edited": (),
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
