"""Everything that can be asked of a hosted game, each with the token that it needs."""

import asyncio
import hmac
import secrets
import time
from collections.abc import AsyncGenerator, AsyncIterator, Callable, Collection
from contextlib import asynccontextmanager, suppress
from functools import partial
from typing import NamedTuple, TypeVar

from msgspec.structs import asdict, replace

from referee.cards.shuffle import commitment
from referee.engine.directing.rulings import Ruling
from referee.game.live import MoveResult
from referee.hosting import decisions
from referee.hosting.access import DIRECTOR, ONLOOKERS, Holder, Role, hashed, mint, require_token
from referee.hosting.errors import ClosingError, LimitError, RequestError, TokenError
from referee.hosting.feed import Numbered
from referee.hosting.lanes import Lanes
from referee.hosting.limits import Limits, Streams
from referee.hosting.opening import Order, lay_table, tokens_for
from referee.hosting.retries import Answer, Request
from referee.hosting.room import line_of
from referee.hosting.rooms import Rooms
from referee.hosting.service_time import ServiceTime
from referee.hosting.shelf import Shelf, Summary, write_rules
from referee.hosting.steward import make_rounds
from referee.hosting.store.store import Store
from referee.hosting.table import Phase, Table
from referee.hosting.tournaments.desk import Desk
from referee.hosting.tournaments.ledger import Booking
from referee.hosting.upgrading import record_old_results
from referee.language.catalogue import Catalogue

T = TypeVar("T")

EVENTS_AT_A_TIME = 200
_DAY = 86_400


class NewGame(NamedTuple):
    id: str
    players: list[str]
    tokens: dict[Holder, str]
    commitment: str


class Update(NamedTuple):
    """The next events of a stream, and whether they bring it up to `table`."""

    events: list[Numbered]
    holder: Holder
    table: Table
    is_caught_up: bool


class Host:
    def __init__(self, store: Store, catalogue: Catalogue, limits: Limits, operator_key: str = "") -> None:
        self.store, self.limits = store, limits
        self.clock = ServiceTime(store)
        self.streams = Streams(limits.streams)
        self._lanes = Lanes()
        self.rooms = Rooms(store, self.clock, self._lanes)
        self.shelf = Shelf(catalogue, store, self._lanes, limits.registered_variants)
        self.tournaments = Desk(store, self.clock, self.rooms, self.shelf, self._lanes, limits)
        self._operator_key = operator_key

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        """Every change that has begun is committed before this ends."""
        await self.clock.beat()
        self.store.listen(self.rooms.refresh)
        steward = asyncio.create_task(make_rounds(self.store, self.clock, self.rooms, self.limits.idle_seconds))
        upgrade = asyncio.create_task(record_old_results(self.store, self._lanes))
        try:
            yield
        finally:
            self.rooms.dismiss()
            for task in (steward, upgrade):
                task.cancel()
                with suppress(asyncio.CancelledError):
                    await task
            await self.rooms.drain()
            self._lanes.close()

    async def create(self, token: str, request_id: str, order: Order) -> NewGame:
        request = Request(request_id, f"create {self._as_operator(token)}", order)
        answer = await self.rooms.see_through(request.once(self.store, self._open(order, request)))
        tokens = tokens_for(order, request.secret, answer["salt"])
        return NewGame(answer["game"], answer["players"], tokens, answer["commitment"])

    async def create_tournament(self, token: str, request_id: str, booking: Booking) -> tuple[str, str]:
        """Gives its id and its director's token."""
        request = Request(request_id, f"tournament {self._as_operator(token)}", [repr(booking.format), *booking[1:]])
        answer = await self.rooms.see_through(request.once(self.store, self.tournaments.open(booking, request)))
        return answer["tournament"], mint(request.secret, answer["salt"], DIRECTOR)

    async def register(self, token: str, request_id: str, name: str, text: str) -> Summary:
        request = Request(request_id, f"register {self._as_operator(token)}", [name, text])
        return await self.rooms.see_through(self.shelf.register(name, text, request))

    async def join(self, game_id: str, invitation: str, request_id: str, seed: str) -> tuple[int, str, str]:
        """Gives the seat, its player and its token."""
        request = Request(request_id, f"join {game_id} {invitation}", seed)
        await self._table(game_id, invitation)
        answer = await self.rooms.change(game_id, partial(decisions.join, invitation, seed, request.secret), request)
        return answer["seat"], answer["player"], mint(request.secret, answer["salt"], Holder(Role.SEAT, answer["seat"]))

    async def replace_token(self, game_id: str, token: str, request_id: str, holder: Holder) -> str:
        request = Request(request_id, f"replace {game_id} {token}", holder)
        await self._table(game_id, token)
        decide = partial(decisions.replace_token, token, holder, request.secret)
        answer = await self.rooms.change(game_id, decide, request)
        return mint(request.secret, answer["salt"], Holder(Role(answer["role"]), holder.seat))

    async def submit(
        self, game_id: str, token: str, request_id: str, submission: decisions.Submission
    ) -> tuple[Table, MoveResult, int]:
        """Gives the table that the move came to, the verdict, and the sequence after it."""
        table = await self._table(game_id, token)
        # The id belongs to the seat and not to the token, so that it outlives the token's replacement.
        request = Request(request_id, f"move {game_id} {table.seat_of(token)}", submission, is_brief=True)
        answer = await self.rooms.change(game_id, partial(decisions.move, token, submission), request)
        return table, *decisions.read_result(table.variant, answer)

    async def rule(self, game_id: str, token: str, request_id: str, ruling: Ruling) -> tuple[Table, Answer]:
        table = await self._table(game_id, token)
        table.admit(token, [Role.DIRECTOR])
        request = Request(request_id, f"rule {game_id}", asdict(ruling))
        return table, await self.rooms.change(game_id, partial(decisions.rule, token, ruling), request)

    async def look(
        self,
        game_id: str,
        token: str,
        work: Callable[[Table, Holder], T],
        roles: Collection[Role] = ONLOOKERS,
        *,
        is_brief: bool = False,
    ) -> T:
        """Works something out from the latest table. See `Thinker.run_briefly` for what may be called brief."""
        require_token(token)
        with self.rooms.visit(game_id) as room:
            table = await room.current()
            holder = table.admit(token, roles)
            if table.opened.sealed and table.phase is Phase.OVER:
                table = replace(table, unsealed=await self.tournaments.has_round_ended(table.opened))
            with decisions.blaming_the_rules():
                run = room.thinker.run_briefly if is_brief else room.thinker.run
                return await run(holder, partial(work, table, holder))

    async def follow(
        self, game_id: str, token: str, after: int, roles: Collection[Role] = ONLOOKERS
    ) -> AsyncGenerator[Update]:
        """Reads on from the log at the follower's own pace, so nothing is queued for one who is slow."""
        require_token(token)
        with self.rooms.visit(game_id) as room:
            table = await room.current()
            holder = table.admit(token, roles)
            if after > table.feed.last(holder):
                raise RequestError(f"There is no event {after} yet; the latest is {table.feed.last(holder)}.")
            with self.streams.slot(token), room.watched():
                while not self.rooms.is_closing:
                    changed, table = room.changed, room.table or table
                    table.admit(token, roles)
                    read = partial(table.feed.after, after, holder, table.game)
                    is_long = table.feed.last(holder) - after > EVENTS_AT_A_TIME
                    events = await room.thinker.run(holder, read) if is_long else read()
                    after += len(events)
                    for start in range(0, len(events) or 1, EVENTS_AT_A_TIME):
                        (room.table or table).admit(token, roles)
                        end = start + EVENTS_AT_A_TIME
                        yield Update(events[start:end], holder, table, end >= len(events))
                    if table.phase is Phase.OVER:
                        return
                    await changed.wait()
        raise ClosingError("The server is shutting down. Resume the stream after the last event that you have.")

    def _as_operator(self, token: str) -> str:
        if self._operator_key and not hmac.compare_digest(hashed(token), hashed(self._operator_key)):
            raise TokenError('This server needs its operator key for that, as "authorization: Bearer KEY".')
        return self._operator_key

    async def _table(self, game_id: str, token: str) -> Table:
        require_token(token)
        with self.rooms.visit(game_id) as room:
            return await room.current()

    async def _open(self, order: Order, request: Request) -> Answer:
        if await self.store.count_unfinished(since=time.time() - _DAY) >= self.limits.games:
            raise LimitError(f"The store has its limit of {self.limits.games:,} games in progress.")
        edition = await self.shelf.resolve(order.variant)
        game_id, salt = secrets.token_hex(16), secrets.token_hex(32)
        table = await self._lanes.set_up(
            lambda: lay_table(order, edition, request.secret, salt, self.clock.stamp()), bool(order.variant.text)
        )
        published = commitment(bytes.fromhex(table.opened.seed))
        answer = {"game": game_id, "salt": salt, "players": list(table.players), "commitment": published}
        line = line_of(game_id, None, table.opened, table)
        await self.store.create(line, table.variant.name, write_rules(table.variant), request.receipt(answer))
        with self.rooms.visit(game_id) as room:
            if room.table is None:
                room.show(table)
        if table.bot_to_act is not None:
            self.rooms.attend(game_id)
        return answer
