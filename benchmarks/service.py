"""Loads a real server on SQLite, over loopback: python benchmarks/service.py [GAMES].

Memory is read from Linux's /proc.
"""

import asyncio
import operator
import random
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager
from pathlib import Path
from typing import Any

import grpc
from grpc_health.v1 import health_pb2, health_pb2_grpc

import referee
from referee.v1 import game_service_pb2 as messages
from referee.v1 import game_service_pb2_grpc as services

CALLERS = 64
MOVES_EACH = 60
ROUNDS = 21
SEED = "benchmark"

Script = list[tuple[str, str]]


def script(length: int) -> Script:
    """Legal moves of a game with the seed that every table is given."""
    chance, game, moves = random.Random(0), referee.Game(referee.load_variant("gin"), ["A", "B"], seed=SEED), []
    for _ in range(length):
        player = game.to_act[0]
        moves.append((player, str(game.play(player, chance.choice(game.moves(player).moves)).move)))
    return moves


class Table:
    def __init__(self, stub: Any, created: Any) -> None:
        self.stub, self.id = stub, created.game_id
        self.tokens = {seat.player: (("authorization", f"Bearer {seat.token}"),) for seat in created.seats}

    @classmethod
    async def create(cls, stub: Any) -> "Table":
        return cls(
            stub, await stub.CreateGame(messages.CreateGameRequest(variant="gin", players=["A", "B"], seed=SEED))
        )

    async def play(self, moves: Script) -> list[float]:
        seconds = []
        for number, (player, notation) in enumerate(moves):
            request, start = (
                messages.SubmitMoveRequest(game_id=self.id, request_id=str(number), notation=notation),
                time.perf_counter(),
            )
            verdict = await self.stub.SubmitMove(request, metadata=self.tokens[player])
            if not verdict.accepted:
                sys.exit(f"The server refused move {number}, {notation}: {verdict.refusal.message}")
            seconds.append(time.perf_counter() - start)
        return seconds


async def rate(caller: Callable[[int], Awaitable[object]]) -> float:
    start = time.perf_counter()
    await asyncio.gather(*map(caller, range(CALLERS)))
    return CALLERS * MOVES_EACH / (time.perf_counter() - start)


async def throughput(channel: grpc.aio.Channel) -> None:
    stub, health = services.GameServiceStub(channel), health_pb2_grpc.HealthStub(channel)
    moves, empty, real = script(MOVES_EACH), [], []

    async def empty_calls(caller: int) -> None:
        for _ in moves:
            await health.Check(health_pb2.HealthCheckRequest())

    for _ in range(ROUNDS):
        tables = [await Table.create(stub) for _ in range(CALLERS)]
        empty.append(await rate(empty_calls))
        real.append(await rate(lambda caller, tables=tables: tables[caller].play(moves)))
    calls, played = statistics.median(empty), statistics.median(real)
    # The machine's speed drifts, so each round is compared with the empty calls just before it.
    low, ratio, high = statistics.quantiles(map(operator.truediv, real, empty), n=4)
    print(f"{CALLERS} callers: {played:,.0f} durable moves a second, {calls:,.0f} empty calls")
    print(f"The median round's ratio: {ratio:.2f}; half are from {low:.2f} to {high:.2f}")
    seconds = sorted(await (await Table.create(stub)).play(script(1_000)))
    print(f"One caller's durable move: median {seconds[500] * 1e3:.1f} ms, 99th percentile {seconds[990] * 1e3:.1f} ms")


async def memory(channel: grpc.aio.Channel, process: int, games: int) -> None:
    """Each game has had four moves, and one in five is being watched."""
    stub, moves, streams = services.GameServiceStub(channel), script(4), []

    async def fill(caller: int) -> None:
        for number in range(caller, games, CALLERS):
            table = await Table.create(stub)
            await table.play(moves)
            if number % 5 == 0:
                streams.append(
                    stream := stub.WatchEvents(
                        messages.WatchEventsRequest(game_id=table.id), metadata=table.tokens["A"]
                    )
                )
                await stream.read()

    await asyncio.gather(*map(fill, range(CALLERS)))
    status = dict(line.split(":") for line in Path(f"/proc/{process}/status").read_text().splitlines())
    print(f"{games:,} games in memory and {len(streams):,} watchers: {int(status['VmRSS'].split()[0]) / 1024:.0f} MB")


@asynccontextmanager
async def server() -> AsyncIterator[tuple[grpc.aio.Channel, int]]:
    """A channel to a new server, and its process id. The store is here since a temporary folder may not be a disk."""
    with tempfile.TemporaryDirectory(dir=".") as folder:
        flags = ["--listen", "127.0.0.1:0", "--store", f"{folder}/referee.db", "--log-level", "error"]
        flags += ["--max-calls-per-second", "1000000", "--idle-seconds", "3600"]
        command = [sys.executable, "-m", "referee", "serve", *flags]
        with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
            try:
                assert process.stdout
                async with grpc.aio.insecure_channel(process.stdout.readline().split()[-1]) as channel:
                    yield channel, process.pid
            finally:
                process.terminate()


async def measure(games: int) -> None:
    async with server() as (channel, _):
        await throughput(channel)
    async with server() as (channel, process):
        await memory(channel, process, games)


if __name__ == "__main__":
    asyncio.run(measure(int(sys.argv[1]) if len(sys.argv) > 1 else 10_000))
