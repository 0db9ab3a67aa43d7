"""One game in memory: its latest committed game, and the one way to change it."""

import asyncio
import time
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager
from functools import partial

from referee.hosting.errors import NotFoundError, StoreError
from referee.hosting.executors import GameScheduler
from referee.hosting.games.decisions import Decision
from referee.hosting.games.entries import GameEntry, Stamp, write_entry
from referee.hosting.games.hosted_game import HostedGame, Phase
from referee.hosting.games.loading import first_hosted_game, read_log, replayed
from referee.hosting.log_session import LogSession
from referee.hosting.retries import Reply, Request, RequestIndex
from referee.hosting.service_time import ServiceTime
from referee.hosting.store.database import ConflictError
from referee.hosting.store.rows import SET_ASIDE, GameRow, LogEnd, Receipt
from referee.hosting.store.store import Store

Decide = Callable[[HostedGame, Stamp], Decision]

_ENTRIES_AT_A_TIME = 20
"""Replayed in one piece of work, so that a long game is not mistaken for a costly one."""


def line_of(game_id: str, before: HostedGame | None, entry: GameEntry, hosted: HostedGame) -> GameRow:
    text = write_entry(entry, hosted.stamp, hosted.outcomes_since(before))
    phase = SET_ASIDE if hosted.stalled and hosted.phase is Phase.PLAYING else hosted.phase
    return GameRow(game_id, hosted.length - 1, text, phase, hosted.sequence, hosted.stamp.time, hosted.due)


class GameSession(LogSession[HostedGame]):
    def __init__(
        self,
        game_id: str,
        store: Store,
        clock: ServiceTime,
        scheduler: GameScheduler,
        sessions: dict[str, "GameSession"],
    ) -> None:
        super().__init__("game", store)
        self.id = game_id
        self.scheduler = scheduler
        self.visitors = 0
        self.watchers = 0
        self.last_visit = time.monotonic()
        self.may_be_behind = True
        """Whether the store may have entries that the game lacks."""
        self._next_change: asyncio.Event | None = None
        self._answered = RequestIndex()
        """It covers every entry that `hosted` does."""
        self._clock, self._sessions = clock, sessions

    def __enter__(self) -> "GameSession":
        self.visitors += 1
        return self

    def __exit__(self, *error: object) -> None:
        self.visitors, self.last_visit = self.visitors - 1, time.monotonic()
        if self.hosted is None and not self.visitors:
            del self._sessions[self.id]

    @property
    def at_hand(self) -> HostedGame | None:
        """The game, if the store can have nothing newer."""
        return None if self.may_be_behind or self._store.is_shared else self.hosted

    async def current(self) -> HostedGame:
        """The game, with everything that any process had acknowledged when this was called."""
        if hosted := self.at_hand:
            return hosted
        async with self._lock:
            return await self._catch_up()

    def change(self, decide: Decide, request: Request | None = None) -> Awaitable[Reply]:
        """Decides, commits, and only then shows the new game."""
        return self._commit(partial(self._attempt, decide, request), request)

    @contextmanager
    def watched(self) -> Iterator[None]:
        self.watchers += 1
        try:
            yield
        finally:
            self.watchers -= 1

    def show(self, hosted: HostedGame) -> None:
        self.hosted, self.may_be_behind = hosted, False
        self.wake()

    def next_change(self) -> asyncio.Event:
        """An event that is set when the game next changes. It is made on demand, as most games have no watcher."""
        self._next_change = self._next_change or asyncio.Event()
        return self._next_change

    def wake(self) -> None:
        if self._next_change:
            self._next_change.set()
            self._next_change = None

    async def _attempt(self, decide: Decide, request: Request | None) -> Reply:
        before = self.hosted if self.hosted and not self.may_be_behind else await self._catch_up()
        if request and (kept := await self._logged_receipt(request)):
            return request.answer_in(kept)
        work = partial(decide, before, self._clock.stamp())
        if request and request.is_brief:
            decision = await self.scheduler.run_briefly(self, work)
        else:
            decision = await self.scheduler.run(self, work, not request and before.bot_to_act is not None)
        hosted, entry, answer = decision.hosted, decision.entry, decision.answer
        line = line_of(self.id, before, entry, hosted) if entry else None
        if request and entry is None and hosted.phase is Phase.OVER:
            # A finished game would keep these for ever. The request may still be a repeat of one that it did keep.
            return await request.first_answer(self._store) or answer
        receipt = request.receipt(answer) if request and not decision.error else None
        if line or receipt:
            try:
                await self._store.append(line or LogEnd(self.id, before.length), receipt)
            except (StoreError, ConflictError):
                self.may_be_behind = True
                raise
        if line:
            if receipt:
                self._answered.add(receipt.request, line.number)
            self.show(hosted)
        if decision.error:
            raise decision.error
        return answer

    async def _logged_receipt(self, request: Request) -> Receipt | None:
        """None too if the store has been restored from a backup that lacks it."""
        number = self._answered.entry_of(request.key) if request.is_repeatable else None
        return None if number is None else await self._store.receipt_of_entry(self.id, number, request.key)

    async def _catch_up(self) -> HostedGame:
        if hosted := self.at_hand:
            return hosted
        hosted = self.hosted
        start = hosted.length if hosted else 0
        texts = await self._store.entries(self.id, start)
        entries = await self.scheduler.run(self, partial(read_log, texts, start)) if texts else []
        for key, number in await self._store.requests(self.id, start) if texts else ():
            self._answered.add(key, number)
        if hosted is None:
            if not entries:
                self.wake()  # It has been deleted, which its streams should learn.
                raise NotFoundError(f"There is no game {self.id}.")
            rules = await self._store.rules_of(self.id)
            hosted = await self.scheduler.run(self, partial(first_hosted_game, rules, entries.pop(0)))
        for start in range(0, len(entries), _ENTRIES_AT_A_TIME):
            hosted = await self.scheduler.run(
                self, partial(replayed, hosted, entries[start : start + _ENTRIES_AT_A_TIME])
            )
        self.may_be_behind = False
        if hosted is not self.hosted:
            self.show(hosted)
        return hosted
