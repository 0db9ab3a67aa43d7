"""The one thread that writes. It commits each batch whole, and makes a write that is at fault fail alone."""

import logging
import queue
import threading
from collections.abc import Awaitable, Callable
from contextlib import suppress
from operator import attrgetter
from typing import Any, TypeVar

from referee.hosting.errors import OutcomeUnknownError, RequestError, StoreFullError
from referee.hosting.store.batching import Batcher, WriteJob
from referee.hosting.store.database import ConflictError, Connection, Database, undone_on_conflict
from referee.hosting.store.rows import Change

T = TypeVar("T")

_FULL = "The store's disk is full. Retry with the same request_id once there is room."
_UNKNOWN = "The store failed while committing, so the change may or may not be there. Retry with the same request_id."
_UNSTORABLE = "The store cannot hold a character of this request. Its database should have the encoding UTF8."
_log = logging.getLogger(__name__)


class Writer:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._connection: Connection | None = None
        self._batches: queue.SimpleQueue[list[WriteJob]] = queue.SimpleQueue()
        self._batcher = Batcher(self._batches.put)
        self._thread = threading.Thread(target=self._work, name="referee-writer", daemon=True)
        self._thread.start()

    def run(self, lock_order: str, write: Callable[[Connection], T]) -> Awaitable[T]:
        """Returns once the write is on disk."""
        return self._batcher.submit(lock_order, write)

    def append(self, lock_order: str, change: Change) -> Awaitable[None]:
        """As `run`, but the changes of a batch go in together, if none of them conflicts."""
        return self._batcher.submit(lock_order, change)

    def close(self) -> None:
        self._batcher.close()
        self._batches.put([])
        self._thread.join()

    def _work(self) -> None:
        while jobs := self._batches.get():
            jobs.sort(key=attrgetter("lock_order"))
            outcomes = self._in_one_statement(jobs) or self._in_a_transaction(jobs)
            jobs[0].future.get_loop().call_soon_threadsafe(self._batcher.settle, jobs, outcomes)
        self._disconnect()

    def _in_one_statement(self, jobs: list[WriteJob]) -> list[Any] | None:
        """The outcomes, or None if nothing was written and the jobs need a transaction.

        Each statement waits for the interpreter several times, which on a busy server takes longer than the sync.
        A lone write is a sign of a quiet server, and a transaction can say better how it failed.
        """
        changes = _changes(jobs)
        if not (self._connection and self._database.appends_in_one_statement and len(changes) > 1):
            return None
        try:
            self._database.append(self._connection, changes)
        except self._database.errors as error:
            self._disconnect()
            return [self._fault(error, is_committing=True) for _ in jobs]
        except Exception:
            return None
        return [None] * len(jobs)

    def _in_a_transaction(self, jobs: list[WriteJob]) -> list[Any]:
        is_committing = False
        try:
            connection = self._begin()
            groups = [[job] for job in jobs] if callable(jobs[0].write) else [jobs]
            outcomes = [outcome for group in groups for outcome in self._attempt(connection, group)]
            is_committing = True
            self._database.commit(connection)
        except Exception as error:
            # Closing the connection undoes whatever was not committed.
            self._disconnect()
            # The order of the jobs covers one row each, and some also add their rules' row.
            is_worth_parting = self._database.is_deadlock(error) or (len(jobs) > 1 and self._is_one_writes(error))
            if is_worth_parting and not is_committing:
                return [self._in_a_transaction([job])[0] for job in jobs]
            return [self._fault(error, is_committing) for _ in jobs]
        return outcomes

    def _attempt(self, connection: Connection, jobs: list[WriteJob]) -> list[Any]:
        """The jobs are some changes, or one write of another kind."""
        try:
            if callable(write := jobs[0].write):
                with undone_on_conflict(connection):
                    return [write(connection)]
            self._database.append(connection, _changes(jobs))
        except ConflictError as conflict:
            return [self._attempt(connection, [job])[0] for job in jobs] if len(jobs) > 1 else [conflict]
        return [None] * len(jobs)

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


def _changes(jobs: list[WriteJob]) -> list[Change]:
    return [job.write for job in jobs if not callable(job.write)]
