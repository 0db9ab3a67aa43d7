"""A SQLite file, served by one process."""

import os
import sqlite3
import time
from pathlib import Path

from referee.errors import Place
from referee.hosting.errors import StoreError
from referee.hosting.store.database import Connection, Database

_SETTINGS = (
    "journal_mode = WAL",
    # In WAL mode only FULL syncs at every commit, and on macOS only fullfsync reaches the disk.
    "synchronous = FULL",
    "fullfsync = ON",
    "foreign_keys = ON",
    # A savepoint's journal is of no use after a crash, and would otherwise spill into a file.
    "temp_store = MEMORY",
    # Busy games write the same pages again and again, so fewer checkpoints copy less.
    "wal_autocheckpoint = 8000",
)


class Sqlite(Database):
    is_shared = False
    errors = (sqlite3.Error,)

    def __init__(self, path: Path, *, serving: bool) -> None:
        if sqlite3.sqlite_version_info < (3, 33):
            raise StoreError(f"SQLite 3.33 or later is needed, and this Python has {sqlite3.sqlite_version}.")
        self._path = path.resolve()
        self._claim: sqlite3.Connection | None = None
        try:
            if serving and not self._path.exists():
                # It will hold the seeds of games in play. SQLite gives its other files the same permissions.
                self._path.touch(0o600)
            self._identity = self._path.stat()
        except OSError as error:
            raise StoreError(f"The store cannot be opened: {error.strerror}.", Place(str(path))) from None
        if serving:
            self._claim = _claimed(self._path)

    def connect(self) -> Connection:
        self._check_file()
        uri = f"{self._path.as_uri()}?mode=rw"
        connection = sqlite3.connect(uri, uri=True, isolation_level=None, check_same_thread=False)
        try:
            for setting in _SETTINGS:
                connection.execute(f"PRAGMA {setting}")
        except sqlite3.Error:
            connection.close()
            raise
        return connection

    def begin(self, connection: Connection) -> None:
        self._check_file()
        connection.execute("BEGIN IMMEDIATE")

    def lock_schema(self, connection: Connection) -> None:
        """The transaction already has the whole file."""

    def table_names(self, connection: Connection) -> set[str]:
        return {
            name for (name,) in connection.execute("SELECT name FROM sqlite_master WHERE type = 'table'").fetchall()
        }

    def now(self, connection: Connection) -> float:
        return time.time()

    def is_full(self, error: Exception) -> bool:
        return getattr(error, "sqlite_errorcode", None) == sqlite3.SQLITE_FULL

    def cause(self, error: Exception) -> str:
        return str(error)

    def close(self) -> None:
        if self._claim:
            self._claim.close()

    def _check_file(self) -> None:
        """SQLite would go on writing to a file that has been deleted, and every move would be lost."""
        try:
            is_same = os.path.samestat(self._path.stat(), self._identity)
        except OSError:
            is_same = False
        if not is_same:
            raise sqlite3.OperationalError("its file has been removed or replaced")


def _claimed(path: Path) -> sqlite3.Connection:
    """Locks a file beside the store. SQLite's locks work on every platform, and die with the process."""
    claim = None
    try:
        claim = sqlite3.connect(f"{path}-lock", timeout=0, isolation_level=None, check_same_thread=False)
        claim.execute("PRAGMA journal_mode = OFF")
        claim.execute("BEGIN EXCLUSIVE")
    except sqlite3.Error as error:
        if claim:
            claim.close()
        is_taken = error.sqlite_errorcode == sqlite3.SQLITE_BUSY
        message = "Another referee is serving this store. For several, use PostgreSQL."
        raise StoreError(message if is_taken else f"The store cannot be locked: {error}.", Place(str(path))) from None
    return claim
