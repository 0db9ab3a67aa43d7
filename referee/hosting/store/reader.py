"""Threads that read, each on its own connection, so that no read waits for a sync."""

import asyncio
import threading
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from typing import Any

from referee.hosting.store.database import Connection, Database

_THREADS = 4


class Reader:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._threads = ThreadPoolExecutor(_THREADS, "referee-reader")
        self._connections: dict[int, Connection] = {}

    async def rows(self, sql: str, *parameters: Any) -> list[Any]:
        return await asyncio.wrap_future(self._threads.submit(self._rows, sql, parameters))

    def close(self) -> None:
        self._threads.shutdown(cancel_futures=True)
        for thread in list(self._connections):
            self._disconnect(thread)

    def _rows(self, sql: str, parameters: Sequence[Any]) -> list[Any]:
        thread = threading.get_ident()
        if thread in self._connections:
            # A connection does not learn that its server has restarted until it is next used.
            with suppress(*self._database.errors):
                return self._connections[thread].execute(sql, parameters).fetchall()
            self._disconnect(thread)
        try:
            self._connections[thread] = self._database.connect()
            return self._connections[thread].execute(sql, parameters).fetchall()
        except self._database.errors as error:
            raise self._database.unreachable(error) from None

    def _disconnect(self, thread: int) -> None:
        with suppress(*self._database.errors):
            self._connections.pop(thread).close()
