"""What a game and a tournament in memory share: deciding, committing, and catching up with other processes."""

import asyncio
from abc import ABC, abstractmethod
from collections.abc import Callable, Coroutine
from typing import Any, Generic, TypeVar

from referee.hosting.errors import StoreError
from referee.hosting.retries import Reply, Request
from referee.hosting.store.database import ConflictError
from referee.hosting.store.store import Store

Hosted = TypeVar("Hosted")

_MOST_TRIES = 50


class LogSession(ABC, Generic[Hosted]):
    """`hosted` is what the committed entries of the log come to, as far as this process has read them."""

    def __init__(self, what: str, store: Store) -> None:
        self.hosted: Hosted | None = None
        self._what, self._store, self._lock = what, store, asyncio.Lock()

    async def _commit(self, attempt: Callable[[], Coroutine[Any, Any, Reply]], request: Request | None) -> Reply:
        """An attempt decides and appends. If another process got in first, it is made again on the newer log."""
        async with self._lock:
            for _ in range(_MOST_TRIES):
                try:
                    return await (request.once(self._store, attempt()) if request else attempt())
                except ConflictError:
                    await self._recover()
        raise StoreError(f"The {self._what} is changing too fast elsewhere. Nothing was changed; try again.")

    async def _recover(self) -> None:
        known = self.hosted
        if await self._catch_up() is known:
            self.hosted = None  # The store has less than we do, as when it was restored from a backup.

    @abstractmethod
    async def _catch_up(self) -> Hosted:
        """Reads whatever entries the store has beyond `hosted`."""
