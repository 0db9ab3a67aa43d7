"""The one thread that writes. It commits together whatever arrived during the last commit, to share the sync."""

import asyncio
import logging
import queue
import threading
from collections.abc import Callable
from contextlib import suppress
from typing import Any, NamedTuple, TypeVar

from referee.hosting.errors import ClosingError, OutcomeUnknownError, StoreFullError
from referee.hosting.store.database import Connection, Database

T = TypeVar("T")

_MOST_AT_ONCE = 60
"""PostgreSQL slows down past 64 savepoints in a transaction."""
_FULL = "The store's disk is full. Retry with the same request_id once there is room."
_UNKNOWN = "The store failed while committing, so the change may or may not be there. Retry with the same request_id."
_log = logging.getLogger(__name__)


class ConflictError(Exception):
    """Another write got there first. This one is undone, and those committed with it are not."""


class _Job(NamedTuple):
    lock_order: str
    write: Callable[[Connection], Any]
    future: asyncio.Future[Any]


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
        if self._is_closed:
            raise ClosingError("The server is shutting down. Nothing was changed.")
        future: asyncio.Future[T] = asyncio.get_running_loop().create_future()
        self._jobs.put(_Job(lock_order, write, future))
        return await future

    def close(self) -> None:
        self._is_closed = True
        self._jobs.put(None)
        self._thread.join()

    def _work(self) -> None:
        is_last = False
        while not is_last:
            taken = [self._jobs.get()]
            while len(taken) < _MOST_AT_ONCE and not self._jobs.empty():
                taken.append(self._jobs.get())
            is_last = None in taken
            if jobs := sorted(filter(None, taken), key=lambda job: job.lock_order):
                jobs[0].future.get_loop().call_soon_threadsafe(_settle, jobs, self._outcomes(jobs))
        self._disconnect()

    def _outcomes(self, jobs: list[_Job]) -> list[Any]:
        is_committing = False
        try:
            connection = self._begin()
            outcomes = [_attempt(connection, job) for job in jobs]
            is_committing = True
            self._database.commit(connection)
        except Exception as error:
            # Closing the connection undoes whatever was not committed.
            self._disconnect()
            return [self._fault(error, is_committing) for _ in jobs]
        return outcomes

    def _fault(self, error: Exception, is_committing: bool) -> Exception:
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


def _attempt(connection: Connection, job: _Job) -> Any:
    connection.execute("SAVEPOINT job")
    try:
        outcome = job.write(connection)
    except ConflictError as conflict:
        connection.execute("ROLLBACK TO SAVEPOINT job")
        outcome = conflict
    connection.execute("RELEASE SAVEPOINT job")
    return outcome


def _settle(jobs: list[_Job], outcomes: list[Any]) -> None:
    for job, outcome in zip(jobs, outcomes, strict=True):
        if job.future.cancelled():
            continue
        if isinstance(outcome, Exception):
            job.future.set_exception(outcome)
        else:
            job.future.set_result(outcome)
