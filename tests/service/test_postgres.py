"""Several servers on one PostgreSQL database."""

import asyncio
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from itertools import product

import pytest
from grpc_health.v1.health_pb2 import HealthCheckRequest, HealthCheckResponse
from grpc_health.v1.health_pb2_grpc import HealthStub

from tests.service.client import PATIENCE, failure, flattened, until
from tests.service.load import Load
from tests.service.postgres import Cluster
from tests.service.servers import on_loop

pytestmark = pytest.mark.postgres


@pytest.fixture
def pair(cluster, serve):
    url = cluster.new_database()
    return serve(url), serve(url)


@pytest.fixture
def processes(cluster, spawn):
    url = cluster.new_database()
    with ThreadPoolExecutor() as pool:
        return list(pool.map(lambda _: spawn(store=url), range(2)))


@pytest.mark.long
def test_two_processes_through_a_race_a_kill_and_a_database_crash(cluster, processes):
    first, second = processes
    with ThreadPoolExecutor() as pool:
        for _ in range(10):
            game = first.client.gin()
            sides = [game, game.through(second.client)]
            sides[1].view()
            verdicts = pool.map(lambda side, line: side.submit(line), sides, ["A draw stock", "A draw discard"])
            assert sorted(verdict.accepted for verdict in verdicts) == [False, True]
            repeats = list(pool.map(lambda side: side.submit("A discard 7d", request_id="1"), sides))
            assert repeats[0] == repeats[1]
            assert [side.view().sequence for side in sides] == [2, 2]
    events = flattened(sides[1].watch(after=game.view().last_event - 1))
    next(events)
    with Load([first.client, second.client]) as load:
        load.wait_for_moves(30)
        cluster.crash()
        until(lambda: load.setbacks["store-down"])
        cluster.start()
        load.wait_for_moves(30)
        game.play("B draw stock")
        first.kill()
        load.wait_for_moves(30)
    load.audit(second.client)
    assert next(events).moved.player == "B"


def test_a_notification_wakes_a_stream_on_another_server(pair, monkeypatch):
    async def no_polling(game_ids):
        return {}

    monkeypatch.setattr(pair[1].host.store, "lengths", no_polling)
    until(lambda: len(pair[0].sql("SELECT 1 FROM pg_stat_activity WHERE query LIKE 'LISTEN%%'")) == 2)
    assert_a_stream_follows(pair)


def test_a_stream_does_not_depend_on_notifications(pair, monkeypatch):
    monkeypatch.setattr(type(pair[0].database), "announce", lambda *_: None)
    assert_a_stream_follows(pair)


def assert_a_stream_follows(pair):
    game = pair[0].client.gin()
    stream = game.through(pair[1].client).watch("A")
    next(stream)
    game.play("A draw stock")
    assert next(stream).events[0].moved.move.notation == "draw stock"
    game.call("ReplaceToken", "director", seat=1)
    assert failure(lambda: stream)[0] == "UNAUTHENTICATED"


def test_a_replaced_token_is_refused_by_every_server_at_once(pair):
    game = pair[0].client.gin()
    elsewhere = game.through(pair[1].client)
    elsewhere.view("A")
    game.call("ReplaceToken", "director", seat=1)
    assert failure(elsewhere.view, "A")[0] == "UNAUTHENTICATED"


def test_each_time_out_fires_once(pair):
    games = [server.client.gin(clocks={"turn": {"seconds": 3600}}) for server in pair * 5]

    async def race():
        await asyncio.to_thread(pair[0].sql, "UPDATE service_time SET reading = reading + 4000")
        await asyncio.gather(*(server.host.clock.beat() for server in pair))
        for game, server in product(games, pair):
            server.host.sessions.attend(game.id)

    on_loop(race())
    until(lambda: all(game.view().sequence for game in games))
    for server in pair:
        server.let_rounds_pass()
    assert [game.view().sequence for game in games] == [1] * 10


def test_a_repeat_is_known_to_a_server_that_had_the_game_before_the_move(pair):
    game = pair[0].client.gin()
    elsewhere = game.through(pair[1].client)
    elsewhere.view()
    first = game.play("A draw stock", request_id="draw")
    game.play("A discard Kd", "B draw stock", "B discard Ks")
    assert elsewhere.submit("A draw stock", request_id="draw") == first
    assert game.view().sequence == 4


def test_a_server_follows_a_store_that_went_back_to_a_backup(pair):
    game = pair[0].client.gin()
    game.play("A draw stock", request_id="lost")
    pair[0].sql("DELETE FROM entries WHERE number = 1")
    pair[0].sql("UPDATE games SET length = 1")
    assert game.submit("A discard Kd").refusal.rule == "not-now"
    assert game.play("A draw stock", request_id="lost").sequence == game.view().sequence == 1


def test_commits_are_synchronous_whatever_the_databases_default(cluster, serve):
    server = serve(cluster.new_database() + "?options=-c%20synchronous_commit%3Doff")
    assert server.sql("SELECT current_setting('synchronous_commit')") == [("on",)]


@pytest.mark.long
def test_health_shows_a_standby_that_is_missing_and_play_goes_on_once_it_is_not_needed(serve):
    def require_standby(name):
        with psycopg.connect(store, autocommit=True) as connection:
            connection.execute(f"ALTER SYSTEM SET synchronous_standby_names = '{name}'")
            connection.execute("SELECT pg_reload_conf()")

    def is_serving():
        answer = HealthStub(server.client.channel).Check(HealthCheckRequest(), timeout=PATIENCE)
        return answer.status == HealthCheckResponse.SERVING

    psycopg = pytest.importorskip("psycopg")
    with closing(Cluster()) as own_cluster:
        server = serve(store := own_cluster.new_database())
        game = server.client.gin()
        require_standby("absent")
        until(lambda: not is_serving())
        require_standby("")
        until(is_serving)
        game.play("A draw stock")
        server.stop()
