"""What the cards mean in one deal: which are wild, what they are worth, and what counts as a meld."""

from collections.abc import Iterable, Mapping
from functools import cached_property, lru_cache
from itertools import product, starmap

from msgspec import Struct

from referee.cards.notation import Named
from referee.cards.pack import UNKNOWN, Card, Face, Pack, UnknownCard
from referee.melds.masks import Masks, masks_for
from referee.melds.meld import Kind, Meld, Placed


class Power(Struct, frozen=True):
    """What a wild card does besides standing for one card."""

    places: int = 1
    changes_suit: bool = False


NO_POWER = Power()


class CardMeanings(Struct, frozen=True, dict=True):
    pack: Pack
    faces: Mapping[Card, Face]
    """The pack's faces, and those that special cards borrow in this deal."""
    wilds: frozenset[Card]
    kinds: Mapping[str, Kind]
    values: Mapping[Card, int]
    meld_values: Mapping[Card, int]
    """For the cards whose value in a meld is stated apart. Such a wild keeps its own value."""
    low_values: Mapping[Card, int]
    """For a card at the foot of a sequence that starts with the pack's first rank."""
    powers: Mapping[Card, Power] = {}
    are_wilds_secret: bool = False
    """Whether another player may not know which cards are wild here."""
    kind_values: Mapping[str, Mapping[Card, int]] = {}
    """By kind, for the cards whose value in that kind of meld is stated apart."""

    # By identity, so that what is remembered of one is never taken for another's, whose conditions may differ.
    __hash__ = object.__hash__

    @staticmethod
    @lru_cache(maxsize=32)
    def plain(pack: Pack) -> "CardMeanings":
        """Before the deal has settled anything."""
        values = {card: pack.numbers[face.rank] for card, face in pack.faces.items()}
        return CardMeanings(pack, pack.faces, frozenset(), {}, dict.fromkeys(pack.specials, 0) | values, {}, {})

    @cached_property
    def free_kinds(self) -> list[Kind]:
        return [kind for kind in self.kinds.values() if not kind.reserved]

    @cached_property
    def plain_wilds(self) -> frozenset[Card]:
        """Those that have no power, and so can take one another's places."""
        return self.wilds.difference(self.powers)

    @cached_property
    def highest_value(self) -> int:
        return max(0, *self.values.values())

    @cached_property
    def has_orders_to_choose(self) -> bool:
        """Whether some meld's cards may lie in any order, and the order matters. A search tries only one."""
        return any(
            kind.is_ordered and not (kind.sequence or kind.same_rank or kind.mirror) for kind in self.kinds.values()
        )

    @cached_property
    def as_itself(self) -> Mapping[Card, Placed]:
        """Each card as it lies in a meld where it stands for no other."""
        return {card: Placed(card, *self.faces.get(card, (None, None))) for card in self.pack.cards}

    @cached_property
    def masks(self) -> Masks | None:
        """For counting deadwood quickly, where the melds allow it."""
        return masks_for(self.pack, self.free_kinds, self.values, self.wilds)

    def value(self, cards: Iterable[Card]) -> int:
        try:
            return sum(map(self.values.__getitem__, cards))
        except KeyError:
            raise UnknownCard from None

    def is_wild(self, card: Card) -> bool:
        if card == UNKNOWN:
            raise UnknownCard
        return card in self.wilds

    def meld_value(self, meld: Meld) -> int:
        return sum(self.placed_value(meld, index) for index in range(len(meld.placed)))

    def placed_value(self, meld: Meld, index: int) -> int:
        placed = meld.placed[index]
        card, rank = placed.card, placed.rank
        stated = (
            {**self.meld_values, **self.kind_values[meld.kind]} if meld.kind in self.kind_values else self.meld_values
        )
        if placed.substitute and card in stated:
            return stated[card]
        is_low = rank == 0 and meld.start is not None and index + 1 < len(meld.placed)
        if rank is None or not (placed.substitute or card not in self.pack.faces):
            return self._melded_value(card, stated, is_low)
        suit = placed.suit or self.pack.suits[0].letter
        faces = (self.pack.card(each, suit) for each in self.ranks_filled(meld, placed))
        return sum(self._melded_value(face, stated, is_low and not offset) for offset, face in enumerate(faces))

    def _melded_value(self, card: Card, stated: Mapping[Card, int], is_low: bool) -> int:
        if is_low and card in self.low_values:
            return self.low_values[card]
        return stated.get(card, self.values[card])

    def ranks_filled(self, meld: Meld, placed: Placed) -> list[int]:
        """The rank at each place that a card fills, unless that is left open."""
        step, count = int(meld.start is not None), len(self.pack.ranks)
        return [] if placed.rank is None else [(placed.rank + step * n) % count for n in range(placed.places)]

    def meaning(self, placed: Placed) -> Card | None:
        """The card that this one counts as. None for a wild whose rank or suit is left open."""
        if not placed.substitute:
            return placed.card
        return None if placed.rank is None or placed.suit is None else self.pack.card(placed.rank, placed.suit)

    def named(self, placed: Placed) -> Named:
        """The card with its meaning, as a move would state it."""
        if not placed.substitute or placed.rank is None:
            return Named(placed.card)
        return Named(placed.card, self.pack.ranks[placed.rank] + (placed.suit or ""))

    def write(self, meld: Meld) -> str:
        """Notation that reads back as this meld."""
        cards = " ".join(str(self.named(placed)) for placed in meld.placed)
        return f"{meld.kind} {cards}" if self.needs_kind(meld) else cards

    def spell(self, meld: Meld) -> str:
        return self.pack.spell(str(self.named(placed)) for placed in meld.placed)

    def needs_kind(self, meld: Meld) -> bool:
        """Whether the cards alone might leave a reader in doubt."""
        if self.are_wilds_secret or meld.kind in self._lookalikes:
            return True
        return sum([placed.card not in self.wilds for placed in meld.placed]) < 2

    @cached_property
    def _lookalikes(self) -> frozenset[str]:
        """The kinds that have the same pattern as another."""
        patterns = {name: (kind.sequence, kind.mirror) for name, kind in self.kinds.items()}
        return frozenset(name for name, pattern in patterns.items() if list(patterns.values()).count(pattern) > 1)

    def naturals(self, cards: Iterable[Card]) -> list[Card]:
        return [card for card in cards if not self.is_wild(card)]

    def stands_for(self, meld: Meld, wild: Placed) -> frozenset[Face]:
        """The faces that could take a wild's place."""
        taken = {placed.suit for placed in meld.placed} if self.kinds[meld.kind].distinct_suits else ()
        suits = [wild.suit] if wild.suit else [suit for suit in self.pack.suit_names if suit not in taken]
        return frozenset(starmap(Face, product(self.ranks_filled(meld, wild) or range(len(self.pack.ranks)), suits)))
