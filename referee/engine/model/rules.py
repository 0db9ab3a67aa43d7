"""A variant's rules, triggers and remedies, as compiled."""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterable
from enum import StrEnum
from typing import Any, NamedTuple

from msgspec import Struct

from referee.cards.pack import Card
from referee.errors import Place

# A scope and a play each hold the variant that these are part of, so naming their types here would make a cycle.
Expression = Callable[[Any], Any]
"""It is given a `Scope`."""
Wording = Callable[[Any], str]
"""It is given a `Scope`."""
Effect = Callable[[Any, Any], object]
"""It is given a `Play` and a `Scope`."""


class Moment(StrEnum):
    """When rules and triggers apply, apart from around a step."""

    SETUP = "setup"
    HAND_DEALT = "hand dealt"
    START_OF_DEAL = "start of deal"
    START_OF_POSITION = "start of position"
    TYPED_POSITION = "typed position"
    START_OF_TURN = "start of turn"
    OPENING = "opening"
    MOVING_A_WILD = "moving a wild"
    EVERYONE_HAS_ACTED = "everyone has acted"
    EMPTY_STOCK = "empty stock"
    TIMEOUT = "timeout"
    FORFEIT = "forfeit"
    END_OF_MOVE = "end of move"
    GOING_OUT = "going out"
    END_OF_TURN = "end of turn"
    END_OF_DEAL = "end of deal"
    AFTER_SCORING = "after scoring"
    BETWEEN_DEALS = "between deals"


AFTER_PLAY = (Moment.END_OF_DEAL, Moment.AFTER_SCORING, Moment.BETWEEN_DEALS)
AT_THE_END_OF_A_MOVE = (Moment.END_OF_MOVE, Moment.GOING_OUT, Moment.END_OF_TURN)


class Blank(NamedTuple):
    """A value in a sentence."""

    label: str
    """As its author wrote it."""
    say: Wording
    sort: str
    """The name of its sort, or of its items' sort."""


class Message(Struct, frozen=True):
    """A sentence with values in it."""

    parts: tuple[str | Blank, ...]


class Script(Struct, frozen=True):
    """Effects under the name that explains them: a trigger, a scoring line, a step's sequel."""

    name: str
    place: Place
    run: Effect
    condition: Expression | None = None
    scores: bool = False
    pays: bool = False
    """Whether it can change the player's points, and another's: that says whose are unknown if it cannot be run."""
    acts_as_others: bool = False
    """Whether some of it is run as another player."""
    overwrites_points: bool = False
    """Whether it can set or multiply a score, so that the change would tell what the score was."""
    endings: frozenset[str] = frozenset()
    """Those with which it can end the deal."""
    moves_hand: bool = False
    """Whether it can move cards into or out of a hand."""
    moves_play_on: bool = False
    """Whether it can change the stage or the turn."""
    teams_up: bool = False
    """Whether it can make players partners."""
    peeks: bool = False
    """Whether it can look at cards that its player cannot see."""
    sets: frozenset[int] = frozenset()
    """The variables that it can change, by their numbers."""
    only_notes: bool = False
    """Whether all that it can do is to change variables and points."""
    ends_turn: bool = False
    """Whether that is all that it does."""
    goes_to: str | None = None
    """The stage, if going there is all that it does."""


class Must(Struct, frozen=True):
    """What has to follow a step within the same move. One part is set."""

    play: Expression | None = None
    meld: Expression | None = None
    go_on_to: frozenset[str] = frozenset()
    reach: Expression | None = None


class Rule(Struct, frozen=True):
    name: str
    place: Place
    message: Message
    applies: Expression | None = None
    require: Expression | None = None
    must: Must | None = None
    blame: Expression | None = None
    penalty: Script | None = None
    replaces_step: bool = False
    """Whether the penalty happens in place of the step, and not after it."""
    ceiling: Expression | None = None
    """The most deadwood that it lets a shown hand have, where that is plain to see."""
    bars: Callable[[Any, Collection[Card]], Iterable[Card]] | None = None
    """The cards that it forbids, of those given and perhaps others, where that can be told without trying each."""
    reads: frozenset[str] = frozenset()
    """Those of the names given to it that its conditions use."""
    reads_table: bool = False
    is_switched_off: bool = False
    """Whether the options see to it that no move can break it."""


class Remedy(Struct, frozen=True):
    """For an illegal move that has already been made. Where several apply, an opponent chooses."""

    name: str
    applies: Expression | None
    effects: Script
