"""Where an expression is worked out: in which state, for which player, and through whose eyes."""

from collections.abc import Mapping
from typing import Any

from referee.budget import Budget
from referee.cards.pack import UNKNOWN, Cards
from referee.engine.state import State
from referee.engine.variant import HAND, Pile, Sight, Variant
from referee.melds.book import Book

REFEREE = -1
"""The viewer who sees every card."""
PUBLIC = -2
"""The viewer who sees what the whole table sees."""

STEPS_PER_MOVE = 600_000

Names = Mapping[str, Any]
NO_NAMES: Names = {}


class Effort(Budget):
    """The budget of one call, and how deep it is in questions about what a player could do."""

    __slots__ = ("depth",)

    def __init__(self, steps: int = STEPS_PER_MOVE, depth: int = 0) -> None:
        self.left = steps
        self.depth = depth


class Scope:
    __slots__ = ("effort", "names", "player", "state", "variant", "viewer")

    def __init__(
        self,
        variant: Variant,
        state: State,
        player: int,
        effort: Effort,
        viewer: int = REFEREE,
        names: Names = NO_NAMES,
    ) -> None:
        self.variant = variant
        self.state = state
        self.player = player
        self.effort = effort
        self.viewer = viewer
        self.names = names

    @property
    def book(self) -> Book:
        return self.state.deal.book

    def as_player(self, player: int) -> "Scope":
        return Scope(self.variant, self.state, player, self.effort, self.viewer, self.names)

    def with_names(self, names: Names) -> "Scope":
        return Scope(self.variant, self.state, self.player, self.effort, self.viewer, {**self.names, **names})

    def cards(self, pile: Pile) -> Cards:
        cards = self.state.cards(pile)
        return cards if has_seen(self.variant, self.state, self.viewer, pile) else (UNKNOWN,) * len(cards)

    def sees_hand(self) -> bool:
        return has_seen(self.variant, self.state, self.viewer, self.variant.pile(HAND, self.player))


def has_seen(variant: Variant, state: State, viewer: int, pile: Pile) -> bool:
    """A pile that shows only its top card counts as seen, since each card was once on top."""
    zone = pile.zone
    if viewer == REFEREE or zone.sight is Sight.FACE_UP or zone.sight is Sight.TOP_ONLY:
        return True
    if zone.sight is Sight.OWNER_ONLY and viewer >= 0 and variant.holder_seat(zone.holder, viewer) == pile.seat:
        return True
    if zone.sight is Sight.SIDE_ONLY and viewer >= 0 and variant.side(viewer) == variant.side(pile.seat):
        return True
    return zone.name == HAND and pile.seat in state.exposed
