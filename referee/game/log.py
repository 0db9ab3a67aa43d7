"""A game's log in memory. Entries are linked and never change, so that a copy of a game shares its past."""

from __future__ import annotations

from collections.abc import Iterator

from msgspec import Struct

from referee.engine.directing.director import Past
from referee.engine.model.events import ClaimOpened, Event, Moved, TurnStarted
from referee.engine.model.moves import CALL_DIRECTOR
from referee.engine.model.state import State
from referee.errors import RulingError
from referee.records.writing import Dealt, next_entry


class LogEntry(Struct, frozen=True):
    """What one move or ruling brought about. A deal has an entry of its own, numbered as the move before it."""

    sequence: int
    state: State
    events: tuple[Event, ...] = ()
    dealt: Dealt | None = None
    """The cards, if this is the entry of a deal."""
    earlier: LogEntry | None = None
    turn_began: int = 0
    window_opened: int = 0

    def followed_by(
        self, sequence: int, state: State, events: tuple[Event, ...], dealt: Dealt | None = None
    ) -> LogEntry:
        kinds = set(map(type, events))
        turn_began = sequence if TurnStarted in kinds else self.turn_began
        window_opened = sequence if ClaimOpened in kinds else self.window_opened
        return LogEntry(sequence, state, events, dealt, self, turn_began, window_opened)

    @property
    def is_a_call_after_the_match(self) -> bool:
        """Whether it is a player's call for the director, made once the match was over."""
        is_a_call = any(isinstance(event, Moved) and event.move == CALL_DIRECTOR for event in self.events)
        return is_a_call and self.state.match.over

    def since(self, sequence: int) -> list[LogEntry]:
        """The entries of that move and all later ones, oldest first."""
        entries: list[LogEntry] = []
        entry: LogEntry | None = self
        while entry and entry.sequence >= sequence:
            entries.append(entry)
            entry = entry.earlier
        return entries[::-1]

    def history(self) -> Iterator[Event | Dealt]:
        for entry in self.since(0):
            if entry.dealt:
                yield entry.dealt
            yield from entry.events

    def past(self, sequence: int) -> Past:
        """The moment just after that move, for an undo to go back to."""
        if not 0 <= sequence < self.sequence:
            raise RulingError(f"An undo goes back to a move before the latest, which is {self.sequence}.")
        undone = self.since(sequence + 1)
        kept = undone[0].earlier
        assert kept
        return Past(kept.state, *next_entry(kept.history()), [event for entry in undone for event in entry.events])
