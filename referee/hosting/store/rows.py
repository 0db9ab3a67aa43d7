"""The rows that the store keeps and gives back."""

from typing import NamedTuple

SET_ASIDE = "set aside"
"""A row's phase, in place of "playing", while the game waits for its director."""


class GameRow(NamedTuple):
    """An entry of a game's log, numbered from 0, and how the game stands after it."""

    game: str
    number: int
    entry: str
    phase: str
    sequence: int
    time: float
    due: float | None


class LogEnd(NamedTuple):
    """The end of a game's log, by the number that its next entry would have."""

    game: str
    number: int


class TournamentRow(NamedTuple):
    """An entry of a tournament's log, numbered from 0."""

    tournament: str
    number: int
    body: str


class Receipt(NamedTuple):
    request: str
    fingerprint: str
    answer: str


class Rules(NamedTuple):
    digest: str
    body: str


class Registration(NamedTuple):
    name: str
    version: int
    summary: str


class GameListing(NamedTuple):
    id: str
    variant: str
    phase: str
    sequence: int
    created: float
    changed: float
    first_entry: str
    is_set_aside: bool


Change = tuple[GameRow | LogEnd, Receipt | None]
"""What one request leaves in a game. A receipt is kept in its entry's row, or in its own table if there is no entry."""

NO_RECEIPT = (None,) * len(Receipt._fields)


def entry_row(line: GameRow, receipt: Receipt | None = None) -> tuple[str | int | None, ...]:
    return line.game, line.number, line.entry, *(receipt or NO_RECEIPT)
