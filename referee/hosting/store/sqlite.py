"""A SQLite file, served by one process."""

import os
import sqlite3
import time
from contextlib import closing
from pathlib import Path

from referee.errors import Place
from referee.hosting.errors import StoreError
from referee.hosting.store.database import ConflictError, Connection, Database, placeholders
from referee.hosting.store.rows import NO_RECEIPT, Change, GameRow, Receipt

_SETTINGS = (
    # In WAL mode only FULL syncs at every commit, and on macOS only fullfsync reaches the disk.
    "synchronous = FULL",
    "fullfsync = ON",
    "foreign_keys = ON",
    # A savepoint's journal is of no use after a crash, and would otherwise spill into a file.
    "temp_store = MEMORY",
    # Busy games write the same pages again and again, so fewer checkpoints copy less.
    "wal_autocheckpoint = 8000",
)
_COLUMNS = (*GameRow._fields, *Receipt._fields)
# Inserting into this view does all that a change needs in one statement. It is the connection's, and not in the file.
_APPENDED = f"""
    CREATE TEMP VIEW appended AS SELECT {", ".join(f"NULL AS {name}" for name in _COLUMNS)};
    CREATE TEMP TRIGGER appending INSTEAD OF INSERT ON appended BEGIN
        SELECT RAISE(ABORT, 'another write came first')
            WHERE NOT EXISTS (SELECT 1 FROM games WHERE id = NEW.game AND length = NEW.number)
            OR EXISTS (SELECT 1 FROM receipts WHERE request = NEW.request);
        UPDATE games SET length = length + 1, phase = NEW.phase, sequence = NEW.sequence, changed = NEW.time,
            due = NEW.due WHERE id = NEW.game AND NEW.entry IS NOT NULL;
        INSERT INTO entries SELECT NEW.game, NEW.number, NEW.entry, NEW.request, NEW.fingerprint, NEW.answer
            WHERE NEW.entry IS NOT NULL;
        INSERT INTO receipts SELECT NEW.request, NEW.fingerprint, NEW.answer WHERE NEW.entry IS NULL;
    END
"""


class Sqlite(Database):
    is_shared = False
    appends_in_one_statement = True
    errors = (sqlite3.Error,)

    def __init__(self, path: Path, *, serving: bool) -> None:
        if sqlite3.sqlite_version_info < (3, 24):
            raise StoreError(f"SQLite 3.24 or later is needed, and this Python has {sqlite3.sqlite_version}.")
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
            # The journal's mode stays with the file, which may turn out to be no store at all.
            for setting in ("journal_mode = WAL", *_SETTINGS) if self._claim else _SETTINGS:
                connection.execute(f"PRAGMA {setting}")
            connection.executescript(_APPENDED)
        except sqlite3.Error:
            connection.close()
            raise
        return connection

    def begin(self, connection: Connection) -> None:
        self._check_file()
        assert isinstance(connection, sqlite3.Connection)
        # This gives up the interpreter once, where `execute` would have to wait for it four times.
        connection.executescript("BEGIN IMMEDIATE")

    def append(self, connection: Connection, changes: list[Change]) -> None:
        values: list[object] = []
        for line, receipt in changes:
            values += line + (None,) * (len(GameRow._fields) - len(line)) + (receipt or NO_RECEIPT)
        try:
            connection.execute(f"INSERT INTO appended VALUES {placeholders(len(_COLUMNS), len(changes))}", values)
        except sqlite3.IntegrityError:
            raise ConflictError from None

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

    def back_up(self, path: Path) -> None:
        uri = f"{self._path.as_uri()}?mode=rw"
        with closing(sqlite3.connect(uri, uri=True)) as source, closing(sqlite3.connect(path)) as copy:
            source.backup(copy)

    def close(self) -> None:
        if self._claim:
            self._claim.close()

    def _check_file(self) -> None:
        """SQLite would go on writing to a file that has been deleted, and every move would be lost.

        Only a transaction checks this. The heartbeat makes four a second.
        """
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
