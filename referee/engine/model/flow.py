"""A variant's steps, claims and the stages of its turn, as compiled."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Mapping
from enum import Enum, auto
from typing import Any, ClassVar

from msgspec import Struct

from referee.cards.pack import Card
from referee.engine.model.moves import Move, Step
from referee.engine.model.rules import Expression, Rule, Script
from referee.engine.model.zones import Pile
from referee.errors import Place
from referee.melds.goals import Goal

PileExpression = Callable[[Any], Pile]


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


class Attempt(Struct, frozen=True):
    """One reading of a step: checked against the cards, but not yet against the variant's rules."""

    step: Step
    names: Mapping[str, Any]
    """What the rules may refer to."""
    apply: Callable[[Any], Mapping[str, Any] | None]
    """Carries it out, giving any names that are known only afterwards."""
    public: Step | None = None
    check: Callable[[], None] | None = None
    in_full: Step | None = None
    """With what need be said only to tell it from another reading."""


class ListingStatus(Struct):
    """How a search for moves is going. A primitive that could not propose everything sets `cut`."""

    cut: bool = False
    gave_up: bool = False
    takes_penalties: bool = False
    """Set by the caller, when a move that draws a penalty is better than none."""
    unfinished: int = 0
    """Counts the trials that still owed something."""


class Action(Struct, frozen=True):
    """A primitive, such as taking or melding. Each method is given the `Play`; the primitives are in `actions/`."""

    parts: ClassVar[frozenset[str]] = frozenset()
    """The parts of a `Step` that it takes."""
    gives: ClassVar[tuple[str, ...]] = ()
    """The names that it gives to rules."""
    lays: ClassVar[bool] = False
    brings: ClassVar[bool] = False
    """Whether it brings cards to the player."""
    first_reading_wins: ClassVar[bool] = False

    @property
    def form(self) -> Form:
        return Form.NOTHING

    @property
    def withholds(self) -> tuple[str, ...]:
        """Names for one thing where a player may write several, which would make a verdict turn on their order."""
        return ()

    def attempts(self, play: Any, rule: StepDefinition, step: Step, names: Mapping[str, Any]) -> Iterable[Attempt]:
        raise NotImplementedError

    def proposals(
        self, play: Any, rule: StepDefinition, names: Mapping[str, Any], status: ListingStatus
    ) -> Iterator[Step]:
        raise NotImplementedError


class Argument(Struct, frozen=True):
    """Something that the player says with a step."""

    name: str
    sort: str
    """One of "player", "rank", "suit", "card", "number" or "choice"."""
    is_optional: bool = False
    choices: tuple[str, ...] = ()
    least: Expression | None = None
    most: Expression | None = None


class StepDefinition(Struct, frozen=True):
    """What a step's name means. `name` ends in "on" or "at" if it is the form with that part."""

    name: str
    verb: str
    place: Place
    action: Action
    sources: tuple[PileExpression, ...]
    targets: Expression
    """The table melds that it may touch."""
    goals: tuple[Callable[[Any], Goal], ...] = ()
    sequel: Script | None = None
    out_of_turn: bool = False
    keeps_to_the_stages: bool = False
    """Whether the player on turn may make it only where the stage allows, though others may at any time."""
    uses_hand_only: bool = True
    arguments: tuple[Argument, ...] = ()
    gates: tuple[Rule, ...] = ()
    """Its rules that read nothing of what is played, and so allow or forbid every form of it alike."""

    def is_free_for(self, seat: int, on_turn: int) -> bool:
        """Whether the seat may make it whatever the stage."""
        return self.out_of_turn and not (self.keeps_to_the_stages and seat == on_turn)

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
    priority: Callable[[Any], Priority]
    unclaimed: Script | None = None


class Watch(Struct, frozen=True):
    """The conditions of the triggers that a step could set off, by when they are asked."""

    end_of_move: tuple[Expression, ...]
    """The step's own triggers too."""
    end_of_turn: tuple[Expression, ...]
    start_of_turn: tuple[Expression, ...]


class Plain(Struct, frozen=True):
    """A step that moves one card between the hand and another of the player's piles, and has no sequel."""

    name: str
    is_draw: bool
    sources: tuple[Pile, ...]
    """By seat, as are the targets."""
    targets: tuple[Pile, ...]
    is_blind: bool
    """Whether it draws a card that the player has not seen."""
    count: Expression | None
    """None if it is always of one card."""
    rules: tuple[Rule, ...]
    transition: Script
    moves: Mapping[Card, Move]
    """Its move for each card that can be put, or under the unknown card its one draw."""
    is_checked_later: bool
    """Whether rules on the end of a move or turn may still refuse it."""
    watch: Watch | None
    """None if more than the step is sure to happen."""


class Stage(Struct, frozen=True):
    name: str
    place: Place
    steps: Mapping[str, Script]
    """Each step that is allowed, and what comes of it."""
    order: tuple[StepDefinition, ...] = ()
    """The same steps, those that are cheapest to list first."""
    plain: Mapping[str, Plain] = {}
    """Those that can be listed from their own rules."""
    direct: Mapping[str, Plain] = {}
    """Those that can be taken without being read, by the notation of each form that they take."""
