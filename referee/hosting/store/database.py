"""What the store needs of a database. Apart from `append`, the SQL is the same for all of them."""

import threading
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any, Protocol

from referee.hosting.errors import StoreError
from referee.hosting.store.rows import Change


class ConflictError(Exception):
    """Another write got there first. This one is undone, and those committed with it are not."""


class Cursor(Protocol):
    @property
    def rowcount(self) -> int: ...

    def fetchall(self) -> list[Any]: ...


class Connection(Protocol):
    """It commits each statement by itself, unless a transaction has been begun. Parameters are written "?"."""

    def execute(self, sql: str, parameters: Sequence[Any] = ..., /) -> Cursor: ...

    def commit(self) -> None: ...

    def close(self) -> None: ...


class Database(ABC):
    is_shared: bool
    """Whether other processes may be serving the same games."""
    appends_in_one_statement = False
    """Whether `append` can do without a transaction, and is then on disk when it returns."""
    errors: tuple[type[Exception], ...]

    @abstractmethod
    def connect(self) -> Connection: ...

    @abstractmethod
    def begin(self, connection: Connection) -> None: ...

    def commit(self, connection: Connection) -> None:
        """Returns only once the transaction is on disk."""
        connection.commit()

    @abstractmethod
    def append(self, connection: Connection, changes: list[Change]) -> None:
        """Keeps them all, or none and raises `ConflictError`.

        It takes as few statements as it can, since the writer has to wait for the interpreter after each one.
        """

    @abstractmethod
    def lock_schema(self, connection: Connection) -> None:
        """Keeps any other process from migrating until the transaction ends."""

    @abstractmethod
    def table_names(self, connection: Connection) -> set[str]: ...

    @abstractmethod
    def now(self, connection: Connection) -> float:
        """The time by one clock that every process shares."""

    @abstractmethod
    def is_full(self, error: Exception) -> bool: ...

    @abstractmethod
    def cause(self, error: Exception) -> str:
        """A few words for a client, with no data, address or path in them."""

    @abstractmethod
    def back_up(self, path: Path) -> None:
        """Writes the store as it is at one moment to an empty file, without holding up any server."""

    def is_unstorable(self, error: Exception) -> bool:
        """Whether the fault is in the text of one write."""
        return False

    def is_deadlock(self, error: Exception) -> bool:
        """Whether the transaction was undone so that another could go on."""
        return False

    def adapt_schema(self, connection: Connection) -> None:  # noqa: B027
        """Does what only this kind of database needs, in the transaction of a migration."""

    def listen(self, hint: Callable[[str], None], stop: threading.Event) -> None:  # noqa: B027
        """Passes on the ids of games that other processes append to, until told to stop. Some may be lost."""

    def close(self) -> None:  # noqa: B027
        """Gives up whatever was taken on opening."""

    def unreachable(self, error: Exception) -> StoreError:
        return StoreError(f"The store cannot be used ({self.cause(error)}). Nothing was changed; try again later.")


@contextmanager
def undone_on_conflict(connection: Connection) -> Iterator[None]:
    connection.execute("SAVEPOINT job")
    try:
        yield
    except ConflictError:
        connection.execute("ROLLBACK TO SAVEPOINT job")
        connection.execute("RELEASE SAVEPOINT job")
        raise
    connection.execute("RELEASE SAVEPOINT job")


def insert(connection: Connection, table: str, *rows: Sequence[Any]) -> None:
    sql = f"INSERT INTO {table} VALUES {placeholders(len(rows[0]), len(rows))} ON CONFLICT DO NOTHING"
    if connection.execute(sql, [value for row in rows for value in row]).rowcount < len(rows):
        raise ConflictError


def placeholders(width: int, count: int = 1) -> str:
    return ", ".join([f"({', '.join('?' * width)})"] * count)
