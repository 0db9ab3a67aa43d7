"""What happens in a game, in order. These hold hidden cards: send them through `views.filtered`."""

from collections.abc import Mapping
from dataclasses import dataclass

from referee.cards.pack import Card, Cards
from referee.engine.moves import Move
from referee.engine.results import DealResult, Irregularity, ScoreLine, TableMeld
from referee.engine.rulings import Ruling


@dataclass(frozen=True, slots=True)
class ZoneName:
    """A zone, with its owner unless it is the table's. The melds are the zone "table"."""

    zone: str
    owner: str | None = None


@dataclass(frozen=True, slots=True)
class DealStarted:
    number: int
    dealer: str
    indicator: Card | None


@dataclass(frozen=True, slots=True)
class TurnStarted:
    player: str
    stage: str


@dataclass(frozen=True, slots=True)
class Moved:
    """A move as the referee read it. `public` is the same without any card that went face down."""

    player: str
    move: Move
    public: Move


@dataclass(frozen=True, slots=True)
class MoveHeld:
    """The player on turn has moved, and the move will happen once the claims are decided."""

    player: str
    step: str


@dataclass(frozen=True, slots=True)
class TimedOut:
    """`attempted` is whether the player had had a move refused in the turn, which nobody else is told."""

    player: str
    attempted: bool


@dataclass(frozen=True, slots=True)
class Ruled:
    """After an undo, `seen` has the cards that each player saw and that are now hidden again."""

    number: int
    ruling: Ruling
    seen: Mapping[str, Cards]
    before: tuple[int, int] | None = None
    """The deal and the move of the record before which an undo resumes."""


@dataclass(frozen=True, slots=True)
class CardsMoved:
    """`seen_by` is None if everyone saw the cards."""

    source: ZoneName
    target: ZoneName
    cards: Cards
    seen_by: frozenset[str] | None


@dataclass(frozen=True, slots=True)
class TableChanged:
    melds: tuple[TableMeld, ...]


@dataclass(frozen=True, slots=True)
class Shuffled:
    """`cards` is the new order, top first."""

    zone: ZoneName
    cards: Cards


@dataclass(frozen=True, slots=True)
class Revealed:
    player: str
    cards: Cards


@dataclass(frozen=True, slots=True)
class ClaimOpened:
    claim: str
    players: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class ClaimClosed:
    claim: str
    winner: str | None


@dataclass(frozen=True, slots=True)
class Penalised:
    irregularity: Irregularity


@dataclass(frozen=True, slots=True)
class StandingChanged:
    """`standing` is "left the deal", "out of the match", "forfeited" or "rejoined"."""

    player: str
    standing: str


@dataclass(frozen=True, slots=True)
class DealEnded:
    result: DealResult
    totals: Mapping[str, int | None]


@dataclass(frozen=True, slots=True)
class MatchEnded:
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
