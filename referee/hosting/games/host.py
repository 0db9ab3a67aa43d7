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
from referee.engine.model.rulings import Ruling
from referee.game.live import MoveResult
from referee.hosting.access import DIRECTOR, ONLOOKERS, Role, TokenHolder, hashed, mint, require_token
from referee.hosting.errors import ClosingError, LimitError, RequestError, TokenError
from referee.hosting.executors import Executors
from referee.hosting.games import decisions
from referee.hosting.games.feed import Numbered
from referee.hosting.games.hosted_game import HostedGame, Phase
from referee.hosting.games.opening import GameOrder, lay_table, tokens_for
from referee.hosting.games.session import line_of
from referee.hosting.games.session_cache import SessionCache
from referee.hosting.games.upgrading import record_old_results
from referee.hosting.limits import DAY, Limits, Streams
from referee.hosting.maintenance import make_rounds
from referee.hosting.retries import Reply, Request
from referee.hosting.service_time import STUCK_SECONDS, ServiceTime
from referee.hosting.store.rows import GameListing
from referee.hosting.store.store import Store
from referee.hosting.tournaments.host import TournamentHost
from referee.hosting.tournaments.hosted_tournament import Booking
from referee.hosting.variant_registry import Summary, VariantRegistry, write_rules
from referee.language.catalogue import Catalogue

T = TypeVar("T")

EVENTS_AT_A_TIME = 200


class NewGame(NamedTuple):
    id: str
    players: list[str]
    tokens: dict[TokenHolder, str]
    commitment: str


class Update(NamedTuple):
    """The next events of a stream, and whether they bring it up to `hosted`."""

    events: list[Numbered]
    holder: TokenHolder
    hosted: HostedGame
    is_caught_up: bool


class Host:
    def __init__(self, store: Store, catalogue: Catalogue, limits: Limits, operator_key: str = "") -> None:
        self.store, self.limits = store, limits
        self.clock = ServiceTime(store)
        self.streams = Streams(limits.streams)
        self._executors = Executors()
        self.sessions = SessionCache(store, self.clock, self._executors)
        self.registry = VariantRegistry(catalogue, store, self._executors, limits.registered_variants)
        self.tournaments = TournamentHost(store, self.clock, self.sessions, self.registry, self._executors, limits)
        self._operator_key = operator_key

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        """Every change that has begun is committed before this ends."""
        await self.clock.beat()
        self.store.listen(self.sessions.refresh)
        maintenance = asyncio.create_task(make_rounds(self.store, self.clock, self.sessions, self.limits.idle_seconds))
        upgrade = asyncio.create_task(record_old_results(self.store, self._executors))
        try:
            yield
        finally:
            self.sessions.dismiss()
            for task in (maintenance, upgrade):
                task.cancel()
                with suppress(asyncio.CancelledError):
                    await task
            await self.sessions.drain()
            self._executors.close()

    def trouble(self) -> str:
        """What keeps it from serving, if anything does."""
        if not self.clock.is_alive:
            return "the store is down or does not answer"
        return "every thread for games is stuck" if self._executors.waiting_time() > STUCK_SECONDS else ""

    async def list_games(self, token: str, phase: str | None, after: str, most: int) -> list[GameListing]:
        self._as_operator(token)
        return await self.store.games(phase, after=after, most=most)

    async def create(self, token: str, request_id: str, order: GameOrder) -> NewGame:
        request = Request(request_id, f"create {self._as_operator(token)}", order)
        answer = await self.sessions.see_through(request.once(self.store, self._open(order, request)))
        tokens = tokens_for(order, request.secret, answer["salt"])
        return NewGame(answer["game"], answer["players"], tokens, answer["commitment"])

    async def create_tournament(self, token: str, request_id: str, booking: Booking) -> tuple[str, str]:
        """Gives its id and its director's token."""
        request = Request(request_id, f"tournament {self._as_operator(token)}", [repr(booking.format), *booking[1:]])
        answer = await self.sessions.see_through(request.once(self.store, self.tournaments.open(booking, request)))
        return answer["tournament"], mint(request.secret, answer["salt"], DIRECTOR)

    async def register(self, token: str, request_id: str, name: str, text: str) -> Summary:
        request = Request(request_id, f"register {self._as_operator(token)}", [name, text])
        return await self.sessions.see_through(self.registry.register(name, text, request))

    async def join(self, game_id: str, invitation: str, request_id: str, seed: str) -> tuple[int, str, str]:
        """Gives the seat, its player and its token."""
        request = Request(request_id, f"join {game_id} {invitation}", seed)
        await self._current(game_id, invitation)
        answer = await self.sessions.change(game_id, partial(decisions.join, invitation, seed, request.secret), request)
        return (
            answer["seat"],
            answer["player"],
            mint(request.secret, answer["salt"], TokenHolder(Role.SEAT, answer["seat"])),
        )

    async def replace_token(self, game_id: str, token: str, request_id: str, holder: TokenHolder) -> str:
        request = Request(request_id, f"replace {game_id} {token}", holder)
        await self._current(game_id, token)
        decide = partial(decisions.replace_token, token, holder, request.secret)
        answer = await self.sessions.change(game_id, decide, request)
        return mint(request.secret, answer["salt"], TokenHolder(Role(answer["role"]), holder.seat))

    async def submit(
        self, game_id: str, token: str, request_id: str, submission: decisions.Submission
    ) -> tuple[HostedGame, MoveResult, int]:
        """Gives the game that the move came to, the verdict, and the sequence after it."""
        hosted = self.sessions.at_hand(game_id) if token else None
        hosted = hosted or await self._current(game_id, token)
        # The id belongs to the seat and not to the token, so that it outlives the token's replacement.
        request = Request(request_id, f"move {game_id} {hosted.seat_of(token)}", submission, is_brief=True)
        answer = await self.sessions.change(game_id, partial(decisions.move, token, submission), request)
        return hosted, *decisions.read_result(hosted.variant, answer)

    async def rule(self, game_id: str, token: str, request_id: str, ruling: Ruling) -> tuple[HostedGame, Reply]:
        hosted = await self._current(game_id, token)
        hosted.admit(token, [Role.DIRECTOR])
        request = Request(request_id, f"rule {game_id}", asdict(ruling))
        return hosted, await self.sessions.change(game_id, partial(decisions.rule, token, ruling), request)

    async def look(
        self,
        game_id: str,
        token: str,
        work: Callable[[HostedGame, TokenHolder], T],
        roles: Collection[Role] = ONLOOKERS,
        *,
        is_brief: bool = False,
    ) -> T:
        """Works something out from the latest game. See `GameScheduler.run_briefly` for what may be called brief."""
        require_token(token)
        with self.sessions.visit(game_id) as session:
            hosted = await session.current()
            holder = hosted.admit(token, roles)
            if hosted.opened.sealed and hosted.phase is Phase.OVER:
                hosted = replace(hosted, unsealed=await self.tournaments.has_round_ended(hosted.opened))
            with decisions.BlamingTheRules():
                run = session.scheduler.run_briefly if is_brief else session.scheduler.run
                return await run(holder, partial(work, hosted, holder))

    async def follow(
        self, game_id: str, token: str, after: int, roles: Collection[Role] = ONLOOKERS
    ) -> AsyncGenerator[Update]:
        """Reads on from the log at the follower's own pace, so nothing is queued for one who is slow."""
        require_token(token)
        with self.sessions.visit(game_id) as session:
            hosted = await session.current()
            holder = hosted.admit(token, roles)
            if after > hosted.feed.last(holder):
                raise RequestError(f"There is no event {after} yet; the latest is {hosted.feed.last(holder)}.")
            with self.streams.slot(token), session.watched():
                while not self.sessions.is_closing:
                    changed, hosted = session.next_change(), session.hosted or await session.current()
                    hosted.admit(token, roles)
                    read = partial(hosted.feed.after, after, holder, hosted.game)
                    is_long = hosted.feed.last(holder) - after > EVENTS_AT_A_TIME
                    events = await session.scheduler.run(holder, read) if is_long else read()
                    after += len(events)
                    for start in range(0, len(events) or 1, EVENTS_AT_A_TIME):
                        (session.hosted or hosted).admit(token, roles)
                        end = start + EVENTS_AT_A_TIME
                        yield Update(events[start:end], holder, hosted, end >= len(events))
                    if hosted.phase is Phase.OVER:
                        return
                    await changed.wait()
        raise ClosingError("The server is shutting down. Resume the stream after the last event that you have.")

    def is_operator(self, token: str) -> bool:
        """On a server with no key, nobody is."""
        return bool(self._operator_key) and hmac.compare_digest(hashed(token), hashed(self._operator_key))

    def _as_operator(self, token: str) -> str:
        if self._operator_key and not self.is_operator(token):
            raise TokenError('This server needs its operator key for that, as "authorization: Bearer KEY".')
        return self._operator_key

    async def _current(self, game_id: str, token: str) -> HostedGame:
        require_token(token)
        with self.sessions.visit(game_id) as session:
            return await session.current()

    async def _open(self, order: GameOrder, request: Request) -> Reply:
        if await self.store.count_unfinished(since=time.time() - DAY) >= self.limits.games:
            raise LimitError(f"The store has its limit of {self.limits.games:,} games in progress.")
        edition = await self.registry.resolve(order.variant)
        game_id, salt = secrets.token_hex(16), secrets.token_hex(32)
        hosted = await self._executors.set_up(
            lambda: lay_table(order, edition, request.secret, salt, self.clock.stamp()), bool(order.variant.text)
        )
        published = commitment(bytes.fromhex(hosted.opened.seed))
        answer = {"game": game_id, "salt": salt, "players": list(hosted.players), "commitment": published}
        line = line_of(game_id, None, hosted.opened, hosted)
        await self.store.create(line, hosted.variant.name, write_rules(hosted.variant), request.receipt(answer))
        with self.sessions.visit(game_id) as session:
            if session.hosted is None:
                session.show(hosted)
        if hosted.bot_to_act is not None:
            self.sessions.attend(game_id)
        return answer
