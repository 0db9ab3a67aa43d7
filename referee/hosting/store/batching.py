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
    """Hands over one batch at a time, and the next once that one has been settled.

    A batch is all changes, or has none.
    """

    def __init__(self, hand_over: Callable[[list[WriteJob]], None]) -> None:
        self._hand_over = hand_over
        self._waiting: list[WriteJob] = []
        self._is_busy = self._is_closed = False

    async def submit(self, lock_order: str, write: Write) -> Any:
        """Gives the write's outcome, once it is on disk."""
        if self._is_closed:
            raise ClosingError("The server is shutting down. Nothing was changed.")
        commit = _Commit()
        self._waiting.append(WriteJob(lock_order, write, commit))
        if not self._is_busy:
            self._is_busy = True
            # Whatever else the loop has ready may bring more writes.
            commit.get_loop().call_soon(self._send_a_batch)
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
        self._send_a_batch()

    def close(self) -> None:
        """Hands over all that is waiting, and takes no more."""
        self._is_closed = True
        for job in self._waiting:
            self._hand_over([job])
        self._waiting = []

    def _send_a_batch(self) -> None:
        """Changes and other writes take turns, since changes alone may need only one statement."""
        self._is_busy = bool(self._waiting)
        if self._waiting:
            is_a_function = callable(self._waiting[0].write)
            alike = [job for job in self._waiting if callable(job.write) == is_a_function]
            others = [job for job in self._waiting if callable(job.write) != is_a_function]
            self._waiting = others + alike[MOST_AT_ONCE:]
            self._hand_over(alike[:MOST_AT_ONCE])
