"""A bot that sheds cards when it can, and otherwise keeps those that lie near one another."""

import random
from collections.abc import Sequence

from referee.cards.pack import Card, Cards, Pack, without
from referee.engine.moves import Move
from referee.engine.variant import DISCARD, STOCK
from referee.engine.views import View


def choose(pack: Pack, view: View, moves: Sequence[Move], chance: random.Random) -> Move:
    return max(moves, key=lambda move: _appeal(pack, view, move) + chance.random())


def _appeal(pack: Pack, view: View, move: Move) -> float:
    first = move.steps[0]
    lifted = [named.card for number in first.lifts for named in view.table[number - 1].cards]
    laid = [named.card for step in move.steps for group in step.melds for named in group.cards]
    melded = without(view.hand, without(view.hand, without(laid, lifted))) if lifted else laid
    added = [named.card for step in move.steps if step.on is not None for named in step.cards]
    if first.shows:
        left = without(view.hand, [*melded, *(named.card for named in first.cards)])
        return 500 - sum(view.values[card] for card in left) if len(left) <= len(view.hand) // 3 else -100
    if melded or added:
        return 100 + 2 * len(melded) + 2 * len(added)
    if first.cards:
        card = first.cards[0].card
        return 50 - 2 * _use(pack, view, card, without(view.hand, [card])) + view.values.get(card, 0) / 20
    return _appeal_of_drawing(pack, view, first.name)


def _appeal_of_drawing(pack: Pack, view: View, step: str) -> float:
    """Steps are told apart by the zone that their names mention, since a bot cannot know more."""
    if STOCK in step:
        return 5
    tops = [zone.cards[-1] for zone in view.zones if zone.name == DISCARD and zone.cards]
    if DISCARD in step and tops:
        worst = min((_use(pack, view, card, without(view.hand, [card])) for card in view.hand), default=0)
        # A little short of certain, so that two bots cannot hand the same cards back and forth for ever.
        return 5.6 if _use(pack, view, tops[-1], view.hand) > max(worst + 1, 3) else 0
    return 2 if step in ("pass", "end") else 1


def _use(pack: Pack, view: View, card: Card, others: Cards) -> int:
    """How near a card is to making melds with the others."""
    if card in view.wilds:
        return 20
    face = pack.faces.get(card)
    if face is None:
        return 0
    near = {pack.faces[other] for other in others if other in pack.faces and other not in view.wilds} - {face}
    same_rank = sum(other.rank == face.rank for other in near)
    gaps = {other.rank - face.rank for other in near if other.suit == face.suit}
    in_run = any(gaps >= pair for pair in ({-2, -1}, {-1, 1}, {1, 2}))
    return min(3 * same_rank - (same_rank == 1), 6) + (6 if in_run else 2 * len(gaps & {-1, 1}) or len(gaps & {-2, 2}))
