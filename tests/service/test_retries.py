"""A repeated request gets its first answer."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from referee.v1.game_service_pb2 import SubmitMoveRequest
from tests.service.client import PATIENCE, bearer, failure, flattened
from tests.service.faults import fail_next_entry, hold_next_entry


def test_every_answer_is_given_again_after_a_restart(serve, store):
    server = serve(store)
    client = server.client
    game, waiting = client.gin(), client.create(invite=True)
    calls = [
        lambda: game.submit("A discard Kd", request_id="refused"),
        lambda: game.submit("A draw stock", request_id="accepted"),
        lambda: game.submit("A discard Kd", request_id="stale", sequence=0),
        lambda: game.call("ReplaceToken", "director", seat=2, request_id="replaced"),
        lambda: waiting.call("JoinGame", "A", request_id="joined"),
        lambda: client.create(request_id="created").created,
        lambda: client.call("RegisterVariant", name="ours", text="extends: gin", request_id="registered"),
    ]
    first = [call() for call in calls]
    entries = server.sql("SELECT count(*) FROM entries")
    assert [call() for call in calls] == first
    server.restart()
    assert [call() for call in calls] == first
    assert (game.view().sequence, server.sql("SELECT count(*) FROM entries")) == (1, entries)


@pytest.mark.parametrize("is_reloaded", [False, True])
def test_a_repeat_that_would_be_legal_again_is_not_played_again(serve, store, is_reloaded):
    server = serve(store)
    game = server.client.gin()
    first = game.play("A draw stock", request_id="draw")
    game.play("A discard Kd", "B draw stock", "B discard Ks")
    if is_reloaded:
        server.restart()
    assert game.submit("A draw stock", request_id="draw") == first
    assert game.view().sequence == 4


def test_a_repeat_of_a_move_that_left_no_entry_is_not_played_once_it_is_legal(serve, store):
    game = serve(store).client.gin()
    early = game.submit("A discard Kd", request_id="early", sequence=1)
    game.play("A draw stock")
    assert game.submit("A discard Kd", request_id="early", sequence=1) == early
    assert (early.refusal.rule, game.view().sequence) == ("stale", 1)


@pytest.mark.parametrize("other", ["A discard Kd", "A draw discard", "A discard nonsense"])
def test_the_same_id_with_other_content_is_refused(client, other):
    game = client.gin()
    game.play("A draw stock", request_id="1")
    assert failure(game.submit, other, request_id="1")[:2] == ("ALREADY_EXISTS", "request-id-reused")
    assert game.view().sequence == 1


def test_a_creation_id_with_other_content_gives_no_tokens(client):
    client.create(request_id="a creation")
    assert failure(client.create, players="AC", request_id="a creation")[0] == "ALREADY_EXISTS"


def test_an_id_belongs_to_its_seat(client):
    game = client.gin()
    game.play("A draw stock")
    first = game.play("A discard Kd", request_id="1")
    assert game.play("B draw stock", request_id="1").sequence == 3
    game.tokens["A"] = game.call("ReplaceToken", "director", seat=1).token
    assert game.submit("A discard Kd", request_id="1") == first


def test_repeats_sent_at_once_make_one_game_and_one_move(client):
    with ThreadPoolExecutor(6) as pool:
        games = list(pool.map(lambda _: client.gin(request_id="at once"), range(6)))
        verdicts = list(pool.map(lambda game: game.submit("A draw stock", request_id="1"), games))
    assert {(game.id, verdict.accepted, verdict.sequence) for game, verdict in zip(games, verdicts, strict=True)} == {
        (games[0].id, True, 1)
    }


@pytest.mark.parametrize("takes_effect", [True, False])
def test_a_commit_of_unknown_outcome_is_settled_by_a_retry(serve, store, takes_effect):
    server = serve(store)
    game = server.client.gin()
    fail_next_entry(server, takes_effect=takes_effect)
    code, reason, message = failure(game.submit, "A draw stock", request_id="1")
    assert (code, reason) == ("UNAVAILABLE", "outcome-unknown")
    assert "Retry with the same request_id" in message
    assert game.view().sequence == takes_effect
    assert game.play("A draw stock", request_id="1").sequence == game.view().sequence == 1


def test_a_commit_that_only_seemed_to_fail_still_reaches_the_streams(serve):
    server = serve()
    game = server.client.gin()
    events = flattened(game.watch("B", game.view().last_event - 1))
    next(events)
    fail_next_entry(server, takes_effect=True)
    failure(game.submit, "A draw stock")
    assert next(events).moved.move.notation == "draw stock"


def test_nothing_shows_before_the_commit_and_hanging_up_does_not_stop_it(serve):
    server = serve()
    game = server.client.gin()
    before = game.view("B")
    events = flattened(game.watch("B", before.last_event))
    reached, released = hold_next_entry(server)
    request = SubmitMoveRequest(game_id=game.id, notation="draw stock", request_id="1")
    call = server.client.method("SubmitMove").future(request, metadata=bearer(game.tokens["A"]))
    assert reached.wait(PATIENCE)
    assert game.view("B") == before
    assert call.cancel()
    assert game.view("B") == before
    released.set()
    assert next(events).moved.move.notation == "draw stock"
    assert game.play("A draw stock", request_id="1").sequence == 1
