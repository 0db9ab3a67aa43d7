"""Where an expression is worked out: in which state, for which player, and through whose eyes."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from contextvars import ContextVar
from typing import Any

from msgspec import Struct

from referee.budget import Budget
from referee.cards.pack import UNKNOWN, Cards
from referee.engine.model.state import State
from referee.engine.model.variant import Variant
from referee.engine.model.zones import HAND, Pile, Sight
from referee.melds.meanings import CardMeanings

REFEREE = -1
"""The viewer who sees every card."""
PUBLIC = -2
"""The viewer who sees what the whole table sees."""

_OWNER_ONLY = Sight.OWNER_ONLY
STEPS_PER_MOVE = 600_000

Names = Mapping[str, Any]
NO_NAMES: Names = {}

VARIABLES_READ: ContextVar[set[int] | None] = ContextVar("variables read", default=None)


@contextmanager
def noting_variables() -> Iterator[set[int]]:
    """Gathers the slots of the variables that rules read meanwhile."""
    slots: set[int] = set()
    token = VARIABLES_READ.set(slots)
    try:
        yield slots
    finally:
        VARIABLES_READ.reset(token)


class Effort(Budget):
    """The budget of one call, and how deep it is in questions about what a player could do."""

    __slots__ = ("depth",)

    def __init__(self, steps: int = STEPS_PER_MOVE, depth: int = 0) -> None:
        self.left = steps
        self.depth = depth


class Scope(Struct):
    variant: Variant
    state: State
    player: int
    effort: Effort
    viewer: int = REFEREE
    names: Names = {}

    @property
    def meanings(self) -> CardMeanings:
        for_player = self.variant.cards.for_player
        return for_player(self) if for_player else self.state.deal.meanings

    def as_player(self, player: int) -> "Scope":
        return Scope(self.variant, self.state, player, self.effort, self.viewer, self.names)

    def with_names(self, names: Names) -> "Scope":
        return Scope(self.variant, self.state, self.player, self.effort, self.viewer, {**self.names, **names})

    def cards(self, pile: Pile) -> Cards:
        cards = self.state.cards(pile)
        return cards if has_seen(self.variant, self.state, self.viewer, pile) else (UNKNOWN,) * len(cards)

    def sees_hand(self) -> bool:
        return has_seen(self.variant, self.state, self.viewer, self.variant.pile(HAND, self.player))


Code = Callable[[Scope], Any]
"""An `Expression`, for those who write one."""


def has_seen(variant: Variant, state: State, viewer: int, pile: Pile) -> bool:
    zone = pile.zone
    if zone.is_open or viewer == REFEREE or (pile.seat in state.exposed and zone.name == HAND):
        return True
    if viewer < 0 or zone.is_common:
        return False
    if zone.sight is _OWNER_ONLY:
        return variant.piles[zone.name][viewer].seat == pile.seat
    return zone.sight is Sight.SIDE_ONLY and variant.side(viewer) == variant.side(pile.seat)
