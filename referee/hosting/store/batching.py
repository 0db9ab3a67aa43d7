"""Gathers writes into batches, so that several share one sync.

This is done on the event loop, because a thread can wait milliseconds for the interpreter while the loop is busy.
"""

import asyncio
from collections.abc import Callable
from typing import Any

from msgspec import Struct

from referee.hosting.errors import ClosingError
from referee.hosting.store.database import Connection
from referee.hosting.store.rows import Change

MOST_AT_ONCE = 60
"""PostgreSQL slows down past 64 savepoints in a transaction."""

# After a crowded commit the next waits for company, as small ones would keep the event loop from its work.
CROWD, ENOUGH = 4, 40
_SECONDS_FOR_EACH, _LONGEST_PAUSE = 0.0006, 0.016

Write = Change | Callable[[Connection], Any]


class _Commit(asyncio.Future[Any]):
    """A write cannot be called off, so a task that is cancelled while it waits for one goes on waiting."""

    def cancel(self, msg: object = None) -> bool:
        return False


class WriteJob(Struct, frozen=True):
    lock_order: str
    """Processes that lock rows in the same order cannot deadlock."""
    write: Write
    future: _Commit


class Batcher:
    """Hands over one batch at a time, and the next once that one has been settled."""

    def __init__(self, hand_over: Callable[[list[WriteJob]], None]) -> None:
        self._hand_over = hand_over
        self._waiting: list[WriteJob] = []
        self._pause: asyncio.TimerHandle | None = None
        self._is_busy = self._is_closed = self._has_slow_writes = False

    async def submit(self, lock_order: str, write: Write) -> Any:
        """Gives the write's outcome, once it is on disk."""
        if self._is_closed:
            raise ClosingError("The server is shutting down. Nothing was changed.")
        commit = _Commit()
        self._waiting.append(WriteJob(lock_order, write, commit))
        self._has_slow_writes |= callable(write)
        self._send_what_is_ready()
        try:
            return await commit
        except asyncio.CancelledError:
            # The caller acts on the outcome first, and is cancelled when it next waits.
            if task := asyncio.current_task():
                task.uncancel()
                task.cancel()
            return commit.result()

    def settle(self, jobs: list[WriteJob], outcomes: list[Any]) -> None:
        for job, outcome in zip(jobs, outcomes, strict=True):
            if isinstance(outcome, Exception):
                job.future.set_exception(outcome)
            else:
                job.future.set_result(outcome)
        self._is_busy = False
        self._send_what_is_ready()

    def close(self) -> None:
        """Hands over all that is waiting, and takes no more."""
        self._is_closed = True
        for job in self._waiting:
            self._hand_over([job])
        self._waiting = []

    def _send_what_is_ready(self) -> None:
        if self._is_busy or not self._waiting:
            return
        if not self._pause or len(self._waiting) >= ENOUGH:
            batch, self._waiting = self._waiting[:MOST_AT_ONCE], self._waiting[MOST_AT_ONCE:]
            self._pause_after(len(batch))
        elif self._has_slow_writes:
            # These take several statements, so they go while the changes gather, and do not hold up their batch.
            batch = [job for job in self._waiting if callable(job.write)]
            self._waiting = [job for job in self._waiting if not callable(job.write)]
        else:
            return
        self._is_busy, self._has_slow_writes = True, any(callable(job.write) for job in self._waiting)
        self._hand_over(batch)

    def _pause_after(self, size: int) -> None:
        if self._pause:
            self._pause.cancel()
        seconds = min(size * _SECONDS_FOR_EACH, _LONGEST_PAUSE)
        self._pause = asyncio.get_running_loop().call_later(seconds, self._end_pause) if size >= CROWD else None

    def _end_pause(self) -> None:
        self._pause = None
        self._send_what_is_ready()
