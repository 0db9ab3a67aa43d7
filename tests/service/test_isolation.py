"""No client, variant or stuck store holds up the rest unseen."""

import asyncio
import errno
import logging
import signal
import threading
import time

import pytest
from grpc_health.v1.health_pb2 import HealthCheckRequest, HealthCheckResponse
from grpc_health.v1.health_pb2_grpc import HealthStub

from referee.budget import Budget
from referee.hosting import executors, maintenance, service_time
from referee.hosting.errors import LimitError
from referee.hosting.games import decisions, host
from referee.service import workers
from tests.service.client import PATIENCE, failure, kinds, until
from tests.service.servers import on_loop

NEVER_ENDING = """
extends: rummy
options: {turn_limit: 1}
match: {ends: no, deal limit: 1000000000}
triggers:
  again: {when: start of deal, if: deal_number > 1, do: end the deal as void}
"""


def health(server):
    return HealthStub(server.client.channel).Check(HealthCheckRequest(), timeout=PATIENCE).status


def test_a_game_whose_rules_break_down_is_set_aside_and_its_director_can_end_it(serve, caplog, monkeypatch):
    monkeypatch.setattr(maintenance, "BEATS_PER_COUNT", 1)
    server = serve()
    with caplog.at_level(logging.WARNING):
        game = server.client.create(NEVER_ENDING, bots=["A", "B"])
        until(lambda: server.host.sessions.set_aside)
    assert [record.game for record in caplog.records if record.message == "game set aside"] == [game.id]
    server.restart()
    server.let_rounds_pass()
    assert kinds(game.events()).count("stalled") == 1
    assert [each.stalled for each in server.client.call("ListGames", phase="playing").games] == [True]
    assert server.host.sessions.set_aside == 1
    game.rule("result", winners=["A"])
    assert game.view().over
    assert [(each.phase, each.stalled) for each in server.client.call("ListGames").games] == [("over", False)]
    until(lambda: not server.host.sessions.set_aside)


def test_bots_do_not_play_for_ever(serve, monkeypatch):
    monkeypatch.setattr(decisions, "MOST_MOVES_UNPROMPTED", 6)
    server = serve()
    game = server.client.create(bots=["A", "B"])
    until(lambda: game.view().stalled)
    assert game.view().sequence == 6


@pytest.mark.parametrize(
    ("method", "fields"),
    [
        ("DescribeVariant", {"variant": "gin", "options": {f"o{n}": "1" for n in range(100_000)}}),
        ("CreateGame", {"variant": "gin", "players": ["A"] * 201}),
        ("CheckMove", {"move": {"steps": [{"melds": [{"cards": [{"code": "3h"}] * 201}]}]}}),
        ("ScoreDeal", {"setting": {"options": {f"o{n}": "1" for n in range(201)}}}),
    ],
)
def test_every_list_and_map_has_a_limit(client, method, fields):
    code, _, message = failure(client.call, method, **fields)
    assert (code, "the limit is 200" in message) == ("RESOURCE_EXHAUSTED", True)


def test_a_table_is_set_apart_by_what_it_uses_over_time(monkeypatch):
    clock = iter(range(0, 10_000, 3))
    monkeypatch.setattr(executors.time, "thread_time", lambda: next(clock) / 20)

    async def scenario(shared):
        table = executors.GameScheduler(shared)
        return [await table.run("A", lambda: "costly" in threading.current_thread().name) for _ in range(4)]

    shared = executors.Executors()
    assert on_loop(scenario(shared)) == [False, False, False, True]
    shared.close()


def test_costly_work_gives_way_only_while_another_table_wants_the_interpreter(monkeypatch):
    pauses = []
    monkeypatch.setattr(executors, "COSTLY_SECONDS", -1)
    monkeypatch.setattr(executors, "_GIVING_WAY_SECONDS", 3600)

    def work():
        with monkeypatch.context() as patch:
            patch.setattr(executors.time, "sleep", lambda _: pauses.append(threading.current_thread().name))
            Budget(1).spend()
        return sum("costly" in name for name in pauses)

    async def scenario(shared):
        table = executors.GameScheduler(shared)
        await table.run("A", work)
        shared.wanted_at = time.monotonic() - 7200
        alone = await table.run("A", work)
        await executors.GameScheduler(shared).run_briefly("B", int)
        return alone, await table.run("A", work)

    shared = executors.Executors()
    assert on_loop(scenario(shared)) == (0, 1)
    shared.close()


def test_one_caller_has_only_a_share_of_the_jobs(monkeypatch):
    async def ask(pool, caller, *job):
        workers.CALLER.set(caller)
        return await pool.run(*job)

    async def scenario():
        pool = workers.Workers(seconds=3600)
        endless = asyncio.create_task(ask(pool, "greedy", time.sleep, 3600))
        await asyncio.sleep(0)
        with pytest.raises(LimitError, match="your limit"):
            await ask(pool, "greedy", abs, -1)
        assert await ask(pool, "modest", abs, -1) == 1
        endless.cancel()
        await asyncio.wait([endless])
        await pool.close()

    monkeypatch.setattr(workers, "MOST_JOBS_EACH", 1)
    on_loop(scenario())


def test_a_finished_game_keeps_no_more_receipts_and_still_repeats_its_last_answer(serve):
    server = serve()
    game = server.client.gin()
    last = game.submit("A resign", request_id="last")
    for number in range(5):
        assert not game.submit("B draw stock", request_id=str(number)).accepted
    assert server.sql("SELECT count(*) FROM receipts") == [(0,)]
    assert game.submit("A resign", request_id="last") == last


def test_running_out_of_files_is_not_blamed_on_the_client(client, monkeypatch):
    def refuse(*_, **__):
        raise OSError(errno.EMFILE, "Too many open files")

    monkeypatch.setattr("pathlib.Path.open", refuse)
    assert failure(client.call, "DescribeVariant", variant="tonk")[:2] == ("UNAVAILABLE", "overloaded")


@pytest.mark.parametrize("stuck", ["store", "threads"])
def test_health_shows_what_hangs_without_failing(serve, monkeypatch, stuck):
    server, release = serve(), threading.Event()
    for module in (service_time, host):
        monkeypatch.setattr(module, "STUCK_SECONDS", 1)
    if stuck == "store":
        monkeypatch.setattr(server.database, "commit", lambda connection: (release.wait(), connection.commit()))
    else:
        for _ in range(8):
            server.host._executors.ordinary.submit(release.wait)
    try:
        until(lambda: health(server) == HealthCheckResponse.NOT_SERVING)
    finally:
        release.set()
    until(lambda: health(server) == HealthCheckResponse.SERVING)


@pytest.mark.long
def test_sigterm_ends_a_server_whose_store_hangs(spawn):
    server = spawn(module="tests.service.hanging")
    until(lambda: health(server) == HealthCheckResponse.NOT_SERVING)
    server.process.send_signal(signal.SIGTERM)
    assert server.process.wait(PATIENCE) == 1
    assert "stopped with work unfinished" in server.log.read_text()
