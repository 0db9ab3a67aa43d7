"""An acknowledged move is never lost."""

import random
import shutil
from pathlib import Path

import pytest
from grpc_health.v1 import health_pb2, health_pb2_grpc

from tests.service.client import GIN_DEAL, failure, until
from tests.service.load import kill_rounds
from tests.tables import CATALOGUE, names, playable_counts


def everything_about(game):
    return [(game.view(who), game.events(who)) for who in game.tokens], game.record()


def test_play_goes_on_after_kill_9(spawn):
    assert kill_rounds([spawn()], rounds=2).setbacks["no answer"]


def test_every_variant_comes_back_from_the_store_as_it_was(serve):
    server, chance = serve(), random.Random(0)
    counts = {name: next(playable_counts(CATALOGUE.load(name))) for name in CATALOGUE.names()}
    games = [server.client.create(name, names(count), seed=name) for name, count in counts.items()]
    for game in games:
        while (view := game.view()).sequence < 5 and not view.over:
            game.play_at_random(chance)
    before = [(game.view("A"), game.events("A")) for game in games]
    server.restart()
    assert [(game.view("A"), game.events("A")) for game in games] == before


def test_a_game_keeps_its_rules_and_its_shuffles(serve, tmp_path, store):
    (tmp_path / "club.yaml").write_text("extends: gin\noptions: {knock_limit: 7}")
    server = serve(store, folders=[tmp_path])
    game, control = (server.client.create("club", seed="same", deals=[GIN_DEAL]) for _ in range(2))
    control.play("A draw stock", "A knock Kd")
    next_hand = control.view("A").hand
    game.play("A draw stock")
    before = everything_about(game)
    (tmp_path / "club.yaml").write_text("extends: gin\noptions: {knock_limit: 6}")
    server.restart()
    assert everything_about(game) == before
    game.play("A knock Kd")
    assert game.view("A").hand == next_hand
    newer = server.client.create("club", deals=[GIN_DEAL])
    newer.play("A draw stock")
    assert newer.submit("A knock Kd").refusal.rule == "knock-limit"


def test_an_idle_game_leaves_memory_and_comes_back_on_demand(serve):
    server = serve(idle_seconds=0.01)
    game, watched = server.client.buying(), server.client.gin()
    game.play("D buy", "B draw stock")
    before, stream = everything_about(game), watched.watch()
    next(stream)
    until(lambda: list(server.host.sessions.by_id) == [watched.id])
    assert everything_about(game) == before
    game.play("C pass", sequence=1)


def test_a_full_disk_is_said_so_and_leaves_no_half_move(serve):
    server = serve()
    game, chance = server.client.create(seed="1"), random.Random(0)
    begin, most_pages = server.database.begin, [1]

    def cramped(connection):
        connection.execute(f"PRAGMA max_page_count = {most_pages[0]}")
        begin(connection)

    def fill():
        for number in range(200):
            who = (view := game.view()).to_act[0]
            attempts.append((who, view.sequence, {"move": chance.choice(game.moves(who)), "request_id": str(number)}))
            game.call("SubmitMove", who, **attempts[-1][2])

    server.database.begin, attempts = cramped, []
    assert failure(fill)[:2] == ("RESOURCE_EXHAUSTED", "store-full")
    who, sequence, fields = attempts[-1]
    assert game.view().sequence == sequence == server.sql("SELECT count(request) FROM entries")[0][0]
    most_pages[0] = 10**6
    assert game.call("SubmitMove", who, **fields).sequence == sequence + 1


@pytest.mark.parametrize("is_replaced", [False, True])
def test_no_move_is_acknowledged_once_the_stores_file_is_gone(serve, is_replaced):
    server = serve()
    game, path = server.client.gin(), Path(server.store)
    path.rename(path.with_name("elsewhere"))
    if is_replaced:
        shutil.copy(path.with_name("elsewhere"), path)
    code, reason, message = failure(game.submit, "A draw stock")
    assert (code, reason) == ("UNAVAILABLE", "store-down")
    assert "removed or replaced" in message
    health, statuses = health_pb2_grpc.HealthStub(server.client.channel), health_pb2.HealthCheckResponse
    until(lambda: health.Check(health_pb2.HealthCheckRequest()).status == statuses.NOT_SERVING)
    path.with_name("elsewhere").replace(path)
    assert game.play("A draw stock").sequence == 1
    until(lambda: health.Check(health_pb2.HealthCheckRequest()).status == statuses.SERVING)


def test_stored_rules_that_cannot_be_read_are_reported_with_their_place(serve):
    server = serve()
    game = server.client.create("extends: gin\nabout: Ours.")
    server.sql("UPDATE rules SET body = replace(body, 'about: Ours', 'abuot: Ours')")
    server.restart()
    code, _, message = failure(game.view)
    assert (code, message.split(": ")[0]) == ("DATA_LOSS", "house-rules.yaml:2:1")


def test_a_damaged_log_is_reported_and_spares_the_other_games(serve):
    server = serve()
    game, other = server.client.gin(), server.client.gin()
    game.play("A draw stock", "A discard Kd")
    server.sql("UPDATE entries SET body = replace(body, 'CardsMoved', 'CardsM0ved') WHERE number = 2")
    server.restart()
    assert failure(game.view) == (
        "DATA_LOSS",
        "damaged-log",
        "Entry 2 of the game's log cannot be replayed by this referee.",
    )
    other.play("A draw stock")
