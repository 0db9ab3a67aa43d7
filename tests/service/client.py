"""A client for tests, over the generated stubs."""

import queue
import time
from itertools import islice

import grpc
import pytest
from google.protobuf.message_factory import GetMessageClass
from grpc_health.v1.health_pb2 import HealthCheckRequest
from grpc_health.v1.health_pb2_grpc import HealthStub

from referee.v1 import (
    analysis_service_pb2,
    director_service_pb2,
    game_service_pb2,
    record_service_pb2,
    tournament_service_pb2,
    variant_service_pb2,
)

PATIENCE = 60
"""Seconds after which a test that is waiting for something gives up. No test depends on being quicker."""

SERVICES = [
    service
    for module in (
        game_service_pb2,
        director_service_pb2,
        variant_service_pb2,
        record_service_pb2,
        analysis_service_pb2,
        tournament_service_pb2,
    )
    for service in module.DESCRIPTOR.services_by_name.values()
]
METHODS = {method.name: method for service in SERVICES for method in service.methods}
CHANNEL_OPTIONS = (
    ("grpc.enable_http_proxy", 0),
    ("grpc.use_local_subchannel_pool", 1),
    ("grpc.initial_reconnect_backoff_ms", 100),
    ("grpc.max_reconnect_backoff_ms", 100),
)

GIN_DEAL = """
hands: {A: 3h 4h 5h 9c 9d 9s Jc Qc Kc 7d, B: 2s 3s 4s Qd Qh Qs 6h Tc 5d 2c}
discard: 8d 2d
stock: Kd Ks ...
turn: A
"""
BUYING_DEAL = """
hands: {A: 3h 4h 5h, B: 2s 3s 4s, C: 9c 9d Kh, D: Jc Jd 6s}
discard: 8d
stock: Kd Ks 7c 7s ...
turn: A
drawn: stock
"""


def until(condition):
    deadline = time.monotonic() + PATIENCE
    while not (found := condition()):
        assert time.monotonic() < deadline, "It never happened."
        time.sleep(0.01)
    return found


def failure(call, *arguments, **keywords):
    """The status of a call, or of a stream read to its end, as its code, reason and message."""

    def finish():
        if isinstance(answer := call(*arguments, **keywords), grpc.Call):
            list(answer)

    with pytest.raises(grpc.RpcError) as raised:
        finish()
    error = raised.value
    return error.code().name, dict(error.trailing_metadata() or ()).get("referee-reason"), error.details()


def codes(cards):
    return " ".join(card.code for card in cards)


def kinds(events):
    return [event.WhichOneof("kind") for event in events]


def flattened(stream):
    return (event for response in stream for event in response.events)


class Client:
    def __init__(self, address, options=(), credentials=None):
        options = [*CHANNEL_OPTIONS, *options]
        self.channel = (
            grpc.secure_channel(address, credentials, options)
            if credentials
            else grpc.insecure_channel(address, options)
        )

    def reconnect(self):
        """Calls that fail at once give a channel no time in which to notice that its server is back."""
        HealthStub(self.channel).Check(HealthCheckRequest(), wait_for_ready=True, timeout=PATIENCE)

    def method(self, name):
        method = METHODS[name]
        kind = f"{'stream' if method.client_streaming else 'unary'}_{'stream' if method.server_streaming else 'unary'}"
        return getattr(self.channel, kind)(
            f"/{method.containing_service.full_name}/{name}",
            lambda request: request if isinstance(request, bytes) else request.SerializeToString(),
            GetMessageClass(method.output_type).FromString,
        )

    def send(self, method, request, token=""):
        return self.method(method)(request, metadata=bearer(token), timeout=PATIENCE)

    def call(self, method, token="", /, **fields):
        return self.send(method, GetMessageClass(METHODS[method].input_type)(**fields), token)

    def create(self, variant="gin", players="AB", key="", **fields):
        named = {"variant_text" if ":" in variant else "variant": variant}
        return RemoteGame(self, self.call("CreateGame", key, players=list(players), **named, **fields))

    def gin(self, **fields):
        return self.create("gin", deals=[GIN_DEAL], **fields)

    def buying(self, **fields):
        """A has just discarded, B is on turn, and C and D may buy."""
        game = self.create("contract-rummy", "ABCD", deals=[BUYING_DEAL], **fields)
        game.play("A discard 3h")
        return game


def bearer(token):
    return [("authorization", f"Bearer {token}")] if token else []


class RemoteGame:
    """`who` is a player's name, "spectator" or "director"."""

    def __init__(self, client, created):
        self.client, self.created, self.id = client, created, created.game_id
        self.tokens = {seat.player: seat.token or seat.invitation for seat in created.seats}
        self.tokens |= {"spectator": created.spectator_token, "director": created.director_token}

    def through(self, client):
        other = RemoteGame(client, self.created)
        other.tokens = self.tokens
        return other

    def call(self, method, who, /, **fields):
        return self.client.call(method, self.tokens[who], game_id=self.id, **fields)

    def view(self, who="spectator"):
        return self.call("GetView", who).view

    def moves(self, who):
        return self.call("ListMoves", who).moves

    def submit(self, line, **fields):
        who, notation = line.split(" ", 1)
        return self.call("SubmitMove", who, notation=notation, **fields)

    def play(self, *lines, **fields):
        for line in lines:
            verdict = self.submit(line, **fields)
            assert verdict.accepted, (line, verdict.refusal)
        return verdict

    def play_at_random(self, chance):
        who = chance.choice(self.view().to_act)
        verdict = self.call("SubmitMove", who, move=chance.choice(self.moves(who)))
        assert verdict.accepted, verdict.refusal

    def join(self, who, **fields):
        self.tokens[who] = self.call("JoinGame", who, **fields).seat.token

    def watch(self, who="spectator", after=0):
        return self.call("WatchEvents", who, after=after)

    def events(self, who="spectator", after=0):
        """Those that have happened so far."""
        count, stream = self.view(who).last_event - after, self.watch(who, after)
        try:
            return list(islice(flattened(stream), count))
        finally:
            stream.cancel()

    def open_play(self, who, after=0):
        """Gives the stream, and a queue for the moves to send on it."""
        outbox = queue.SimpleQueue()
        outbox.put(game_service_pb2.PlayRequest(start={"game_id": self.id, "after": after}))
        stream = self.client.send("Play", iter(outbox.get, None), self.tokens[who])
        stream.add_done_callback(lambda _: outbox.put(None))
        return stream, lambda **move: outbox.put(game_service_pb2.PlayRequest(move=move))

    def rule(self, kind, request_id="", **parts):
        ruling = {"kind": kind, "by": "Dee", "why": "A test", **parts}
        return self.call("Rule", "director", ruling=ruling, request_id=request_id)

    def record(self):
        return self.call("GetRecord", "director").record
