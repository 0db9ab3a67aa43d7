"""Rulings, and the cards that an undo hides again."""

from collections.abc import Mapping, Sequence

from msgspec.structs import asdict

from referee.cards.pack import UNKNOWN, Card, Pack
from referee.engine.model.rulings import Ruling
from referee.service.messages.moves import write_cards
from referee.v1 import rulings_pb2 as pb


def read_ruling(sent: pb.Ruling) -> Ruling:
    parts = (sent.player, sent.amount, sent.reshuffle, tuple(sent.winners), dict(sorted(sent.totals.items())))
    return Ruling(sent.kind, sent.by, sent.at, sent.why, *parts, sent.supersedes)


def write_ruling(ruling: Ruling) -> pb.Ruling:
    return pb.Ruling(**asdict(ruling))


def write_seen(pack: Pack, seen: Mapping[str, Sequence[Card]]) -> list[pb.SeenCards]:
    return [
        pb.SeenCards(player=player, count=len(cards), cards=write_cards(pack, (c for c in cards if c != UNKNOWN)))
        for player, cards in seen.items()
    ]
