"""What the referee reports: refusals, scores and melds, with players by name."""

from collections.abc import Mapping, Sequence
from functools import lru_cache

from msgspec import Struct

from referee.cards.notation import Named
from referee.cards.pack import Cards
from referee.melds.laying import REMEMBERED
from referee.melds.meanings import CardMeanings
from referee.melds.meld import Meld

MOST_POINTS = 1_000_000
"""In a score that somebody types."""
POINTS_OUT_OF_RANGE = f"Points run from -{MOST_POINTS:,} to {MOST_POINTS:,}."


class Refusal(Struct, frozen=True):
    """Why a move is illegal. `source` is the file and line of the rule."""

    rule: str
    message: str
    source: str
    cards: Cards
    arguments: Mapping[str, str]


class Irregularity(Struct, frozen=True):
    """A breach that the variant punishes instead of refusing."""

    player: str
    breach: Refusal
    remedy: str


class ScoreLine(Struct, frozen=True, omit_defaults=True):
    """What one named line of the rules did to one player's score."""

    name: str
    player: str
    points: int | None
    source: str
    says: str = ""
    """The line's sentence on the rule sheet, if it has one."""


class TableMeld(Struct, frozen=True):
    number: int
    kind: str
    owner: str | None
    cards: tuple[Named, ...]
    notation: str


class LaidOff(Struct, frozen=True):
    """Cards added to a meld, by its number, as a hand was laid out at the end."""

    player: str
    cards: Cards
    meld: int


class DealResult(Struct, frozen=True):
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


def table_melds(meanings: CardMeanings, players: Sequence[str], table: Sequence[Meld]) -> tuple[TableMeld, ...]:
    return tuple(
        TableMeld(number, meld.kind, None if meld.owner is None else players[meld.owner], *_in_words(meanings, meld))
        for number, meld in enumerate(table, 1)
    )


@lru_cache(REMEMBERED)
def _in_words(meanings: CardMeanings, meld: Meld) -> tuple[tuple[Named, ...], str]:
    """The whole table is told again whenever one meld changes."""
    return tuple(map(meanings.named, meld.placed)), meanings.write(meld)
