"""Deals each deal of a live game, from its seed and any cards that were stacked."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from msgspec import Struct

from referee.cards.shuffle import combined
from referee.documents.nodes import DocumentError, Source
from referee.documents.parse import from_data
from referee.documents.shapes import as_fields
from referee.engine.deals.dealing import MOST_IDLE_DEALS, start_deal
from referee.engine.deals.setups import Setup
from referee.engine.deals.shuffling import shuffled_setup
from referee.engine.model.state import State
from referee.engine.model.variant import Variant
from referee.errors import RecordError, SetupError, VariantError
from referee.game.log import LogEntry
from referee.records.deals import SETUP_KEYS, DealReader
from referee.records.results import RESULT_KEYS
from referee.records.writing import Dealt


class StackedDeal(Struct, frozen=True):
    setup: Setup = Setup({})
    keys: Mapping[str, Any] = {}
    """As they were given, for the record."""

    def dealt(self, setup: Setup, before: State) -> Dealt:
        return Dealt(setup, self.setup.open_stock, self.keys, before)


class Dealer(Struct, frozen=True):
    seed: bytes
    player_seeds: tuple[str, ...]
    stacked: tuple[StackedDeal, ...]

    @property
    def match_key(self) -> bytes:
        return combined(self.seed, self.player_seeds)

    def next_stacked(self, state: State) -> StackedDeal:
        index = len(state.match.results)
        return self.stacked[index] if index < len(self.stacked) else StackedDeal()

    def deal_on(self, variant: Variant, log: LogEntry) -> LogEntry:
        """The log with every deal that is due. A deal may be over as soon as it is dealt."""
        state, played = log.state, len(log.state.match.results)
        while not state.deal.number or (state.ending and not state.match.over and not state.windows):
            if len(state.match.results) - played >= MOST_IDLE_DEALS:
                raise VariantError(f"{MOST_IDLE_DEALS:,} deals in a row ended with no move made.", variant.place)
            stacked = self.next_stacked(state)
            setup = shuffled_setup(variant, state, stacked.setup)
            started = start_deal(variant, state, setup)
            log = log.followed_by(log.sequence, started.state, (stacked.dealt(setup, state), *started.events))
            state = started.state
        return log


def read_stacked(
    variant: Variant, players: Sequence[str], deals: Iterable[Mapping[str, Any]]
) -> tuple[StackedDeal, ...]:
    """Reads the deals that a game is to start with.

    A deal that is copied from a record may still have its result, which is no part of how it starts.
    """
    stacked = []
    for deal in deals:
        start = {key: value for key, value in dict(deal).items() if key not in RESULT_KEYS}
        try:
            fields = as_fields(from_data(start, Source("game", [])), SETUP_KEYS, "A stacked deal")
            setup = DealReader(variant, players).setup(fields)
        except (DocumentError, RecordError) as error:
            raise SetupError(error.message) from None
        stacked.append(StackedDeal(setup, {key: node.plain() for key, node in fields.items()}))
    return tuple(stacked)
