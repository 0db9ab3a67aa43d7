"""The two-way stream: a seat's moves come in, and its events, prompts and verdicts go out."""

import asyncio
from collections.abc import AsyncGenerator, AsyncIterator, Awaitable, Callable, Coroutine
from contextlib import aclosing
from typing import Any

from referee.hosting.access import Role, TokenHolder, require_token
from referee.hosting.errors import RequestError
from referee.hosting.games.decisions import STALE
from referee.hosting.games.host import Host
from referee.hosting.games.hosted_game import HostedGame
from referee.service.event_streams import EventWriter
from referee.service.messages.moves import write_move
from referee.service.messages.views import write_view
from referee.v1 import game_service_pb2 as pb

Submit = Callable[[pb.SubmitMoveRequest, str], Awaitable[pb.SubmitMoveResponse]]

_SECONDS_TO_START = 30


class Conversation:
    def __init__(self, host: Host, token: str, submit: Submit) -> None:
        self._host, self._token, self._submit = host, token, submit
        self._outbox: asyncio.Queue[pb.PlayResponse | Exception | None] = asyncio.Queue(1)
        self._floor = asyncio.Lock()
        """Held from a move until its verdict, which no prompt or end of the stream may overtake."""
        self._prompted_for: int | None = None

    async def replies(self, requests: AsyncIterator[pb.PlayRequest]) -> AsyncGenerator[pb.PlayResponse]:
        require_token(self._token)
        start = await _opening(requests)
        parts = (self._tell(start), self._hear(start.game_id, requests))
        tasks = [asyncio.create_task(self._reporting_faults(part)) for part in parts]
        try:
            while (reply := await self._outbox.get()) is not None:
                if isinstance(reply, Exception):
                    raise reply
                yield reply
                del reply  # Or each quiet stream would keep its last one.
        finally:
            for task in tasks:
                task.cancel()
            await asyncio.wait(tasks)

    async def _reporting_faults(self, part: Coroutine[Any, Any, None]) -> None:
        try:
            await part
        except Exception as error:
            await self._outbox.put(error)

    async def _tell(self, start: pb.WatchEventsRequest) -> None:
        writer = EventWriter(self._host, start, self._token)
        async with aclosing(self._host.follow(start.game_id, self._token, start.after, [Role.SEAT])) as updates:
            async for update in updates:
                if update.events:
                    await self._outbox.put(pb.PlayResponse(events=await writer.write(update)))
                if update.is_caught_up and self._has_new_choice(update.hosted, update.holder):
                    async with self._floor:
                        await self._prompt(start.game_id)
        async with self._floor:
            await self._outbox.put(None)

    async def _hear(self, game_id: str, requests: AsyncIterator[pb.PlayRequest]) -> None:
        async for request in requests:
            if not request.HasField("move") or request.move.game_id not in ("", game_id):
                raise RequestError('After "start", every message is a move in the same game.')
            request.move.game_id = game_id
            async with self._floor:
                verdict = await self._submit(request.move, self._token)
                await self._outbox.put(pb.PlayResponse(verdict=verdict))
                # A stale move is not asked for again: whatever made it stale brings a prompt of its own.
                if not verdict.accepted and verdict.refusal.rule != STALE:
                    self._prompted_for = None
                    await self._prompt(game_id)

    async def _prompt(self, game_id: str) -> None:
        if found := await self._host.look(game_id, self._token, self._work_out_prompt, [Role.SEAT]):
            self._prompted_for, prompt = found
            await self._outbox.put(pb.PlayResponse(prompt=prompt))

    def _has_new_choice(self, hosted: HostedGame, holder: TokenHolder) -> bool:
        is_asked = hosted.game is not None and hosted.player(holder) in hosted.game.to_act
        return is_asked and holder.seat is not None and hosted.fresh_from(holder.seat) != self._prompted_for

    def _work_out_prompt(self, hosted: HostedGame, holder: TokenHolder) -> tuple[int, pb.Prompt] | None:
        if holder.seat is None or not self._has_new_choice(hosted, holder):
            return None
        listed = hosted.started_game().moves(hosted.player(holder))
        moves = [write_move(hosted.variant.pack, move) for move in listed.moves]
        view = write_view(hosted, holder, self._host.clock.stamp())
        return hosted.fresh_from(holder.seat), pb.Prompt(view=view, moves=moves, cut=listed.cut)


async def _opening(requests: AsyncIterator[pb.PlayRequest]) -> pb.WatchEventsRequest:
    try:
        async with asyncio.timeout(_SECONDS_TO_START):
            first = await anext(requests, None)
    except TimeoutError:
        first = None
    if first is None or not first.HasField("start"):
        raise RequestError(f'The first message must be "start", within {_SECONDS_TO_START} seconds.')
    return first.start
