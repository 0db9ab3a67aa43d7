"""Plays any variant to the end against the referee's own bots. It knows the .proto files, and no rules.

Usage: python bot.py HOST:PORT VARIANT [OPTION=VALUE ...]
"""

import os
import random
import sys
import time
import uuid
from pathlib import Path

import grpc

# gRPC compiles the schema as it loads it, and looks for it on the import path.
sys.path.append(str(Path(__file__).resolve().parents[2] / "protos"))
game_pb, game_grpc = grpc.protos_and_services("referee/v1/game_service.proto")
variant_pb, variant_grpc = grpc.protos_and_services("referee/v1/variant_service.proto")

ME = "Python"
TRIES = 12
PASSING = (grpc.StatusCode.UNAVAILABLE, grpc.StatusCode.DEADLINE_EXCEEDED, grpc.StatusCode.RESOURCE_EXHAUSTED)


def bearer(token):
    return [("authorization", f"Bearer {token}")] if token else []


def back_off(error, failures):
    if error.code() not in PASSING or failures >= TRIES:
        raise error
    time.sleep(min(0.1 * 2**failures, 5))


def call(method, request, token=""):
    """Sends the very same request until it is answered. Its request_id keeps a change from happening twice."""
    failures = 0
    while True:
        try:
            return method(request, metadata=bearer(token), timeout=30)
        except grpc.RpcError as error:
            back_off(error, failures := failures + 1)


def watch(games, game_id, token):
    """Gives batches of events until the match is over. A broken stream goes on after the last event that came."""
    last = failures = 0
    while True:
        try:
            request = game_pb.WatchEventsRequest(game_id=game_id, after=last)
            for batch in games.WatchEvents(request, metadata=bearer(token)):
                last, failures = batch.events[-1].number, 0
                yield batch.events
            return
        except grpc.RpcError as error:
            back_off(error, failures := failures + 1)
            print(f"Resuming after event {last}", flush=True)


def choose(moves):
    """Any of the moves that put the most cards into melds. Your own strategy goes here."""

    def melded(move):
        laid = [meld.cards for step in move.steps if not step.lifts for meld in step.melds]
        return sum(map(len, laid)) + sum(len(step.cards) for step in move.steps if step.HasField("on"))

    return max(moves, key=lambda move: (melded(move), random.random()))


def take_turn(games, game_id, token):
    view = call(games.GetView, game_pb.GetViewRequest(game_id=game_id), token).view
    if ME not in view.to_act:
        return
    listed = call(games.ListMoves, game_pb.ListMovesRequest(game_id=game_id), token)
    if not listed.moves:
        return  # A claim closed between the two calls.
    request = game_pb.SubmitMoveRequest(game_id=game_id, request_id=str(uuid.uuid4()), sequence=listed.sequence)
    request.move.steps.extend(choose(listed.moves).steps)
    verdict = call(games.SubmitMove, request, token)
    # Whatever made a move stale is an event too, and brings another turn of the loop.
    if not verdict.accepted and verdict.refusal.rule != "stale":
        sys.exit(f"Refused by {verdict.refusal.rule}: {verdict.refusal.message}")


def main(address, variant, *settings):
    channel = grpc.insecure_channel(address)
    games, variants = game_grpc.GameServiceStub(channel), variant_grpc.VariantServiceStub(channel)
    rules = {"variant": variant, "options": dict(setting.split("=", 1) for setting in settings)}
    summary = call(variants.DescribeVariant, variant_pb.DescribeVariantRequest(**rules)).variant.summary
    bots = [f"Bot {number}" for number in range(1, summary.player_counts[0])]
    order = game_pb.CreateGameRequest(**rules, players=[ME, *bots], bots=bots, request_id=str(uuid.uuid4()))
    game = call(games.CreateGame, order, os.environ.get("REFEREE_OPERATOR_KEY"))
    token = game.seats[0].token

    for events in watch(games, game.game_id, token):
        for event in events:
            if event.HasField("moved"):
                print(f"{event.sequence}. {event.moved.player}: {event.moved.move.notation}", flush=True)
            elif event.HasField("match_ended"):
                print(f"{summary.title} was won by {' and '.join(event.match_ended.winners)}")
        take_turn(games, game.game_id, token)


if __name__ == "__main__":
    if len(sys.argv) < 3 or not all("=" in setting for setting in sys.argv[3:]):
        sys.exit(__doc__)
    try:
        main(*sys.argv[1:])
    except grpc.RpcError as error:
        sys.exit(f"{error.code().name}: {error.details()}")
