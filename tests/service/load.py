"""Clients that keep playing whatever happens to the servers, and remember what they were told."""

import random
import time
import uuid
from collections import Counter
from concurrent.futures import ThreadPoolExecutor

import grpc

from tests.service.client import PATIENCE, RemoteGame, until


class Load:
    """Each thread plays its own games. A call that is UNAVAILABLE is sent again as it was, to any server."""

    def __init__(self, clients, threads=8):
        self.clients, self.told, self.setbacks = clients, {}, Counter()
        self._is_over, self._pool = False, ThreadPoolExecutor(threads)
        self._players = [self._pool.submit(self._play, random.Random(seed)) for seed in range(threads)]

    def __enter__(self):
        return self

    def __exit__(self, *error):
        self._is_over = True
        self._pool.shutdown()
        for player in self._players:
            player.result()

    @property
    def moves(self):
        return sum(map(len, list(self.told.values())))

    def wait_for_moves(self, count):
        wanted = self.moves + count
        until(lambda: self.moves >= wanted or any(player.result() for player in self._players if player.done()))

    def call(self, method, token="", /, **fields):
        deadline = time.monotonic() + PATIENCE
        while True:
            try:
                return random.choice(self.clients).call(method, token, **fields)
            except grpc.RpcError as error:
                if error.code() is not grpc.StatusCode.UNAVAILABLE or time.monotonic() > deadline:
                    raise
                self.setbacks[dict(error.trailing_metadata() or ()).get("referee-reason", "no answer")] += 1
                time.sleep(0.05)

    def audit(self, client):
        """Each game's log must be exactly the moves that were acknowledged, and every answer must be kept."""
        for game, told in self.told.items():
            moved = [event for event in game.through(client).events("director") if event.HasField("moved")]
            assert [(event.sequence, event.moved.player) for event in moved] == [(a.sequence, w) for w, _, a in told]
            for event, (_, _, answer) in zip(moved, told, strict=True):
                # A card that goes face down is left out of the event.
                assert event.moved.move == answer.move or answer.move.steps[0].shows
            for who, fields, answer in told[-3:]:
                assert game.call("SubmitMove", who, **fields) == answer

    def _play(self, chance):
        while not self._is_over:
            created = self.call("CreateGame", variant="gin", players=["A", "B"], request_id=str(uuid.uuid4()))
            game = RemoteGame(self, created)
            told = self.told[game] = []
            while not self._is_over and len(told) < 150 and not (view := game.view()).over:
                assert view.sequence == len(told)
                who = view.to_act[0]
                fields = {"move": chance.choice(game.moves(who)), "request_id": f"move {len(told)}"}
                answer = game.call("SubmitMove", who, **fields)
                assert (answer.accepted, answer.sequence) == (True, len(told) + 1)
                told.append((who, fields, answer))


def kill_rounds(servers, rounds, seed=0):
    """Kills each server in turn in mid-load, and starts it again. Gives the load, audited."""
    chance = random.Random(seed)
    with Load([server.client for server in servers]) as load:
        for number in range(rounds):
            load.wait_for_moves(chance.randint(10, 120))
            server = servers[number % len(servers)]
            server.kill()
            server.start()
            server.client.reconnect()
        load.wait_for_moves(20)
    load.audit(servers[0].client)
    return load
