"""A PostgreSQL database, served by any number of processes."""

import os
import secrets
import subprocess
import threading
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

import psycopg
from psycopg.conninfo import conninfo_to_dict, make_conninfo

from referee.hosting.errors import StoreError
from referee.hosting.store.database import (
    ConflictError,
    Connection,
    Cursor,
    Database,
    insert,
    placeholders,
    undone_on_conflict,
)
from referee.hosting.store.rows import Change, GameRow, entry_row

_CHANNEL = "referee_games"
_SCHEMA_LOCK = int.from_bytes(b"referee")

# So that a network that goes silent is an error within seconds. The URL may set others.
_TIMEOUTS = {
    "connect_timeout": "5",
    "keepalives_idle": "5",
    "keepalives_interval": "2",
    "keepalives_count": "3",
    "tcp_user_timeout": "10000",
}
# From a SQL_ASCII database the driver would otherwise give bytes.
_ENCODING = {"client_encoding": "UTF8"}
_WITHOUT_IDENTITY = """
    SELECT relname FROM pg_class WHERE oid IN ('service_time'::regclass, 'referee_schema'::regclass)
    AND relreplident = 'd' AND pg_has_role(relowner, 'USAGE')
"""
_SETTINGS = """
    SELECT set_config('statement_timeout', '30s', false),
           set_config('idle_in_transaction_session_timeout', '10s', false),
           CASE current_setting('synchronous_commit') WHEN 'off' THEN set_config('synchronous_commit', 'on', false) END
"""
# In the order of their ids, which one statement that updates them all would not keep to.
_LOCK_GAMES = 'SELECT id, length FROM games WHERE id = ANY(?) ORDER BY id COLLATE "C" FOR NO KEY UPDATE'
_MOVE_ON = """
    UPDATE games SET length = length + 1, phase = column2, sequence = column3, changed = column4,
        due = CAST(column5 AS DOUBLE PRECISION)
    FROM (VALUES {}) AS line WHERE id = column1
"""


class _Connection:
    def __init__(self, connection: psycopg.Connection[Any]) -> None:
        self._connection = connection

    def execute(self, sql: str, parameters: Sequence[Any] = (), /) -> Cursor:
        return self._connection.execute(sql.replace("?", "%s"), parameters or None)

    def commit(self) -> None:
        self._connection.execute("COMMIT")

    def close(self) -> None:
        self._connection.close()


class Postgres(Database):
    is_shared = True
    errors = (psycopg.Error,)

    def __init__(self, url: str) -> None:
        try:
            self._parameters: dict[str, Any] = {**_TIMEOUTS, **conninfo_to_dict(url), **_ENCODING}
        except psycopg.Error:
            # The driver's message may quote the password.
            raise StoreError("The store's URL is not of the form postgresql://USER@HOST:PORT/DATABASE.") from None
        self._name = secrets.token_hex(8)
        try:
            self._open().close()
        except psycopg.Error as error:
            raise StoreError(f"The store cannot be opened: {' '.join(str(error).split())}") from None

    def connect(self) -> Connection:
        return _Connection(self._open())

    def begin(self, connection: Connection) -> None:
        # An update that waited for another's lock must see that one's result, and find that it came second.
        connection.execute("BEGIN ISOLATION LEVEL READ COMMITTED")

    def lock_schema(self, connection: Connection) -> None:
        connection.execute("SELECT pg_advisory_xact_lock(?)", [_SCHEMA_LOCK])

    def table_names(self, connection: Connection) -> set[str]:
        rows = connection.execute("SELECT tablename FROM pg_tables WHERE schemaname = current_schema()").fetchall()
        return {name for (name,) in rows}

    def now(self, connection: Connection) -> float:
        return float(connection.execute("SELECT extract(epoch FROM clock_timestamp())").fetchall()[0][0])

    def adapt_schema(self, connection: Connection) -> None:
        """A table that has no key cannot be updated once it is published, unless its whole row identifies it."""
        for (table,) in connection.execute(_WITHOUT_IDENTITY).fetchall():
            connection.execute(f"ALTER TABLE {table} REPLICA IDENTITY FULL")

    def back_up(self, path: Path) -> None:
        # Other users can read a command line.
        public = {key: value for key, value in self._parameters.items() if key != "password"}
        secret = {"PGPASSWORD": self._parameters["password"]} if "password" in self._parameters else {}
        command = ["pg_dump", "--format=custom", "--file", str(path), "--dbname", make_conninfo(**public)]
        try:
            subprocess.run(command, env=os.environ | secret, capture_output=True, text=True, check=True)
        except FileNotFoundError:
            raise StoreError("Backing up PostgreSQL needs its pg_dump on the PATH.") from None
        except subprocess.CalledProcessError as error:
            raise StoreError(" ".join(error.stderr.split())) from None

    def is_unstorable(self, error: Exception) -> bool:
        return isinstance(error, psycopg.DataError)

    def is_deadlock(self, error: Exception) -> bool:
        return isinstance(error, psycopg.errors.DeadlockDetected)

    def is_full(self, error: Exception) -> bool:
        return isinstance(error, psycopg.errors.DiskFull)

    def cause(self, error: Exception) -> str:
        return f"PostgreSQL: {type(error).__name__}" if getattr(error, "sqlstate", None) else "no connection"

    def append(self, connection: Connection, changes: list[Change]) -> None:
        with undone_on_conflict(connection):
            _lock_unless_overtaken(connection, changes)
            if logged := [(line, receipt) for line, receipt in changes if isinstance(line, GameRow)]:
                figures = [figure for line, _ in logged for figure in (line.game, *line[3:])]
                connection.execute(_MOVE_ON.format(placeholders(5, len(logged))), figures)
                insert(connection, "entries", *(entry_row(*change) for change in logged))
                self.announce(connection, [line.game for line, _ in logged])
            if receipts := [receipt for line, receipt in changes if receipt and not isinstance(line, GameRow)]:
                insert(connection, "receipts", *receipts)

    def announce(self, connection: Connection, game_ids: list[str]) -> None:
        """Tells the other processes, if the transaction commits, that these games have changed."""
        notices = [f"{self._name} {game_id}" for game_id in game_ids]
        connection.execute("SELECT pg_notify(?, notice) FROM unnest(?::text[]) AS notice", [_CHANNEL, notices])

    def listen(self, hint: Callable[[str], None], stop: threading.Event) -> None:
        while not stop.is_set():
            try:
                with self._open() as connection:
                    connection.execute(f"LISTEN {_CHANNEL}")
                    while not stop.is_set():
                        for notice in connection.notifies(timeout=0.25):
                            sender, _, game_id = notice.payload.partition(" ")
                            if sender != self._name:
                                hint(game_id)
            except psycopg.Error:
                stop.wait(1)

    def _open(self) -> psycopg.Connection[Any]:
        connection = psycopg.connect(autocommit=True, **self._parameters)
        try:
            connection.execute(_SETTINGS)
        except psycopg.Error:
            connection.close()
            raise
        return connection


def _lock_unless_overtaken(connection: Connection, changes: list[Change]) -> None:
    """Whoever answers a game's request holds the game's lock, so the receipts are looked for after it is taken."""
    lengths = dict(connection.execute(_LOCK_GAMES, [[line.game for line, _ in changes]]).fetchall())
    # A game's second change in one batch is overtaken by its first.
    if any(lengths.pop(line.game, None) != line.number for line, _ in changes):
        raise ConflictError
    requests = [receipt.request for _, receipt in changes if receipt]
    if requests and connection.execute("SELECT 1 FROM receipts WHERE request = ANY(?)", [requests]).fetchall():
        raise ConflictError
