"""A variant's steps, claims and the stages of its turn, as compiled."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from enum import Enum, auto
from typing import TYPE_CHECKING

from msgspec import Struct

from referee.cards.pack import Card
from referee.engine.moves import Move, Step
from referee.engine.rules import Expression, Script
from referee.engine.zones import Pile
from referee.errors import Place
from referee.melds.goals import Goal

if TYPE_CHECKING:
    from referee.engine.actions.action import Action
    from referee.engine.scope import Scope

PileExpression = Callable[["Scope"], Pile]


class Form(Enum):
    """What follows a step's name in notation."""

    NOTHING = auto()
    COUNT = auto()
    CARDS = auto()
    MELDS = auto()
    SHOW = auto()


class Priority(Enum):
    NEXT_IN_TURN = auto()
    FIRST_TO_ASK = auto()
    FIRST_AT_ONCE = auto()
    EVERYONE = auto()


class StepRule(Struct, frozen=True):
    """What a step's name means. `name` ends in "on" or "at" if it is the form with that part."""

    name: str
    verb: str
    place: Place
    action: Action
    sources: tuple[PileExpression, ...]
    targets: Expression
    """The table melds that it may touch."""
    goals: tuple[Callable[[Scope], Goal], ...] = ()
    sequel: Script | None = None
    out_of_turn: bool = False
    uses_hand_only: bool = True

    @property
    def is_aimed(self) -> bool:
        return self.name.endswith(" at")


class Claim(Struct, frozen=True):
    """A step that players may make out of turn while its window is open."""

    name: str
    place: Place
    who: Expression
    holds: frozenset[str]
    """The steps of the player on turn that wait for the answers."""
    priority: Callable[[Scope], Priority]
    unclaimed: Script | None = None


class Plain(Struct, frozen=True):
    """A step that takes a card from `source`, or with none puts one from the hand, and that owes nothing after."""

    name: str
    count: Expression
    source: PileExpression | None
    target: PileExpression
    transition: Script
    moves: Mapping[Card, Move]
    """Its move for each card that can be put, or under the unknown card its one draw."""


class Stage(Struct, frozen=True):
    name: str
    place: Place
    steps: Mapping[str, Script]
    """Each step that is allowed, and what comes of it."""
    order: tuple[StepRule, ...] = ()
    """The same steps, those that are cheapest to list first."""
    plain: Mapping[str, Plain] = {}
    """Those that can be listed from their own rules."""
    direct: Mapping[Step, Plain] = {}
    """Those that set off nothing else, in each form that they take."""
