"""The demo's client. All that it knows of a game comes over gRPC."""

import random
from typing import Any

from referee.bots.simple import choose
from referee.cards.pack import Pack, Suit
from referee.engine.results import TableMeld
from referee.engine.views import ClaimView, PlayerView, Shape, View, ZoneView
from referee.service.messages.moves import read_move, read_named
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
                move = listed[moves.index(choose(self.pack, _cards_in(view), moves, chance))]
                verdict = self.submit(view.viewer, move=move, sequence=view.sequence)
                if not verdict.accepted:
                    raise RuntimeError(f"A listed move was refused: {verdict.refusal.message}")
                made.append((view.viewer, move.notation))
            view = self.view(view.viewer if view.viewer in view.to_act else view.to_act[0])
        return made

    def _as(self, player: str) -> tuple[tuple[str, str]]:
        return (("authorization", f"Bearer {self._tokens[player]}"),)


def _cards_in(view: views_pb2.View) -> View:
    """The cards in sight, in the form that the bot takes. It does not look at the score."""
    return View(
        hand=tuple(card.code for card in view.hand),
        zones=tuple(
            ZoneView(zone.name, zone.owner or None, zone.size, tuple(card.code for card in zone.cards))
            for zone in view.zones
        ),
        table=tuple(
            TableMeld(meld.number, meld.kind, meld.owner or None, read_named(meld.cards), meld.notation)
            for meld in view.table
        ),
        wilds=tuple(card.code for card in view.wilds),
        values=view.values,
        indicator=view.indicator.code or None,
        viewer=view.viewer,
        deal_number=view.deal_number,
        dealer=view.dealer,
        turn=view.turn or None,
        stage=view.stage,
        to_act=tuple(view.to_act),
        move_held=view.move_held,
        deal_over=view.deal_over,
        over=view.over,
        players=tuple(map(_player, view.players)),
        claims=tuple(ClaimView(claim.step, tuple(claim.waiting), tuple(claim.claimed)) for claim in view.claims),
        shapes=tuple(map(_shape, view.shapes)),
        totals={},
        sheets={},
        results=(),
        winners=(),
        bonuses=(),
    )


def _player(player: views_pb2.Player) -> PlayerView:
    standing = player.in_match, player.in_deal, player.opened
    contract = tuple(map(_shape, player.contract))
    return PlayerView(player.name, player.side - 1, *standing, player.opening, player.facts, contract)


def _shape(shape: views_pb2.Shape) -> Shape:
    return Shape(shape.size, shape.same_rank, shape.same_suit, shape.sequence, shape.distinct_suits)
