"""What happens in a game, in order. These hold hidden cards: send them through `views.filtered`."""

from collections.abc import Mapping

from msgspec import Struct

from referee.cards.pack import Card, Cards
from referee.engine.model.moves import Move
from referee.engine.model.results import DealResult, Irregularity, Refusal, ScoreLine, TableMeld
from referee.engine.model.rulings import Ruling


class ZoneName(Struct, frozen=True, gc=False, omit_defaults=True):
    """A zone, with its owner unless it is the table's. The melds are the zone "table"."""

    zone: str
    owner: str | None = None


class DealStarted(Struct, frozen=True, gc=False):
    number: int
    dealer: str
    indicator: Card | None


class TurnStarted(Struct, frozen=True, gc=False):
    player: str
    stage: str


class Moved(Struct, frozen=True, gc=False):
    """A move as the referee read it. `public` is the same without any card that went face down."""

    player: str
    move: Move
    public: Move


class MoveHeld(Struct, frozen=True, gc=False):
    """The player on turn has moved, and the move will happen once the claims are decided."""

    player: str
    step: str


class TimedOut(Struct, frozen=True, gc=False):
    """`attempted` is whether the player had had a move refused in the turn, which nobody else is told."""

    player: str
    attempted: bool


class Ruled(Struct, frozen=True, gc=False):
    """After an undo, `seen` has the cards that each player saw and that are now hidden again."""

    number: int
    ruling: Ruling
    seen: Mapping[str, Cards]
    before: tuple[int, int] | None = None
    """The deal and the move of the record before which an undo resumes."""


class CardsMoved(Struct, frozen=True, gc=False, omit_defaults=True):
    """`seen_by` is None if everyone saw the cards."""

    source: ZoneName
    target: ZoneName
    cards: Cards
    seen_by: frozenset[str] | None
    is_random: bool = False


class TableChanged(Struct, frozen=True, gc=False):
    melds: tuple[TableMeld, ...]


class Shuffled(Struct, frozen=True, gc=False):
    """`cards` is the new order, top first."""

    zone: ZoneName
    cards: Cards


class Revealed(Struct, frozen=True, gc=False, omit_defaults=True):
    """`seen_by` is None if everyone was shown the cards."""

    player: str
    cards: Cards
    seen_by: frozenset[str] | None = None


class ClaimOpened(Struct, frozen=True, gc=False):
    claim: str
    players: tuple[str, ...]


class ClaimClosed(Struct, frozen=True, gc=False):
    claim: str
    winner: str | None


class Penalised(Struct, frozen=True, gc=False, omit_defaults=True):
    """`public` is the breach as the others are told of it, if the player's own wording shows a hidden card."""

    irregularity: Irregularity
    public: Refusal | None = None


class StandingChanged(Struct, frozen=True, gc=False):
    """`standing` is "left the deal", "out of the match", "forfeited" or "rejoined"."""

    player: str
    standing: str


class DealEnded(Struct, frozen=True, gc=False):
    result: DealResult
    totals: Mapping[str, int | None]


class MatchEnded(Struct, frozen=True, gc=False):
    winners: tuple[str, ...]
    bonuses: tuple[ScoreLine, ...]
    totals: Mapping[str, int | None]


Event = (
    DealStarted
    | TurnStarted
    | Moved
    | MoveHeld
    | TimedOut
    | Ruled
    | CardsMoved
    | TableChanged
    | Shuffled
    | Revealed
    | ClaimOpened
    | ClaimClosed
    | Penalised
    | StandingChanged
    | DealEnded
    | MatchEnded
)
