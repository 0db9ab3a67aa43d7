"""Deals each deal of a live game, from its seed and any cards that were stacked."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import product
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from referee.budget import OutOfBudget, capped
from referee.cards.shuffle import combined
from referee.documents.nodes import DocumentError, Source
from referee.documents.parse import from_data
from referee.documents.shapes import as_fields
from referee.engine.deals.dealing import MOST_IDLE_DEALS, start_deal
from referee.engine.deals.setups import Setup
from referee.engine.deals.shuffling import shuffled_setup
from referee.engine.model.scope import STEPS_PER_CALL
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
        try:
            with capped(STEPS_PER_CALL) as charge:
                while not log.state.deal.number or (
                    log.state.ending and not (log.state.match.over or log.state.windows)
                ):
                    charge(STEPS_PER_CALL // MOST_IDLE_DEALS)
                    log = self._deal(variant, log)
        except OutOfBudget:
            message = "Too many deals in a row ended with no move made, or the rules need too many steps to start one."
            raise VariantError(message, variant.place) from None
        return log

    def _deal(self, variant: Variant, log: LogEntry) -> LogEntry:
        stacked = self.next_stacked(log.state)
        setup = shuffled_setup(variant, log.state, stacked.setup)
        started = start_deal(variant, log.state, setup)
        return log.followed_by(log.sequence, started.state, started.events, stacked.dealt(setup, log.state))

    def try_later_deals(self, variant: Variant, state: State) -> None:
        """Raises `SetupError` for a stacked deal that could not be dealt however the match goes."""
        for index, stacked in enumerate(self.stacked[1:], 2) if not variant.deal.follows_the_match else ():
            setup, faults = stacked.setup, []
            numbers = [setup.number] if setup.number else range(index, 0, -1)
            dealers = range(len(state.turns)) if setup.dealer is None else [setup.dealer]
            for number, dealer in product(numbers if variant.deal.has_schedule else numbers[:1], dealers):
                try:
                    start_deal(
                        variant, state, shuffled_setup(variant, state, replace(setup, number=number, dealer=dealer))
                    )
                    break
                except SetupError as error:
                    faults.append(error)
            else:
                raise SetupError(f"Stacked deal {index} cannot be dealt. {faults[0].message}")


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
