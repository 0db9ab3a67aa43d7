"""The demo's client. All that it knows of a game comes over gRPC."""

import random
from typing import Any

from referee.bots.simple import choose
from referee.cards.pack import Pack, Suit
from referee.service.messages.moves import read_move
from referee.service.messages.views import read_position
from referee.v1 import game_service_pb2 as pb
from referee.v1 import views_pb2
from referee.v1.game_service_pb2_grpc import GameServiceStub
from referee.v1.variants_pb2 import Variant


class RemoteGame:
    """A game in which the client holds every seat."""

    def __init__(self, stub: GameServiceStub, **order: Any) -> None:
        created = stub.CreateGame(pb.CreateGameRequest(**order))
        self._stub, self._id = stub, created.game_id
        self._tokens = {"": created.spectator_token, **{seat.player: seat.token for seat in created.seats}}
        self.variant: Variant = stub.GetVariant(pb.GetVariantRequest(game_id=self._id), metadata=self._as("")).variant
        suits = [Suit(suit.letter, suit.name) for suit in self.variant.suits]
        self.pack = Pack(self.variant.ranks, suits, [card.code for card in self.variant.specials])

    def view(self, player: str = "") -> views_pb2.View:
        """With no player, a spectator's."""
        return self._stub.GetView(pb.GetViewRequest(game_id=self._id), metadata=self._as(player)).view

    def submit(self, player: str, **move: Any) -> pb.SubmitMoveResponse:
        return self._stub.SubmitMove(pb.SubmitMoveRequest(game_id=self._id, **move), metadata=self._as(player))

    def play_a_deal(self, chance: random.Random) -> list[tuple[str, str]]:
        """Bots choose every move from the view and the move list. Gives each player and move."""
        made, view = [], self.view()
        while not view.results:
            if view.viewer in view.to_act:
                listed = self._stub.ListMoves(
                    pb.ListMovesRequest(game_id=self._id), metadata=self._as(view.viewer)
                ).moves
                moves = [read_move(move) for move in listed]
                move = listed[moves.index(choose(self.pack, read_position(view), moves, chance))]
                verdict = self.submit(view.viewer, move=move, sequence=view.sequence)
                if not verdict.accepted:
                    raise RuntimeError(f"A listed move was refused: {verdict.refusal.message}")
                made.append((view.viewer, move.notation))
            view = self.view(view.viewer if view.viewer in view.to_act else view.to_act[0])
        return made

    def _as(self, player: str) -> tuple[tuple[str, str]]:
        return (("authorization", f"Bearer {self._tokens[player]}"),)
