"""A director's rulings in a served game."""

from pathlib import Path

import pytest

from tests.service.client import codes, failure, kinds, until
from tests.service.test_clocks import HOUR, hours, hours_left, timed_out


def test_rulings_last_and_the_record_verifies_against_the_hash_that_every_seat_sees(serve, store, referee):
    server = serve(store)
    game = server.client.create("rummy", "ABC")
    game.rule("score", player="A", amount=-25)
    game.rule("score", player="A", amount=-10, supersedes=1)
    first = game.rule("cards", player="B", amount=3, request_id="once")
    game.rule("forfeit", player="C")
    server.restart()
    assert game.rule("cards", player="B", amount=3, request_id="once") == first
    view = game.view("B")
    assert (len(view.hand), view.sheets[0].scores[0].points, view.players[2].in_match) == (10, -10, False)
    assert [(each.by, each.why, each.at[:2]) for each in view.rulings] == [("Dee", "A test", "20")] * 4
    game.rule("void")
    assert not game.view().final_hash
    game.rule("result", winners=["B"])
    (final,) = {game.view(who).final_hash for who in "ABC"}
    record = game.call("GetRecord", "A").record
    for text, is_sound in ((record, True), (record.replace("A test", "Another reason", 1), False)):
        Path("game.yaml").write_text(text, encoding="utf-8")
        assert (referee("verify", "game.yaml", "--hash", final).status == 0) == is_sound


def test_an_undo_tells_only_the_director_and_the_player_what_was_seen(client):
    game = client.gin()
    game.play("A draw stock")
    assert [(each.player, codes(each.cards)) for each in game.rule("undo", amount=0).seen] == [("A", "Kd")]
    for who, cards in (("A", "Kd"), ("B", ""), ("spectator", "")):
        (ruled,) = (event.ruled for event in game.events(who) if event.HasField("ruled"))
        assert [(each.count, codes(each.cards)) for each in ruled.seen] == [(1, cards)]
    assert game.submit("A draw stock", sequence=1).refusal.rule == "stale"
    assert len(game.view("A").hand) == 10


def test_an_undo_prompts_a_bot_again(client):
    game = client.gin()
    stream, send = game.open_play("A")
    prompts = (reply.prompt.view for reply in stream if reply.HasField("prompt"))
    send(notation="draw stock", sequence=next(prompts).sequence)
    assert len(next(prompts).hand) == 11
    game.rule("undo")
    assert len(next(prompts).hand) == 10
    stream.cancel()


def test_a_call_for_the_director_is_logged_once_and_makes_no_move_stale(client):
    game = client.gin()
    game.play("B call director", "B call director")
    assert (list(game.view("director").calling), game.view().sequence) == (["B"], 1)
    game.rule("warn", player="A")
    assert not game.view().calling
    game.play("A draw stock", sequence=0)
    assert kinds(game.events())[-4:-1] == ["moved", "ruled", "moved"]


def test_paused_clocks_stand_still_until_resumed_or_the_pause_is_withdrawn(serve):
    server = serve()
    game = server.client.gin(clocks=hours(turn=5))
    server.pass_time(2 * HOUR)
    game.rule("pause")
    server.pass_time(9 * HOUR)
    game.play("A draw stock")
    server.restart()
    assert (game.view().paused, hours_left(game)) == (True, {})
    game.rule("resume")
    assert (timed_out(game), hours_left(game)) == ([], {"A": 3})
    game.rule("withdraw", supersedes=game.rule("pause").number)
    server.pass_time(3 * HOUR)
    assert until(lambda: timed_out(game)) == ["A"]


def test_a_clock_is_adjusted_now_or_at_the_next_turn(client):
    game = client.gin(clocks=hours(turn=5))
    added = game.rule("clock", player="A", amount=2 * HOUR)
    assert hours_left(game) == {"A": 7}
    game.rule("clock", player="A", amount=-HOUR, supersedes=added.number)
    game.rule("clock", player="B", amount=-3 * HOUR)
    assert hours_left(game) == {"A": 4}
    game.play("A draw stock", "A discard Kd", "B draw stock")
    assert hours_left(game) == {"B": 2}
    game.play("B discard Ks")
    assert hours_left(game) == {"A": 5}


@pytest.mark.parametrize(
    ("kind", "parts", "cause"),
    [
        ("expel", {}, "A ruling is warn"),
        ("void", {"why": ""}, 'needs "why"'),
        ("warn", {"player": "Z"}, "not a player"),
        ("undo", {"amount": 3}, "before the latest"),
        ("pause", {}, "no clocks"),
    ],
)
def test_a_ruling_that_cannot_be_made_changes_nothing(client, kind, parts, cause):
    game = client.gin()
    code, _, message = failure(game.rule, kind, **parts)
    assert (code, cause in message, game.view().sequence) == ("INVALID_ARGUMENT", True, 0)
