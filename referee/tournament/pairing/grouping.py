"""Tables of three or more. No quick method is exact here, so entrants are swapped until no swap helps."""

import random
from collections.abc import Sequence
from itertools import accumulate

from referee.tournament.pairing.history import History
from referee.tournament.pairing.matching import Seats

# A repeat matters more than a second short table, and that more than sitting away from one's rank.
_REPEAT, _SHORT = 10**12, 10**7
_REACH = 12
"""How many tables away a swap is looked for."""
_PATIENCE = 400
_RESTING = 7
"""Swaps for which an entrant may not go back, so that the search climbs out of a dip."""


def swiss_tables(ranked: Sequence[str], sizes: Sequence[int], history: History, chance: random.Random) -> list[Seats]:
    room = _Room(ranked, sizes, history)
    best, least, cost, idle, step = room.snapshot(), 0, 0, 0, 0
    barred: dict[tuple[str, int], int] = {}
    while idle < _PATIENCE and (troubled := room.troubled()):
        step, name = step + 1, chance.choice(troubled)
        home = room.table_of[name]
        swaps = [
            (change, chance.random(), other)
            for other in room.neighbours(name)
            if cost + (change := room.change(name, other)) < least or barred.get((name, room.table_of[other]), 0) < step
        ]
        idle += 1
        if swaps:
            change, _, other = min(swaps)
            barred[name, home] = barred[other, room.table_of[other]] = step + _RESTING
            room.swap(name, other)
            cost += change
            if cost < least:
                best, least, idle = room.snapshot(), cost, 0
    return best


class _Room:
    def __init__(self, ranked: Sequence[str], sizes: Sequence[int], history: History) -> None:
        self.tables = [list(ranked[end - size : end]) for size, end in zip(sizes, accumulate(sizes), strict=True)]
        self.table_of = {name: index for index, table in enumerate(self.tables) for name in table}
        self._due, self._history = dict(self.table_of), history
        self._is_short = [size < sizes[0] for size in sizes]
        short_seats = sum(size for size in sizes if size < sizes[0])
        self._fair = sorted(history.short[name] for name in ranked)[short_seats - 1]
        """Short tables can be filled from those who have had no more of them than this."""
        self._troubled = [self._troubled_at(index) for index in range(len(sizes))]

    def snapshot(self) -> list[Seats]:
        return [tuple(table) for table in self.tables]

    def troubled(self) -> list[str]:
        return [name for names in self._troubled for name in names]

    def neighbours(self, name: str) -> list[str]:
        own = self.table_of[name]
        near = range(max(own - _REACH, 0), min(own + _REACH + 1, len(self.tables)))
        return [other for index in near if index != own for other in self.tables[index]]

    def change(self, name: str, other: str) -> int:
        here, there = self.table_of[name], self.table_of[other]
        now = self._cost(name, here, name) + self._cost(other, there, other)
        return self._cost(name, there, other) + self._cost(other, here, name) - now

    def swap(self, name: str, other: str) -> None:
        here, there = self.table_of[name], self.table_of[other]
        for index, leaving, coming in ((here, name, other), (there, other, name)):
            self.tables[index][self.tables[index].index(leaving)] = coming
            self.table_of[coming], self._troubled[index] = index, self._troubled_at(index)

    def _cost(self, name: str, index: int, instead_of: str) -> int:
        met = self._history.met[name]
        repeats = sum(met.get(other, 0) ** 2 for other in self.tables[index] if other != instead_of)
        short = self._history.short[name] if self._is_short[index] else 0
        return repeats * _REPEAT + short * _SHORT + (index - self._due[name]) ** 2

    def _troubled_at(self, index: int) -> list[str]:
        table, short = self.tables[index], self._history.short
        return [
            name
            for name in table
            if any(other in self._history.met[name] for other in table)
            or (short[name] > self._fair if self._is_short[index] else short[name] < self._fair and any(self._is_short))
        ]
