"""Sizes up a hand: which cards are in melds, which are wanted for the contract, and which are loose."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property

from referee.cards.pack import Card, Cards, Face, Pack, without
from referee.engine.views import Shape, View

WILD, WANTED, MELDED, PLAYABLE = 30, 14, 10, 8


class Appraiser:
    def __init__(self, pack: Pack, view: View) -> None:
        self.pack, self.view = pack, view
        me = next(player for player in view.players if player.name == view.viewer)
        self.contract, self.may_lay_off = me.contract, me.opened or not me.opening
        self.shapes = view.shapes or (Shape(3, same_rank=True), Shape(3, same_suit=True, sequence=True))

    @cached_property
    def unseen(self) -> dict[Face, float]:
        """The share of each face's copies that is neither in the hand nor on the table."""
        view, faces = self.view, self.pack.faces
        seen = Counter([*view.hand, *(named.card for meld in view.table for named in meld.cards)])
        size = sum(zone.size for zone in view.zones) + sum(len(meld.cards) for meld in view.table)
        copies = max(round(size / len(faces)), 1)
        return defaultdict(float, {face: max(1 - seen[card] / copies, 0) for card, face in faces.items()})

    def uses(self, hand: Cards) -> dict[Card, float]:
        """How much each card is worth keeping. Of twins, the less useful one counts."""
        loose = tuple(card for card in hand if card not in self.view.wilds)
        uses: dict[Card, float] = dict.fromkeys(hand, WILD)
        for shape in sorted(self.contract, key=lambda shape: -shape.size):
            start = max(self._starts(shape, loose), key=len, default=())[: shape.size]
            uses |= dict.fromkeys(start, WANTED * min(len(start), 2) / 2 - (5 if len(start) < 2 else 0))
            loose = without(loose, start)
        if not self.contract:
            melded = max((self._melded(order, loose) for order in (self.shapes, self.shapes[::-1])), key=len)
            uses |= dict.fromkeys(melded, MELDED)
            loose = without(loose, melded)
        return uses | {card: self._promise(card, without(loose, [card])) for card in loose}

    def _melded(self, shapes: Iterable[Shape], cards: Cards) -> Cards:
        melded: Cards = ()
        for shape in shapes:
            while found := max(self._whole(shape, without(cards, melded)), key=len, default=()):
                melded += found
        return melded

    def _whole(self, shape: Shape, cards: Cards) -> Iterator[Cards]:
        for start in self._starts(shape, cards):
            if len(start) >= shape.size:
                yield self._lengthened(start, without(cards, start), shape) if shape.sequence else start

    def _lengthened(self, run: Cards, cards: Cards, shape: Shape) -> Cards:
        rank, suit = self.pack.faces[run[-1]]
        fits = (
            c
            for c in cards
            if (f := self.pack.faces.get(c)) and f.rank == rank + 1 and (f.suit == suit or not shape.same_suit)
        )
        following = next(fits, None)
        return self._lengthened((*run, following), cards, shape) if following else run

    def _starts(self, shape: Shape, cards: Sequence[Card]) -> Iterator[Cards]:
        """The cards held toward each meld of this shape."""
        groups: dict[object, list[tuple[int, Card]]] = {}
        for card in dict.fromkeys(cards) if shape.distinct_suits else cards:
            if face := self.pack.faces.get(card):
                key = face.rank if shape.same_rank else None, face.suit if shape.same_suit else None
                groups.setdefault(key, []).append((face.rank, card))
        for group in groups.values():
            by_rank = dict(sorted(group))
            if not shape.sequence:
                yield tuple(card for _, card in group)
                continue
            for low in by_rank:
                yield tuple(card for rank, card in by_rank.items() if low <= rank < low + shape.size)

    def _promise(self, card: Card, others: Cards) -> float:
        face = self.pack.faces.get(card)
        if face is None:
            return 0
        if self.may_lay_off and self._fits_the_table(card):
            return PLAYABLE
        near = {self.pack.faces[other] for other in others if other in self.pack.faces}
        promise = sum(self._chance(face, near, shape) for shape in self.contract or self.shapes)
        return min(promise, PLAYABLE - 1) / (len(self.contract) * 2 or 1)

    def _chance(self, face: Face, near: set[Face], shape: Shape) -> float:
        """By how many cards that may yet come would make three of a meld with it and another."""
        suits = [face.suit] if shape.same_suit else list(self.pack.suit_names)
        ranks = {other.rank for other in near if other.suit in suits and (other != face or not shape.distinct_suits)}
        if shape.sequence:
            threes = ({low, low + 1, low + 2} - {face.rank} for low in range(face.rank - 2, face.rank + 1))
            wanted = {rank for three in threes if len(three - ranks) == 1 for rank in three - ranks}
        else:
            wanted = ranks & {face.rank}
        outs = sum(self.unseen[Face(rank, suit)] for rank in wanted for suit in suits)
        return 1 + min(outs, 3) if outs else 0

    def _fits_the_table(self, card: Card) -> bool:
        rank, suit = self.pack.faces[card]
        for meld in self.view.table:
            faces = [face for one in meld.cards if (face := self.pack.faces.get(one.meaning or one.card))]
            ranks, suits = {face.rank for face in faces}, {face.suit for face in faces}
            if ranks == {rank} and len(meld.cards) < len(self.pack.suits):
                return True
            if len(ranks) > 1 and rank in (min(ranks) - 1, max(ranks) + 1) and (suit in suits or len(suits) > 1):
                return True
        return False
