"""What the referee reports: refusals, scores and melds, with players by name."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from referee.cards.notation import Named
from referee.cards.pack import Cards
from referee.melds.book import Book
from referee.melds.meld import Meld


@dataclass(frozen=True, slots=True)
class Refusal:
    """Why a move is illegal. `source` is the file and line of the rule."""

    rule: str
    message: str
    source: str
    cards: Cards
    arguments: Mapping[str, str]


@dataclass(frozen=True, slots=True)
class Irregularity:
    """A breach that the variant punishes instead of refusing."""

    player: str
    breach: Refusal
    remedy: str


@dataclass(frozen=True, slots=True)
class ScoreLine:
    """What one named line of the rules did to one player's score."""

    name: str
    player: str
    points: int | None
    source: str


@dataclass(frozen=True, slots=True)
class TableMeld:
    number: int
    kind: str
    owner: str | None
    cards: tuple[Named, ...]
    notation: str


@dataclass(frozen=True, slots=True)
class LaidOff:
    """Cards added to a meld, by its number, as a hand was laid out at the end."""

    player: str
    cards: Cards
    meld: int


@dataclass(frozen=True, slots=True)
class DealResult:
    """A finished deal. `hands` has only those that were shown."""

    number: int
    ending: str
    finisher: str | None
    points: Mapping[str, int | None]
    lines: tuple[ScoreLine, ...]
    table: tuple[TableMeld, ...]
    hands: Mapping[str, Cards]
    counts: Mapping[str, int | None]
    """What each of those hands is worth."""
    layoffs: tuple[LaidOff, ...]


def table_melds(book: Book, players: Sequence[str], table: Sequence[Meld]) -> tuple[TableMeld, ...]:
    return tuple(
        TableMeld(
            number,
            meld.kind,
            None if meld.owner is None else players[meld.owner],
            tuple(map(book.named, meld.placed)),
            book.write(meld),
        )
        for number, meld in enumerate(table, 1)
    )
