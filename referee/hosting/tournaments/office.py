"""One tournament in memory: its latest committed ledger, and the ways to add to it."""

import asyncio
from collections.abc import Callable, Sequence
from functools import partial

from referee.errors import RefereeError
from referee.hosting.errors import DamagedLogError, NotFoundError, StoreError
from referee.hosting.lanes import Thinker
from referee.hosting.retries import Answer, Request
from referee.hosting.rooms import Rooms
from referee.hosting.store.database import ConflictError
from referee.hosting.store.rows import Page
from referee.hosting.store.store import Store
from referee.hosting.tournaments.fixtures import result_of
from referee.hosting.tournaments.ledger import Ledger, write_page

Decide = Callable[[Ledger], tuple[str, Answer]]
"""Gives the next page, and the answer to the request."""

_MOST_TRIES = 50


class Office:
    def __init__(self, tournament_id: str, store: Store, rooms: Rooms, thinker: Thinker) -> None:
        self.id, self.thinker = tournament_id, thinker
        self._store, self._rooms = store, rooms
        self._ledger: Ledger | None = None
        self._lock = asyncio.Lock()

    async def current(self) -> Ledger:
        """With the result of every game that had ended when this was called."""
        async with self._lock:
            return await self._collect()

    async def change(self, decide: Decide, request: Request, time: float) -> Answer:
        """If another process gets in first, decides again."""
        async with self._lock:
            for _ in range(_MOST_TRIES):
                try:
                    return await request.once(self._store, self._attempt(decide, request, time))
                except ConflictError:
                    await self._recover()
        raise StoreError("The tournament is changing too fast elsewhere. Nothing was changed; try again.")

    async def _attempt(self, decide: Decide, request: Request, time: float) -> Answer:
        ledger = await self._collect()
        page, answer = await self.thinker.run(self, partial(decide, ledger))
        await self._store.add_page(Page(self.id, ledger.length, page), time, request.receipt(answer))
        return answer

    async def _collect(self) -> Ledger:
        """Results are fetched when they are wanted, so no crash can fall between a game's end and its result."""
        while finished := await self._store.uncollected(self.id):
            for game_id, sequence in finished:
                try:
                    await self._store.collect(game_id, sequence, await self._result_page(game_id, sequence))
                except ConflictError:
                    await self._recover()
        return await self._catch_up()

    async def _result_page(self, game_id: str, sequence: int) -> Page | None:
        try:
            with self._rooms.visit(game_id) as room:
                table = await room.current()
                if table.sequence < sequence:
                    room.may_be_behind = True  # The last move is committed, and the room has yet to show it.
                    table = await room.current()
        except DamagedLogError:
            return None  # The director can still give the result by hand.
        ledger = await self._catch_up()
        entry = await self.thinker.run(self, partial(result_of, ledger.tournament, game_id, table))
        return Page(self.id, ledger.length, write_page(entry)) if entry else None

    async def _recover(self) -> None:
        known = self._ledger
        if await self._catch_up() is known:
            self._ledger = None  # The store may have less than we do, if it was restored from a backup.

    async def _catch_up(self) -> Ledger:
        if pages := await self._store.pages(self.id, self._ledger.length if self._ledger else 0):
            self._ledger = await self.thinker.run(self, partial(self._replayed, self._ledger, pages))
        if self._ledger is None:
            raise NotFoundError(f"There is no tournament {self.id}.")
        return self._ledger

    def _replayed(self, ledger: Ledger | None, pages: Sequence[str]) -> Ledger | None:
        try:
            for page in pages:
                ledger = ledger.after(page) if ledger else Ledger.open(self.id, page)
        except (RefereeError, ValueError, LookupError, TypeError):
            number = ledger.length if ledger else 0
            raise DamagedLogError(f"Entry {number} of the tournament's log cannot be read by this referee.") from None
        return ledger
