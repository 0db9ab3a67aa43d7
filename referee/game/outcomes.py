"""The stored form of a log entry: its events, the state that it left, and any cards that it dealt.

A game is loaded from these without judging anything, so no change to the engine can alter what has happened.
"""

from collections.abc import Sequence
from typing import Any, get_args

from msgspec import Struct, convert, json
from msgspec.structs import replace

from referee.cards.pack import Card, Cards
from referee.engine.deals.matches import blank_match
from referee.engine.model.events import DealEnded, Event, MatchEnded
from referee.engine.model.variant import Variant
from referee.game.dealer import Dealer
from referee.game.log import LogEntry
from referee.game.state_changes import Changes, apply_changes, write_changes

# The events' names and fields are public, so they never change.
_EVENTS = {kind.__name__: kind for kind in get_args(Event)}
_ENDINGS = {DealEnded.__name__, MatchEnded.__name__}


class DealtCards(Struct, frozen=True, omit_defaults=True):
    hands: dict[int, Cards]
    discard: Cards | None
    stock: Cards
    indicator: Card | None
    zones: tuple[tuple[str, int, Cards], ...] = ()
    cuts: dict[int, Card] = {}


class StoredOutcome(Struct, frozen=True, omit_defaults=True):
    events: Sequence[tuple[str, Any]]
    changes: Changes
    dealt: DealtCards | None = None

    @property
    def closes_a_deal(self) -> bool:
        """Whether all that came before it belongs to a deal that is finished."""
        return self.dealt is not None or any(name in _ENDINGS for name, _ in self.events)


def write_outcome(entry: LogEntry) -> StoredOutcome:
    assert entry.earlier
    cards = None
    if entry.dealt:
        setup = entry.dealt.setup
        zones = tuple((*key, packet) for key, packet in setup.zones.items())
        cards = DealtCards(dict(setup.hands), setup.discard, setup.stock, setup.indicator, zones, dict(setup.cuts))
    events = [(type(event).__name__, event) for event in entry.events]
    return StoredOutcome(events, write_changes(entry.earlier.state, entry.state), cards)


def read_outcome(variant: Variant, dealer: Dealer, log: LogEntry, sequence: int, stored: StoredOutcome) -> LogEntry:
    """The log with one more entry."""
    events, dealt = tuple([convert(fields, _EVENTS[name]) for name, fields in stored.events]), None
    if cards := stored.dealt:
        stacked = dealer.next_stacked(log.state)
        setup = replace(
            stacked.setup,
            hands=cards.hands,
            discard=cards.discard,
            stock=cards.stock,
            open_stock=False,
            indicator=cards.indicator,
            cuts=cards.cuts,
            zones={(zone, seat): packet for zone, seat, packet in cards.zones} or stacked.setup.zones,
        )
        dealt = stacked.dealt(setup, log.state)
    return log.followed_by(sequence, apply_changes(variant, log.state, stored.changes), events, dealt)


def write_whole_log(log: LogEntry) -> bytes:
    return json.encode([(entry.sequence, write_outcome(entry)) for entry in log.since(0) if entry.earlier])


def read_whole_log(variant: Variant, dealer: Dealer, players: Sequence[str], data: bytes) -> LogEntry:
    log = LogEntry(0, blank_match(variant, players, dealer.match_key))
    for sequence, outcome in json.decode(data, type=list[tuple[int, StoredOutcome]]):
        log = read_outcome(variant, dealer, log, sequence, outcome)
    return log
