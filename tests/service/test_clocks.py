"""Clocks run, as documented, and only while the service is up."""

import time

import pytest

from tests.service.client import GIN_DEAL, codes, kinds, until

HOUR = 3600


def hours(**clocks):
    return {name: {"seconds": count * HOUR} for name, count in clocks.items()}


def hours_left(game):
    players = [player for player in game.view().players if player.HasField("deadline")]
    return {player.name: round((player.deadline.seconds - time.time()) / HOUR) for player in players}


def timed_out(game):
    return [event.timed_out.player for event in game.events() if event.HasField("timed_out")]


def test_a_real_clock_runs_out_and_the_variants_policy_follows(client):
    game = client.gin(clocks={"turn": {"nanos": 100_000_000}}, options={"timeout_limit": "2"})
    until(lambda: game.view().over)
    assert timed_out(game) == ["A", "B", "A"]
    assert list(game.view().winners) == ["B"]
    assert client.call("Adjudicate", records=game.record()).verdicts[0].legal


def test_a_game_has_the_variants_clocks_only_if_it_asks(client):
    clocks = client.create("indian-points", variant_clocks=True, clocks=hours(claim=1)).view().clocks
    assert (clocks.turn.seconds, clocks.claim.seconds, clocks.bank.seconds) == (30, HOUR, 30)
    assert not client.create("indian-points").view().clocks.ListFields()


def test_a_turn_has_one_allowance_and_then_the_bank(serve, store):
    server = serve(store)
    game = server.client.gin(clocks=hours(turn=3, bank=5))
    assert hours_left(game) == {"A": 8}
    server.pass_time(2 * HOUR)
    game.play("A draw stock")
    assert hours_left(game) == {"A": 6}
    server.pass_time(3 * HOUR)
    game.play("A discard Kd")
    assert hours_left(game) == {"B": 8}
    assert [round(player.bank.seconds / HOUR) for player in game.view().players] == [3, 5]
    server.pass_time(8 * HOUR)
    until(lambda: game.view().turn == "A")
    assert (timed_out(game), hours_left(game), game.view().players[1].bank.seconds) == (["B"], {"A": 6}, 0)


def test_silence_in_a_claim_window_is_a_pass_and_a_held_move_stops_its_clock(serve):
    server = serve()
    game = server.client.buying(clocks=hours(turn=5, claim=2))
    assert hours_left(game) == {"B": 5, "C": 2, "D": 2}
    game.play("D buy", "B draw stock")
    assert hours_left(game) == {"C": 2}
    server.pass_time(2 * HOUR)
    until(lambda: not game.view().move_held)
    assert "3h" in codes(game.view("D").hand)
    assert hours_left(game) == {"B": 5}


def test_a_turn_that_times_out_into_a_claim_is_finished_afterwards(serve):
    server = serve()
    game = server.client.buying(clocks=hours(turn=1, claim=3))
    server.pass_time(HOUR)
    until(lambda: game.view().move_held)
    game.play("C buy")
    until(lambda: game.view().turn == "C")


def test_a_game_that_is_not_in_memory_times_out_once(serve):
    server = serve(idle_seconds=0.01)
    game = server.client.gin(clocks=hours(turn=1))
    server.restart()
    assert not server.host.sessions.by_id
    server.pass_time(HOUR)
    until(lambda: server.sql("SELECT sequence FROM games") == [(1,)])
    server.let_rounds_pass()
    assert timed_out(game) == ["A"]


def test_nobody_is_charged_for_an_outage(serve, monkeypatch):
    server = serve()
    game = server.client.gin(clocks=hours(turn=3))
    server.pass_time(HOUR)
    server.stop()
    real_time = time.time
    monkeypatch.setattr(time, "time", lambda: real_time() + 10 * HOUR)
    server.start()
    server.let_rounds_pass()
    assert (timed_out(game), hours_left(game)) == ([], {"A": 2})


def test_a_refused_move_is_remembered_for_the_time_out(serve):
    server = serve()
    tried, idle = (server.client.gin(clocks=hours(turn=1)) for _ in range(2))
    tried.submit("A knock")
    server.restart()
    server.pass_time(HOUR)
    until(lambda: tried.view().sequence and idle.view().sequence)
    attempted = [
        server.host.sessions.by_id[game.id].hosted.game.events("A", 1)[0][1].attempted for game in (tried, idle)
    ]
    assert attempted == [True, False]


def test_a_bots_move_that_a_shutdown_cut_off_is_made_afterwards(serve, monkeypatch):
    server = serve()
    game = server.client.gin(bots=["B"])
    monkeypatch.setattr(server.host.sessions, "attend", lambda game_id: None)
    game.play("A draw stock", "A discard Kd")
    server.restart()
    server.pass_time(HOUR)
    until(lambda: server.sql("SELECT sequence FROM games") == [(4,)])


@pytest.mark.parametrize("fields", [{"clocks": {"turn": {"nanos": 100_000_000}}}, {"bots": ["A"]}])
def test_rules_that_break_down_stop_the_clock_until_somebody_moves(shared_server, fields):
    text = "extends: gin\nrules:\n  peek: {when: draw stock, require: Qs not in hand of opponent, else: No.}"
    game = shared_server.client.create(text, deals=[GIN_DEAL], **fields)
    until(lambda: game.view().stalled)
    assert kinds(game.events()).count("stalled") == 1
    assert shared_server.sql("SELECT due FROM games WHERE id = ?", game.id) == [(None,)]
    game.play("B resign")
    assert not game.view().stalled
