"""A round, its tables and their games."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from functools import cached_property

from msgspec import Struct
from msgspec.structs import replace

from referee.errors import listing

PARTNERS = " & "


def players_of(entrant: str, pairs: bool) -> list[str]:
    return entrant.split(PARTNERS) if pairs else [entrant]


def best_of(points: Mapping[str, int], sign: int) -> tuple[str, ...]:
    top = max((sign * each for each in points.values()), default=0)
    return tuple(name for name, each in points.items() if sign * each == top)


class TableGame(Struct, frozen=True):
    """`present` are those who have not forfeited it. With fewer than two, it is decided without play."""

    present: tuple[str, ...]
    points: Mapping[str, int] = {}
    winners: tuple[str, ...] = ()
    source: str = ""

    @property
    def is_decided(self) -> bool:
        return bool(self.points) or len(self.present) < 2

    def without(self, name: str, sign: int) -> TableGame:
        present = tuple(each for each in self.present if each != name)
        if len(present) < 2:
            return TableGame(present, winners=present)
        points = {each: score for each, score in self.points.items() if each != name}
        return TableGame(present, points, tuple(each for each in self.winners if each != name) or best_of(points, sign))


class Table(Struct, frozen=True):
    number: int
    seats: tuple[str, ...]
    games: tuple[TableGame, ...]

    @property
    def is_finished(self) -> bool:
        return all(game.is_decided for game in self.games)

    @property
    def next_game(self) -> int | None:
        return next((number for number, game in enumerate(self.games, 1) if not game.is_decided), None)

    def order(self, game: int) -> tuple[str, ...]:
        """The start moves one seat on with each game."""
        first = (game - 1) % len(self.seats)
        return self.seats[first:] + self.seats[:first]

    def players(self, game: int, pairs: bool) -> list[str]:
        """In playing order, so partners sit opposite each other."""
        sides = [players_of(entrant, pairs) for entrant in self.order(game)]
        return [player for players in zip(*sides, strict=True) for player in players]

    def without(self, name: str, games: Iterable[int], sign: int) -> Table:
        lost = set(games)
        played = (game.without(name, sign) if number in lost else game for number, game in enumerate(self.games, 1))
        return replace(self, games=tuple(played))


class Round(Struct, frozen=True, dict=True):
    number: int
    stage: int
    """An index into the format's stages."""
    tables: tuple[Table, ...]
    byes: tuple[str, ...]
    entry: int
    """Where its pairing is in the log. A round that is paired again has another."""
    adjustments: tuple[tuple[str, int], ...] = ()

    @property
    def is_finished(self) -> bool:
        return all(table.is_finished for table in self.tables)

    @property
    def progress(self) -> str:
        waiting = [str(table.number) for table in self.tables if not table.is_finished]
        if not waiting:
            return f"Round {self.number} is complete."
        tables = listing(waiting, "and") if len(waiting) <= 12 else f"{', '.join(waiting[:10])} and others"
        return f"Round {self.number} is waiting for {'tables' if len(waiting) > 1 else 'table'} {tables}."

    @cached_property
    def table_of(self) -> Mapping[str, Table]:
        return {name: table for table in self.tables for name in table.seats}

    @property
    def entrants(self) -> list[str]:
        return [*self.table_of, *self.byes]

    def with_table(self, table: Table) -> Round:
        return replace(self, tables=(*self.tables[: table.number - 1], table, *self.tables[table.number :]))
