"""Events are numbered and resumable, and no stream can hold the server up."""

import random
import select
import socket
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from itertools import islice

import pytest

from referee.v1.game_service_pb2 import PlayRequest
from tests.service.client import Client, failure, flattened, kinds, until

SHORT = {"deal_limit": "1", "turn_limit": "8"}


@pytest.mark.parametrize("who", ["A", "director"])
def test_a_stream_resumes_from_any_number_with_no_gap_or_repeat(client, who):
    game = client.gin()
    live = flattened(game.watch(who))
    for line in ("A knock", "A draw stock", "B pass", "A discard Kd", "B resign"):
        game.submit(line)
    events = list(live)
    assert [event.number for event in events] == list(range(1, game.view(who).last_event + 1))
    assert kinds(events)[-1] == "match_ended"
    for after in range(len(events) + 1):
        assert list(flattened(game.watch(who, after))) == events[after:]
    assert failure(game.watch, who, len(events) + 1)[0] == "INVALID_ARGUMENT"


def test_a_seat_outlives_its_connection(shared_server):
    first = Client(shared_server.address)
    game = first.gin()
    next(game.open_play("A")[0])
    game.play("A draw stock")
    view = game.view("A")
    first.channel.close()
    back = game.through(shared_server.client)
    assert back.view("A") == view
    back.play("A discard Kd")
    assert back.events("A", view.last_event)[0].moved.move.notation == "discard Kd"


def play_over_a_stream(game, who):
    (stream, send), chance, verdicts, events = game.open_play(who), random.Random(who), [], []
    for reply in stream:
        events += reply.events.events
        if reply.HasField("prompt"):
            send(move=chance.choice(reply.prompt.moves), sequence=reply.prompt.view.sequence)
        elif reply.HasField("verdict"):
            verdicts.append(reply.verdict)
    return verdicts, events


@pytest.mark.parametrize(("name", "players"), [("gin", "AB"), ("contract-rummy", "ABCD"), ("conquian", "AB")])
def test_bots_play_a_match_over_two_way_streams(client, name, players):
    game = client.create(name, players, options=SHORT)
    with ThreadPoolExecutor() as pool:
        seats = list(pool.map(lambda who: play_over_a_stream(game, who), players))
    verdicts = [verdict for told, _ in seats for verdict in told]
    assert sorted(each.sequence for each in verdicts if each.accepted) == list(range(1, game.view().sequence + 1))
    # A claim can be overtaken by the player on turn, or find that its window has closed.
    assert {each.refusal.rule for each in verdicts} <= {"", "stale", "no-claim", "not-your-turn"}
    assert [events for _, events in seats] == [game.events(who) for who in players]


def test_a_seat_is_asked_again_after_a_refusal(client):
    game = client.gin()
    stream, send = game.open_play("A", game.view().last_event)
    prompt = next(stream).prompt
    send(notation="discard 7d")
    assert [next(stream).verdict.refusal.rule, next(stream).prompt] == ["not-now", prompt]
    send(notation="draw stock", game_id="another")
    assert failure(lambda: stream)[0] == "INVALID_ARGUMENT"


@pytest.mark.parametrize("requests", [[], [PlayRequest(move={"notation": "pass"})]])
def test_a_two_way_stream_must_say_its_game_first(client, requests):
    assert failure(client.send, "Play", iter(requests), client.gin().tokens["A"])[0] == "INVALID_ARGUMENT"


def test_a_reader_that_stops_is_cut_off_and_can_resume(serve):
    # On a busy machine any reader is slow, so only the one that stops has the impatient server.
    patient = serve()
    game = patient.client.create("rummy", bots=["A", "B"], seed="1", options={"deal_limit": "4", "target": "1000"})
    events = list(flattened(game.watch()))
    patient.stop()
    server = serve(slow_reader_seconds=0.2)
    narrow = Client(server.address, [("grpc.http2.bdp_probe", 0), ("grpc.http2.lookahead_bytes", 1024)])
    stream = flattened(game.through(narrow).watch())
    seen = [next(stream)]
    until(lambda: server.host.streams.open == 0)
    assert failure(seen.extend, stream)[:2] == ("RESOURCE_EXHAUSTED", "slow-reader")
    server.stop()
    patient.start()
    assert seen + list(flattened(game.watch(after=len(seen)))) == events
    narrow.channel.close()


def relay(listener, address, is_dead):
    """Passes bytes both ways until told to go silent, and gives the sockets, still open."""
    near, far = listener.accept()[0], socket.create_connection(address)
    while not is_dead.is_set():
        for source in select.select([near, far], [], [], 0.01)[0]:
            (far if source is near else near).sendall(source.recv(65536))
    return near, far


def test_keepalive_finds_a_connection_that_died_silently(serve):
    server, is_dead = serve(keepalive_seconds=1), threading.Event()
    with ExitStack() as stack:
        listener = stack.enter_context(socket.create_server(("127.0.0.1", 0)))
        relaying = stack.enter_context(ThreadPoolExecutor()).submit(relay, listener, server.running.address, is_dead)
        stack.callback(is_dead.set)
        distant = Client(f"127.0.0.1:{listener.getsockname()[1]}")
        stack.enter_context(distant.channel)
        stream = server.client.gin().through(distant).call("WatchEvents", "A")
        next(stream)
        assert server.host.streams.open == 1
        is_dead.set()
        for each in relaying.result():
            stack.enter_context(each)
        until(lambda: server.host.streams.open == 0 or not stream.is_active())
        assert stream.is_active(), "Only the client's own deadline ended the stream."


def test_shutting_down_tells_streams_to_resume(serve):
    server = serve()
    game = server.client.gin()
    last = game.view().last_event
    watching, (playing, _) = game.watch(), game.open_play("A")
    next(watching), next(playing)
    server.stop()
    assert failure(lambda: watching)[:2] == failure(lambda: playing)[:2] == ("UNAVAILABLE", "shutting-down")
    server.start()
    game.play("A draw stock")
    assert [event.number for event in islice(flattened(game.watch(after=last)), 2)] == [last + 1, last + 2]
