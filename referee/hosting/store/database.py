"""What the store needs of a database. The SQL itself is the same for all of them."""

import threading
from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from typing import Any, Protocol

from referee.hosting.errors import StoreError


class Cursor(Protocol):
    @property
    def rowcount(self) -> int: ...

    def fetchall(self) -> list[Any]: ...


class Connection(Protocol):
    """It commits each statement by itself, unless a transaction has been begun. Parameters are written "?"."""

    def execute(self, sql: str, parameters: Sequence[Any] = ..., /) -> Cursor: ...

    def close(self) -> None: ...


class Database(ABC):
    is_shared: bool
    """Whether other processes may be serving the same games."""
    errors: tuple[type[Exception], ...]

    @abstractmethod
    def connect(self) -> Connection: ...

    @abstractmethod
    def begin(self, connection: Connection) -> None: ...

    def commit(self, connection: Connection) -> None:
        """Returns only once the transaction is on disk."""
        connection.execute("COMMIT")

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

    def lock_games(self, connection: Connection, game_ids: list[str]) -> None:  # noqa: B027 - for a shared database
        """Locks their rows in the order of their ids, which one statement that updates them all would not keep to."""

    def announce(self, connection: Connection, game_ids: list[str]) -> None:  # noqa: B027
        """Tells the other processes, if the transaction commits, that these games have changed."""

    def listen(self, hint: Callable[[str], None], stop: threading.Event) -> None:  # noqa: B027
        """Passes on what other processes announce, until told to stop. Some of it may be lost."""

    def close(self) -> None:  # noqa: B027
        """Gives up whatever was taken on opening."""

    def unreachable(self, error: Exception) -> StoreError:
        return StoreError(f"The store cannot be used ({self.cause(error)}). Nothing was changed; try again later.")
