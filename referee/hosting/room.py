"""One game in memory: its latest committed table, and the one way to change it."""

import asyncio
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial

from referee.hosting.decisions import Decision
from referee.hosting.entries import Entry, Stamp, write_entry
from referee.hosting.errors import NotFoundError, StoreError
from referee.hosting.lanes import Thinker
from referee.hosting.loading import first_table, read_log, replayed
from referee.hosting.retries import Answer, Request
from referee.hosting.service_time import ServiceTime
from referee.hosting.store.database import ConflictError
from referee.hosting.store.rows import Line
from referee.hosting.store.store import Store
from referee.hosting.table import Table

Decide = Callable[[Table, Stamp], Decision]

_MOST_TRIES = 50
_ENTRIES_AT_A_TIME = 20
"""Replayed in one piece of work, so that a long game is not mistaken for a costly one."""


def line_of(game_id: str, before: Table | None, entry: Entry, table: Table) -> Line:
    text = write_entry(entry, table.stamp, table.outcomes_since(before))
    return Line(game_id, table.length - 1, text, table.phase, table.sequence, table.stamp.time, table.due)


class Room:
    def __init__(
        self, game_id: str, store: Store, clock: ServiceTime, thinker: Thinker, rooms: dict[str, "Room"]
    ) -> None:
        self.id = game_id
        self.thinker = thinker
        self.table: Table | None = None
        self.visitors = 0
        self.watchers = 0
        self.last_visit = time.monotonic()
        self.may_be_behind = True
        """Whether the store may have entries that the table lacks."""
        self.changed = asyncio.Event()
        """Set when the table changes, and then replaced."""
        self._store, self._clock, self._rooms = store, clock, rooms
        self._lock = asyncio.Lock()

    def __enter__(self) -> "Room":
        self.visitors += 1
        return self

    def __exit__(self, *error: object) -> None:
        self.visitors, self.last_visit = self.visitors - 1, time.monotonic()
        if self.table is None and not self.visitors:
            del self._rooms[self.id]

    async def current(self) -> Table:
        """With everything that any process had acknowledged when this was called."""
        if self.table and not self.may_be_behind and not self._store.is_shared:
            return self.table
        async with self._lock:
            return await self._catch_up()

    async def change(self, decide: Decide, request: Request | None = None) -> Answer:
        """Decides, commits, and only then shows the new table. If another process got in first, decides again."""
        async with self._lock:
            for _ in range(_MOST_TRIES):
                attempt = self._attempt(decide, request)
                try:
                    return await (request.once(self._store, attempt) if request else attempt)
                except ConflictError:
                    known = self.table
                    if await self._catch_up() is known:
                        self.table = None  # The store has less than we do: it was restored from a backup.
        raise StoreError("The game is changing too fast elsewhere. Nothing was changed; try again.")

    @contextmanager
    def watched(self) -> Iterator[None]:
        self.watchers += 1
        try:
            yield
        finally:
            self.watchers -= 1

    def show(self, table: Table) -> None:
        self.table, self.may_be_behind = table, False
        self.wake()

    def wake(self) -> None:
        if self.watchers:
            self.changed.set()
            self.changed = asyncio.Event()

    async def _attempt(self, decide: Decide, request: Request | None) -> Answer:
        before = self.table if self.table and not self.may_be_behind else await self._catch_up()
        work = partial(decide, before, self._clock.stamp())
        if request and request.is_brief:
            decision = await self.thinker.run_briefly(self, work)
        else:
            decision = await self.thinker.run(self, work, not request and before.bot_to_act is not None)
        table, entry, answer = decision.table, decision.entry, decision.answer
        line = line_of(self.id, before, entry, table) if entry else None
        receipt = request.receipt(answer) if request else None
        if line or receipt:
            try:
                await self._store.append(line, receipt)
            except (StoreError, ConflictError):
                self.may_be_behind = True
                raise
        if line:
            self.show(table)
        return answer

    async def _catch_up(self) -> Table:
        table = self.table
        if table and not self.may_be_behind and not self._store.is_shared:
            return table
        start = table.length if table else 0
        texts = await self._store.entries(self.id, start)
        entries = await self.thinker.run(self, partial(read_log, texts, start)) if texts else []
        if table is None:
            if not entries:
                raise NotFoundError(f"There is no game {self.id}.")
            rules = await self._store.rules_of(self.id)
            table = await self.thinker.run(self, partial(first_table, rules, entries.pop(0)))
        for start in range(0, len(entries), _ENTRIES_AT_A_TIME):
            table = await self.thinker.run(self, partial(replayed, table, entries[start : start + _ENTRIES_AT_A_TIME]))
        self.may_be_behind = False
        if table is not self.table:
            self.show(table)
        return table
