"""The games that are in memory, and the work on them that must outlive a caller."""

import asyncio
import logging
import re
import time
from collections.abc import Coroutine
from typing import Any, TypeVar

from referee.errors import quoted
from referee.hosting.errors import NotFoundError, SetAsideError, StoreError
from referee.hosting.executors import Executors, GameScheduler
from referee.hosting.games.decisions import unprompted
from referee.hosting.games.hosted_game import HostedGame
from referee.hosting.games.session import Decide, GameSession
from referee.hosting.retries import Reply, Request
from referee.hosting.service_time import ServiceTime
from referee.hosting.store.store import Store

T = TypeVar("T")

_GAME_ID = re.compile(r"[0-9a-f]{32}")
_SECONDS_AFTER_A_FAULT = 60
_log = logging.getLogger(__name__)


class SessionCache:
    def __init__(self, store: Store, clock: ServiceTime, executors: Executors) -> None:
        self.by_id: dict[str, GameSession] = {}
        self.is_closing = False
        self.set_aside = 0
        """How many games of the store were waiting for their directors, at the last count."""
        self._store, self._clock, self._executors = store, clock, executors
        self._tasks: set[asyncio.Task[Any]] = set()
        self._attended: set[str] = set()

    def visit(self, game_id: str) -> GameSession:
        """The game's session, for a `with` statement, during which it stays in memory."""
        session = self.by_id.get(game_id)
        if session is None:
            if not _GAME_ID.fullmatch(game_id):
                raise NotFoundError(f"There is no game {quoted(game_id)}.")
            session = self.by_id[game_id] = GameSession(
                game_id, self._store, self._clock, GameScheduler(self._executors), self.by_id
            )
        return session

    def at_hand(self, game_id: str) -> HostedGame | None:
        """The game, if it is in memory and known to be up to date."""
        session = self.by_id.get(game_id)
        return session.at_hand if session else None

    async def change(self, game_id: str, decide: Decide, request: Request | None) -> Reply:
        with self.visit(game_id) as session:
            try:
                answer = await session.change(decide, request)
            except SetAsideError:
                self._note_set_aside(game_id)
                raise
            if session.hosted and session.hosted.bot_to_act is not None:
                self.attend(game_id)
            return answer

    async def see_through(self, work: Coroutine[Any, Any, T]) -> T:
        """Finishes work of several commits, even if its caller hangs up."""
        return await asyncio.shield(self._start(work))

    def attend(self, game_id: str) -> None:
        """Makes any bots' moves and time-outs that are due, in the background."""
        if game_id not in self._attended and not self.is_closing:
            self._attended.add(game_id)
            self._start(self._attend(game_id))

    def refresh(self, game_id: str) -> None:
        """Reads a watched game's log in the background, on a hint that it has grown."""
        if (session := self.by_id.get(game_id)) and session.watchers and not self.is_closing:
            self._start(self._refresh(game_id))

    def evict(self, idle_seconds: float) -> None:
        oldest = time.monotonic() - idle_seconds
        for session in [
            session for session in self.by_id.values() if not session.visitors and session.last_visit <= oldest
        ]:
            del self.by_id[session.id]

    def dismiss(self) -> None:
        """Ends every stream, and starts nothing new in the background."""
        self.is_closing = True
        for session in self.by_id.values():
            session.wake()

    async def drain(self) -> None:
        while self._tasks:
            await asyncio.wait(self._tasks)

    def _note_set_aside(self, game_id: str) -> None:
        _log.warning("game set aside", extra={"game": game_id})

    def _start(self, work: Coroutine[Any, Any, T]) -> asyncio.Task[T]:
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._forget)
        return task

    def _forget(self, task: asyncio.Task[Any]) -> None:
        self._tasks.discard(task)
        if not task.cancelled():
            task.exception()  # Otherwise asyncio reports one that a departed caller never read.

    async def _refresh(self, game_id: str) -> None:
        with self.visit(game_id) as session:
            await session.current()

    async def _attend(self, game_id: str) -> None:
        try:
            with self.visit(game_id) as session:
                await session.current()
                while not self.is_closing and (await session.change(unprompted))["acted"]:
                    if session.hosted and session.hosted.stalled:
                        self._note_set_aside(game_id)
        except StoreError:
            pass  # The game is still due, so it is tried again once the store is back.
        except Exception:
            _log.exception("game cannot go on", extra={"game": game_id})
            await self._store.postpone(game_id, self._clock.stamp().service_time + _SECONDS_AFTER_A_FAULT)
        finally:
            self._attended.discard(game_id)
