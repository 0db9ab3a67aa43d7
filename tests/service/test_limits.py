"""Past each limit there is a clear refusal, and one table's cost is not another's."""

import threading

import referee
from referee.budget import Budget
from referee.hosting.games.decisions import MOST_REFUSALS_LOGGED
from referee.service.jobs import MOST_RECORDS
from referee.service.server import MOST_MESSAGE_BYTES
from referee.v1.game_service_pb2 import CreateGameRequest, ListMovesRequest
from tests.service.client import PATIENCE, bearer, failure, kinds, until

OVER = ("RESOURCE_EXHAUSTED", "over-limit")


def test_message_size(client):
    assert failure(client.call, "Adjudicate", records="#" * MOST_MESSAGE_BYTES)[0] == "RESOURCE_EXHAUSTED"


def test_records_in_a_call(client):
    assert failure(client.call, "Adjudicate", records="{}\n" * (MOST_RECORDS + 1))[:2] == OVER


def test_games_in_progress(serve):
    client = serve(games=2).client
    first, _ = client.create(request_id="first"), client.create()
    assert failure(client.create) == (*OVER, "The store has its limit of 2 games in progress.")
    assert client.create(request_id="first").id == first.id
    first.play("A resign")
    assert client.create().view().started


def test_registered_variants(serve):
    client = serve(registered_variants=1).client
    client.call("RegisterVariant", name="ours", text="extends: gin")
    assert failure(client.call, "RegisterVariant", name="ours", text="extends: gin")[:2] == OVER


def test_streams(serve):
    server = serve(streams=4)
    game = server.client.gin()
    streams = [game.watch(who) for who in game.tokens]
    for stream in streams:
        next(stream)
    assert failure(server.client.gin().watch) == (*OVER, "The server has its limit of 4 open streams.")
    streams[0].cancel()
    until(lambda: server.host.streams.open == 3)
    assert failure(game.watch, "spectator") == (*OVER, "This token has its limit of 1 open streams.")
    assert next(game.watch("A")).events


def test_call_rate(serve):
    client = serve(calls_per_second=0.001).client
    game = client.gin()
    game.view("A")
    assert failure(game.view, "A")[:2] == OVER
    assert game.view("B").started
    assert failure(client.gin, key="a token that nothing checks")[:2] == OVER


def test_time_for_a_job(serve):
    client = serve(job_seconds=0.001).client
    assert failure(client.call, "CheckVariant", text="extends: gin")[:2] == OVER


def test_refused_moves_do_not_swell_the_log(client):
    game = client.gin()
    for _ in range(MOST_REFUSALS_LOGGED + 3):
        assert game.submit("A knock").refusal.rule == "not-now"
    assert kinds(game.events("director")).count("move_refused") == MOST_REFUSALS_LOGGED


def test_bots_and_uploads_that_think_for_ever_delay_nobody_else(serve, monkeypatch):
    client, released, stuck = serve().client, threading.Event(), []

    def endless(*arguments, **keywords):
        stuck.append(arguments)
        released.wait(2 * PATIENCE)
        raise referee.VariantError("Released.")

    monkeypatch.setattr("referee.hosting.games.decisions.choose", endless)
    monkeypatch.setattr(referee.Catalogue, "load_text", endless)
    uploads = [client.method("CreateGame").future(CreateGameRequest(variant_text="extends: gin")) for _ in range(4)]
    try:
        for _ in range(10):
            client.gin(bots=["A"])
        until(lambda: len(stuck) >= 3)
        client.gin().play("A draw stock", "A discard Kd")
    finally:
        released.set()
    assert {upload.code().name for upload in uploads} == {"INVALID_ARGUMENT"}


def test_a_seat_that_floods_a_costly_table_delays_nobody_else(client, monkeypatch):
    costly, other = client.create(players=["Slow", "B"]), client.gin()
    reached, released, moves = threading.Event(), threading.Event(), referee.Game.moves

    def endless(game, player):
        if player == "Slow":
            reached.set()
            while not released.wait(0.001):
                Budget(1).spend()
        return moves(game, player)

    monkeypatch.setattr(referee.Game, "moves", endless)
    request, metadata = ListMovesRequest(game_id=costly.id), bearer(costly.tokens["Slow"])
    calls = [client.method("ListMoves").future(request, metadata=metadata) for _ in range(40)]
    try:
        assert reached.wait(PATIENCE)
        for call in calls[:20]:
            call.cancel()
        other.play("A draw stock", "A discard Kd")
        assert other.moves("B")
        assert costly.view("B").started
    finally:
        released.set()
    assert calls[-1].result().moves
