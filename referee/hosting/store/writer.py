"""The one thread that writes. It commits together whatever arrived during the last commit, to share the sync."""

import asyncio
import logging
import queue
import threading
import time
from collections.abc import Awaitable, Callable
from contextlib import suppress
from itertools import groupby
from typing import Any, TypeVar

from msgspec import Struct

from referee.hosting.errors import ClosingError, OutcomeUnknownError, RequestError, StoreFullError
from referee.hosting.store.database import ConflictError, Connection, Database, undone_on_conflict

T = TypeVar("T")

_MOST_AT_ONCE = 60
"""PostgreSQL slows down past 64 savepoints in a transaction."""

# After a crowded commit the next waits for company, as small ones would keep the event loop from its work.
_CROWD, _SECONDS_FOR_EACH, _LONGEST_PAUSE = 4, 0.0006, 0.008
_FULL = "The store's disk is full. Retry with the same request_id once there is room."
_UNKNOWN = "The store failed while committing, so the change may or may not be there. Retry with the same request_id."
_UNSTORABLE = "The store cannot hold a character of this request. Its database should have the encoding UTF8."
_log = logging.getLogger(__name__)


class _Commit(asyncio.Future[Any]):
    """A write cannot be called off, so a task that is cancelled while it waits for one goes on waiting."""

    def cancel(self, msg: object = None) -> bool:
        return False


class _Job(Struct, frozen=True):
    lock_order: str
    write: Callable[..., Any]
    future: _Commit
    item: object = None
    """If there is one, `write` takes a list of them, and can do the work of several jobs at once."""


class Writer:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._connection: Connection | None = None
        self._jobs: queue.SimpleQueue[_Job | None] = queue.SimpleQueue()
        self._is_closed = False
        self._thread = threading.Thread(target=self._work, name="referee-writer", daemon=True)
        self._thread.start()

    async def run(self, lock_order: str, write: Callable[[Connection], T]) -> T:
        """Returns once the write is on disk. Processes that lock rows in the same order cannot deadlock."""
        outcome: T = await self._submit(lock_order, write, None)
        return outcome

    def run_together(self, lock_order: str, write: Callable[[Connection, list[T]], None], item: T) -> Awaitable[None]:
        """As `run`, but the items that are waiting for the same `write` go in one call, if none of them conflicts.

        The `write` must itself leave nothing behind when it raises `ConflictError`.
        """
        return self._submit(lock_order, write, item)

    async def _submit(self, lock_order: str, write: Callable[..., Any], item: object) -> Any:
        if self._is_closed:
            raise ClosingError("The server is shutting down. Nothing was changed.")
        commit = _Commit()
        self._jobs.put(_Job(lock_order, write, commit, item))
        try:
            return await commit
        except asyncio.CancelledError:
            # The caller acts on the outcome first, and is cancelled when it next waits.
            if task := asyncio.current_task():
                task.uncancel()
                task.cancel()
            return commit.result()

    def close(self) -> None:
        self._is_closed = True
        self._jobs.put(None)
        self._thread.join()

    def _work(self) -> None:
        is_last, crowd = False, 0
        while not is_last:
            taken = [self._jobs.get()]
            if crowd >= _CROWD:
                time.sleep(min(crowd * _SECONDS_FOR_EACH, _LONGEST_PAUSE))
            while len(taken) < _MOST_AT_ONCE and not self._jobs.empty():
                taken.append(self._jobs.get())
            is_last, crowd = not all(taken), len(taken)
            if jobs := sorted(filter(None, taken), key=lambda job: job.lock_order):
                jobs[0].future.get_loop().call_soon_threadsafe(_settle, jobs, self._outcomes(jobs))
        self._disconnect()

    def _outcomes(self, jobs: list[_Job]) -> list[Any]:
        is_committing = False
        try:
            connection = self._begin()
            alike = (list(group) for _, group in groupby(jobs, key=lambda job: job.write if job.item else id(job)))
            outcomes = [outcome for group in alike for outcome in _attempt(connection, group)]
            is_committing = True
            self._database.commit(connection)
        except Exception as error:
            # Closing the connection undoes whatever was not committed.
            self._disconnect()
            # The order of the jobs covers one row each, and some also add their rules' row.
            is_worth_parting = self._database.is_deadlock(error) or (len(jobs) > 1 and self._is_one_writes(error))
            if is_worth_parting and not is_committing:
                return [self._outcomes([job])[0] for job in jobs]
            return [self._fault(error, is_committing) for _ in jobs]
        return outcomes

    def _is_one_writes(self, error: Exception) -> bool:
        return self._database.is_unstorable(error) or not isinstance(error, self._database.errors)

    def _fault(self, error: Exception, is_committing: bool) -> Exception:
        if self._database.is_unstorable(error):
            return RequestError(_UNSTORABLE)
        if self._database.is_full(error):
            return StoreFullError(_FULL)
        if is_committing:
            _log.error("commit failed", extra={"cause": self._database.cause(error)})
            return OutcomeUnknownError(_UNKNOWN)
        return self._database.unreachable(error) if isinstance(error, self._database.errors) else error

    def _begin(self) -> Connection:
        if self._connection:
            # A connection does not learn that its server has restarted until it is next used.
            with suppress(*self._database.errors):
                self._database.begin(self._connection)
                return self._connection
            self._disconnect()
        self._connection = self._database.connect()
        self._database.begin(self._connection)
        return self._connection

    def _disconnect(self) -> None:
        connection, self._connection = self._connection, None
        if connection:
            with suppress(*self._database.errors):
                connection.close()


def _attempt(connection: Connection, jobs: list[_Job]) -> list[Any]:
    write = jobs[0].write
    try:
        if jobs[0].item:
            return [write(connection, [job.item for job in jobs])] * len(jobs)
        with undone_on_conflict(connection):
            return [write(connection)]
    except ConflictError as conflict:
        return [_attempt(connection, [job])[0] for job in jobs] if len(jobs) > 1 else [conflict]


def _settle(jobs: list[_Job], outcomes: list[Any]) -> None:
    for job, outcome in zip(jobs, outcomes, strict=True):
        if isinstance(outcome, Exception):
            job.future.set_exception(outcome)
        else:
            job.future.set_result(outcome)
