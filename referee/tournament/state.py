"""A tournament at one moment. It follows from the log alone, and never changes: an entry gives a new one."""

from __future__ import annotations

import hashlib
from collections.abc import Iterable

from msgspec import Struct
from msgspec.structs import replace

from referee.errors import quoted
from referee.tournament.entries import (
    Adjusted,
    Entered,
    Forfeited,
    Paired,
    Planned,
    Scored,
    TournamentEntry,
    Unpaired,
    Withdrew,
)
from referee.tournament.errors import TournamentError
from referee.tournament.plan import KNOCKOUT, Plan, TournamentStage, check_plan
from referee.tournament.rounds import Round, Table, TableGame


class Tournament(Struct, frozen=True):
    plan: Plan
    log: tuple[TournamentEntry, ...]
    entrants: tuple[str, ...] = ()
    withdrawn: frozenset[str] = frozenset()
    rounds: tuple[Round, ...] = ()

    @classmethod
    def open(cls, entry: TournamentEntry) -> Tournament:
        if not isinstance(entry, Planned):
            raise TournamentError("A tournament's log starts with its plan.")
        check_plan(entry.plan)
        return cls(entry.plan, (entry,))

    def stage_of(self, round_: Round) -> TournamentStage:
        return self.plan.format.stages[round_.stage]

    def round(self, number: int = 0) -> Round:
        """The latest, unless one is named."""
        if not self.rounds:
            raise TournamentError("No round has been paired yet.")
        if not 0 <= number <= len(self.rounds):
            raise TournamentError(f"There is no round {number}; the latest is {len(self.rounds)}.")
        return self.rounds[number - 1]

    @property
    def legs(self) -> list[list[Round]]:
        """Runs of rounds that are scored together: a stage, or one round of a knockout."""
        legs: list[list[Round]] = []
        for round_ in self.rounds:
            if not legs or legs[-1][0].stage != round_.stage or self.stage_of(round_).kind == KNOCKOUT:
                legs.append([])
            legs[-1].append(round_)
        return legs

    @property
    def takes_entries(self) -> bool:
        """Until someone has been cut or could have been knocked out."""
        return not any(stage.cut or stage.kind == KNOCKOUT for stage in map(self.stage_of, self.rounds))

    def active(self, names: Iterable[str]) -> list[str]:
        return [name for name in names if name not in self.withdrawn]

    def lot(self, name: str) -> bytes:
        """Orders entrants whom nothing else separates."""
        return hashlib.sha256(f"{self.plan.seed}\n{name}".encode(errors="replace")).digest()

    def after(self, entry: TournamentEntry) -> Tournament:
        return replace(self._changed(entry), log=(*self.log, entry))

    def _changed(self, entry: TournamentEntry) -> Tournament:
        match entry:
            case Entered(names):
                entrants = tuple(dict.fromkeys((*self.entrants, *names)))
                return replace(self, entrants=entrants, withdrawn=self.withdrawn - set(names))
            case Withdrew(name):
                return replace(self._vacated(name), withdrawn=self.withdrawn | {name})
            case Paired():
                return replace(self, rounds=(*self.rounds, self._new_round(entry)))
            case Unpaired():
                return replace(self, rounds=self.rounds[:-1])
            case Scored():
                return self._scored(entry)
            case Forfeited(number, game, name):
                table = self.round(number).table_of[name]
                lost = range(game, len(table.games) + 1)
                return self._with(self.round(number).with_table(table.without(name, lost, self.plan.sign)))
            case Adjusted(number, name, points):
                _require_among([name], self.round(number).entrants)
                adjustments = (*self.round(number).adjustments, (name, points))
                return self._with(replace(self.round(number), adjustments=adjustments))
            case Planned():
                raise TournamentError("A tournament is planned only once.")

    def _with(self, round_: Round) -> Tournament:
        return replace(self, rounds=(*self.rounds[: round_.number - 1], round_, *self.rounds[round_.number :]))

    def _vacated(self, name: str) -> Tournament:
        table = self.rounds[-1].table_of.get(name) if self.rounds else None
        if table is None:
            return self
        unplayed = [number for number, game in enumerate(table.games, 1) if not game.is_decided]
        return self._with(self.round().with_table(table.without(name, unplayed, self.plan.sign)))

    def _new_round(self, entry: Paired) -> Round:
        _require_among([*(name for seats in entry.tables for name in seats), *entry.byes], self.entrants)
        games, tables = self.plan.format.stages[entry.stage].games, []
        for number, seats in enumerate(entry.tables, 1):
            if len(set(seats)) < max(len(seats), 2):
                raise TournamentError(f"Table {number} does not seat two or more different entrants.")
            present = tuple(self.active(seats))
            tables.append(
                Table(number, seats, (TableGame(present, winners=present if len(present) < 2 else ()),) * games)
            )
        return Round(len(self.rounds) + 1, entry.stage, tuple(tables), entry.byes, len(self.log))

    def _scored(self, entry: Scored) -> Tournament:
        round_ = self.round(entry.round)
        table = round_.tables[entry.table - 1]
        _require_among(entry.points, table.seats)
        _require_among(entry.winners, entry.points)
        games = list(table.games)
        games[entry.game - 1] = TableGame(tuple(entry.points), entry.points, entry.winners, entry.source)
        return self._with(round_.with_table(replace(table, games=tuple(games))))


def _require_among(names: Iterable[str], known: Iterable[str]) -> None:
    if strangers := set(names) - set(known):
        raise TournamentError(f"{quoted(min(strangers))} has no part in this.")
