"""Every query that the host makes. The store keeps logs as text, and does not read them."""

import asyncio
import math
import threading
from collections.abc import Awaitable, Callable, Mapping, Sequence
from contextlib import closing
from typing import Any

from referee.errors import quoted
from referee.hosting.errors import NotFoundError, StoreError
from referee.hosting.store import schema
from referee.hosting.store.database import ConflictError, Connection, Database, insert, placeholders
from referee.hosting.store.reader import Reader
from referee.hosting.store.rows import (
    SET_ASIDE,
    GameListing,
    GameRow,
    LogEnd,
    Receipt,
    Registration,
    Rules,
    TournamentRow,
    entry_row,
)
from referee.hosting.store.writer import Writer

_MOST_PER_QUERY = 500

_PHASE = f"replace(phase, '{SET_ASIDE}', 'playing')"


class Store:
    """Takes over a database. Only one that is being served is created or upgraded."""

    def __init__(self, database: Database, *, serving: bool = True) -> None:
        try:
            with closing(database.connect()) as connection:
                (schema.migrate if serving else schema.check)(database, connection)
        except StoreError:
            database.close()
            raise
        except database.errors as error:
            database.close()
            raise StoreError(f"The store cannot be opened: {error}.") from None
        self.is_shared = database.is_shared
        self._database, self._reader, self._writer = database, Reader(database), Writer(database)
        self._closing = threading.Event()
        self._listener: threading.Thread | None = None

    def close(self) -> None:
        self._closing.set()
        if self._listener:
            self._listener.join()
        self._writer.close()
        self._reader.close()
        self._database.close()

    def listen(self, hint: Callable[[str], None]) -> None:
        """Calls `hint`, on the event loop, with the ids of games that other processes change."""
        loop = asyncio.get_running_loop()
        arguments = (lambda game_id: loop.call_soon_threadsafe(hint, game_id), self._closing)
        self._listener = threading.Thread(target=self._database.listen, args=arguments, daemon=True)
        self._listener.start()

    async def create(
        self, line: GameRow, variant: str, rules: Rules, receipt: Receipt | None, tournament: str = ""
    ) -> None:
        def write(connection: Connection) -> None:
            _keep(connection, rules, receipt)
            game = (line.game, rules.digest, variant, line.time, line.time, 1, line.phase, line.sequence, line.due)
            insert(connection, "games", game)
            insert(connection, "entries", entry_row(line))
            if tournament:
                insert(connection, "fixtures", (line.game, tournament, -1))

        # Two processes may both be creating the game of a tournament's table.
        await self._writer.run(f"game {line.game}", write)

    def append(self, line: GameRow | LogEnd, receipt: Receipt | None) -> Awaitable[None]:
        """Keeps both or neither. Raises `ConflictError` if the log has moved on, or `receipt` finds the request.

        It is for the caller to know that no earlier entry answered the request.
        """
        return self._writer.append(f"game {line.game}", (line, receipt))

    async def postpone(self, game_id: str, due: float) -> None:
        sql = "UPDATE games SET due = ? WHERE id = ? AND due IS NOT NULL"
        await self._writer.run(f"game {game_id}", lambda connection: connection.execute(sql, (due, game_id)).rowcount)

    async def register(self, registration: Registration, rules: Rules, receipt: Receipt | None) -> None:
        def write(connection: Connection) -> None:
            _keep(connection, rules, receipt)
            insert(connection, "registered", (*registration, rules.digest))

        await self._writer.run(f"rules {rules.digest}", write)

    async def beat(self, longest_gap: float) -> float:
        """Moves the service's clock on, unless it has stood for longer than `longest_gap`, and reads it."""

        def write(connection: Connection) -> float:
            connection.execute("UPDATE service_time SET beat = beat")  # Locks the row.
            reading, last = connection.execute("SELECT reading, beat FROM service_time").fetchall()[0]
            now = self._database.now(connection)
            reading += now - last if 0 < now - last <= longest_gap else 0
            connection.execute("UPDATE service_time SET reading = ?, beat = ?", (reading, now))
            return float(reading)

        return await self._writer.run("service time", write)

    async def entries(self, game_id: str, start: int) -> list[str]:
        sql = "SELECT body FROM entries WHERE game = ? AND number >= ? ORDER BY number"
        return await self._column(sql, game_id, start)

    async def next_unrecorded(self, after: str) -> str | None:
        """The next game, in the order of their ids, whose log may have moves without their outcomes."""
        ids = await self._column("SELECT game FROM unrecorded WHERE game > ? ORDER BY game LIMIT 1", after)
        return ids[0] if ids else None

    async def record_outcomes(self, game_id: str, bodies: Mapping[int, str]) -> None:
        """Replaces entries, by their numbers, with the same entries in full."""

        def write(connection: Connection) -> None:
            # Of several processes that upgrade the same game, only the one that takes its row goes on.
            if connection.execute("DELETE FROM unrecorded WHERE game = ?", (game_id,)).rowcount:
                sql = "UPDATE entries SET body = ? WHERE game = ? AND number = ?"
                for number, body in bodies.items():
                    connection.execute(sql, (body, game_id, number))

        await self._writer.run(f"game {game_id}", write)

    async def rules_of(self, game_id: str) -> str:
        bodies: list[str] = await self._column("SELECT body FROM rules JOIN games USING (digest) WHERE id = ?", game_id)
        return bodies[0]

    async def receipt(self, request: str) -> Receipt | None:
        """Among those that are not kept with an entry."""
        rows = await self._reader.rows("SELECT request, fingerprint, answer FROM receipts WHERE request = ?", request)
        return Receipt(*rows[0]) if rows else None

    async def receipt_of_entry(self, game_id: str, number: int, request: str) -> Receipt | None:
        sql = "SELECT request, fingerprint, answer FROM entries WHERE game = ? AND number = ? AND request = ?"
        rows = await self._reader.rows(sql, game_id, number, request)
        return Receipt(*rows[0]) if rows else None

    async def requests(self, game_id: str, start: int) -> list[tuple[str, int]]:
        """Those that a game's entries answered, each with its entry's number."""
        sql = "SELECT request, number FROM entries WHERE game = ? AND number >= ? AND request IS NOT NULL"
        return await self._reader.rows(sql, game_id, start)

    async def due(self, service_time: float) -> list[str]:
        sql = "SELECT id FROM games WHERE due <= ? ORDER BY due LIMIT ?"
        return await self._column(sql, service_time, _MOST_PER_QUERY)

    async def lengths(self, game_ids: Sequence[str]) -> dict[str, int]:
        lengths: dict[str, int] = {}
        for start in range(0, len(game_ids), _MOST_PER_QUERY):
            some = game_ids[start : start + _MOST_PER_QUERY]
            lengths.update(
                await self._reader.rows(f"SELECT id, length FROM games WHERE id IN {placeholders(len(some))}", *some)
            )
        return lengths

    async def count_unfinished(self, since: float) -> int:
        return int((await self._column("SELECT count(*) FROM games WHERE phase <> 'over' AND changed > ?", since))[0])

    async def count_set_aside(self) -> int:
        # The first condition lets it use the index of unfinished games.
        return int((await self._column("SELECT count(*) FROM games WHERE phase <> 'over' AND phase = ?", SET_ASIDE))[0])

    async def games(
        self, phase: str | None, *, changed_before: float = math.inf, after: str = "", most: int = 2**31 - 1
    ) -> list[GameListing]:
        """Oldest first, from the one that was created `after` the game with that id."""
        start = await self._column("SELECT created FROM games WHERE id = ?", after) if after else [0.0]
        if not start:
            raise NotFoundError(f"There is no game {quoted(after)} to go on from. It may have been deleted.")
        rows = await self._reader.rows(
            f"SELECT id, variant, {_PHASE}, sequence, created, changed, body, phase FROM games"
            f" JOIN entries ON game = id AND number = 0 WHERE {_PHASE} = coalesce(?, {_PHASE}) AND changed < ?"
            " AND (created, id) > (?, ?) ORDER BY created, id LIMIT ?",
            *(phase, changed_before, start[0], after, most),
        )
        return [GameListing._make([*row, stored == SET_ASIDE]) for *row, stored in rows]

    async def delete(self, game_id: str, sequence: int | None) -> bool:
        """Unless a tournament rests on the game, or it has moved on from that `sequence`, if one is given."""

        def write(connection: Connection) -> bool:
            lock = "UPDATE games SET due = due WHERE id = ? AND id NOT IN (SELECT game FROM fixtures)"
            if not connection.execute(
                f"{lock} AND ? IN (-1, sequence)", (game_id, -1 if sequence is None else sequence)
            ).rowcount:
                return False
            tables = self._database.table_names(connection)
            for table, column in (("entries", "game"), ("unrecorded", "game"), ("games", "id")):
                if table in tables:
                    connection.execute(f"DELETE FROM {table} WHERE {column} = ?", (game_id,))
            return True

        return await self._writer.run(f"game {game_id}", write)

    async def registered(self, name: str, version: int) -> tuple[str, int] | None:
        """The rules' body and their version. Version 0 asks for the latest."""
        rows = await self._reader.rows(
            "SELECT body, version FROM registered JOIN rules USING (digest)"
            " WHERE name = ? AND ? IN (0, version) ORDER BY version DESC LIMIT 1",
            name,
            version,
        )
        return (rows[0][0], rows[0][1]) if rows else None

    async def registered_summaries(self) -> list[str]:
        """Of each name's latest version."""
        latest = "SELECT name, max(version) FROM registered GROUP BY name"
        return await self._column(f"SELECT summary FROM registered WHERE (name, version) IN ({latest})")

    async def count_registered(self) -> int:
        return int((await self._column("SELECT count(*) FROM registered"))[0])

    async def add_page(self, page: TournamentRow, time: float, receipt: Receipt | None) -> None:
        """Keeps both or neither. Raises `ConflictError` if the log has moved on or the request has been answered."""

        def write(connection: Connection) -> None:
            if not page.number:
                insert(connection, "tournaments", (page.tournament, time))
            _add_page(connection, page)
            if receipt:
                insert(connection, "receipts", receipt)

        await self._writer.run(f"tournament {page.tournament}", write)

    async def collect(self, game_id: str, sequence: int, page: TournamentRow | None) -> None:
        """Notes that a game's result has been taken, together with the page that holds it."""

        def write(connection: Connection) -> None:
            if page:
                _add_page(connection, page)
            connection.execute("UPDATE fixtures SET collected = ? WHERE game = ?", (sequence, game_id))

        await self._writer.run(f"tournament {page.tournament}" if page else f"tournaments {game_id}", write)

    async def pages(self, tournament: str, start: int) -> list[str]:
        sql = "SELECT body FROM pages WHERE tournament = ? AND number >= ? ORDER BY number"
        return await self._column(sql, tournament, start)

    async def fixtures(self, tournament: str) -> set[str]:
        return set(await self._column("SELECT game FROM fixtures WHERE tournament = ?", tournament))

    async def uncollected(self, tournament: str) -> list[tuple[str, int]]:
        """Each finished game, with its sequence, whose result has not been taken since its latest ruling."""
        return await self._reader.rows(
            "SELECT id, sequence FROM fixtures JOIN games ON id = game"
            " WHERE tournament = ? AND phase = 'over' AND sequence <> collected ORDER BY changed",
            tournament,
        )

    async def count_tournaments(self, since: float) -> int:
        return int((await self._column("SELECT count(*) FROM tournaments WHERE created > ?", since))[0])

    async def _column(self, sql: str, *parameters: Any) -> list[Any]:
        return [value for (value,) in await self._reader.rows(sql, *parameters)]


def _keep(connection: Connection, rules: Rules, receipt: Receipt | None) -> None:
    connection.execute("INSERT INTO rules VALUES (?, ?) ON CONFLICT DO NOTHING", rules)
    if receipt:
        insert(connection, "receipts", receipt)


def _add_page(connection: Connection, page: TournamentRow) -> None:
    sql = "SELECT number FROM pages WHERE tournament = ? AND number = ?"
    if page.number and not connection.execute(sql, (page.tournament, page.number - 1)).fetchall():
        raise ConflictError
    insert(connection, "pages", page)
