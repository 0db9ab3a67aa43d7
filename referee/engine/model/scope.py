"""Where an expression is worked out: in which state, for which player, and through whose eyes."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from contextvars import ContextVar
from typing import Any

from msgspec import Struct

from referee.budget import Budget
from referee.cards.pack import UNKNOWN, Cards, UnknownCard
from referee.engine.model.state import State
from referee.engine.model.variant import Secrecy, Variant
from referee.engine.model.zones import HAND, Pile, Sight
from referee.melds.meanings import CardMeanings

REFEREE = -1
"""The viewer who sees every card."""
PUBLIC = -2
"""The viewer who sees what the whole table sees."""

_OWNER_ONLY, _FACE_UP = Sight.OWNER_ONLY, Sight.FACE_UP
STEPS_PER_MOVE = 600_000
STEPS_PER_CALL = 4 * STEPS_PER_MOVE
"""For all the deals that follow one move, or all the moves that are made for a player who is out of time."""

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

    __slots__ = ("depth", "has_turned_up_a_card", "is_blind", "is_looking_ahead", "is_settling", "move_stands")

    def __init__(
        self,
        steps: int = STEPS_PER_MOVE,
        depth: int = 0,
        *,
        is_settling: bool = False,
        is_blind: bool = False,
        move_stands: bool = False,
    ) -> None:
        self.left = steps
        self.depth = depth
        self.is_blind = is_blind
        """Whether the cards that the mover cannot see are unnamed. An effect stops at one, and ends the move."""
        self.move_stands = move_stands
        """Whether the move has been accepted already, so that a rule which needs a hidden card passes, as it did."""
        self.has_turned_up_a_card = False
        self.is_looking_ahead = False
        """Whether the rules are being tried on moves that nobody has made, which a trace leaves out."""
        self.is_settling = is_settling
        """Whether it is spent on working out what the cards mean, which must not be asked for again meanwhile."""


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
        return for_player(self) if for_player and not self.effort.is_settling else self.state.deal.meanings

    def as_player(self, player: int) -> "Scope":
        return Scope(self.variant, self.state, player, self.effort, self.viewer, self.names)

    def with_names(self, names: Names) -> "Scope":
        return Scope(self.variant, self.state, self.player, self.effort, self.viewer, {**self.names, **names})

    def cards(self, pile: Pile) -> Cards:
        cards = self.state.cards(pile)
        hidden = unseen(self.variant, self.state, self.viewer, pile)
        return (UNKNOWN,) * hidden + cards[hidden:] if hidden else cards

    def sees_hand(self) -> bool:
        return may_look(self.variant, self.state, self.viewer, self.variant.pile(HAND, self.player))


Code = Callable[[Scope], Any]
"""An `Expression`, for those who write one."""


def unseen(variant: Variant, state: State, viewer: int, pile: Pile) -> int:
    """How many cards at the bottom of the pile the viewer does not know."""
    if not may_look(variant, state, viewer, pile):
        return len(state.cards(pile))
    zone = pile.zone
    return max(len(state.cards(pile)) - zone.depth, 0) if zone.is_glimpsed and zone.depth and viewer != REFEREE else 0


def may_look(variant: Variant, state: State, viewer: int, pile: Pile) -> bool:
    """Whether the viewer sees the pile's cards, as far down as anyone does."""
    zone = pile.zone
    if zone.is_open or viewer == REFEREE or (pile.seat in state.exposed and zone.name == HAND):
        return True
    if zone.is_glimpsed and (condition := variant.glimpses[zone.name]):
        seats = range(len(state.turns)) if viewer == PUBLIC else (viewer,)
        if not all(_meets(condition, Scope(variant, state, seat, Effort(is_settling=True))) for seat in seats):
            return False
    if viewer < 0 or zone.is_common or zone.sight is _FACE_UP:
        return zone.sight is _FACE_UP
    if zone.sight is _OWNER_ONLY:
        return variant.piles[zone.name][viewer].seat == pile.seat
    return zone.sight is Sight.SIDE_ONLY and state.side(viewer, variant.sides) == state.side(pile.seat, variant.sides)


def may_know_points(variant: Variant, state: State, viewer: int, seat: int) -> bool:
    """What a player is charged is announced when they leave the deal, or it ends."""
    secrecy = variant.secrecy_of_points
    if seat in state.scored_in_secret:
        secrecy = max(secrecy, variant.secrecy_of_penalties)
    if not secrecy or viewer == REFEREE or state.ending or seat in state.retired:
        return True
    return secrecy is Secrecy.FROM_OTHERS and viewer == seat


def _meets(condition: Code, scope: Scope) -> bool:
    try:
        return bool(condition(scope))
    except UnknownCard:
        return False
