"""Whether some cards are a meld, could become one with more cards, or never can."""

from collections import Counter
from collections.abc import Iterator, Sequence
from enum import StrEnum
from itertools import cycle, islice
from typing import NamedTuple

from referee.budget import Budget
from referee.cards.notation import Named
from referee.cards.pack import Card
from referee.melds.items import CONDITION, Flaw
from referee.melds.laying import as_written, new_melds
from referee.melds.meanings import CardMeanings
from referee.melds.meld import Kind, Meld

_MOST_ADDED_TO_A_SET = 12


class Outlook(StrEnum):
    MELD = "meld"
    PARTIAL = "partial"
    IMPOSSIBLE = "impossible"
    UNKNOWN = "unknown"


class Prospect(NamedTuple):
    outlook: Outlook
    readings: Sequence[Meld] = ()
    flaw: Flaw | None = None
    wanting: Sequence[Card] = ()
    """Some cards that would make it a meld."""


def prospect(
    meanings: CardMeanings, cards: Sequence[Named], pack: Counter[Card], budget: Budget, named_kind: str = ""
) -> Prospect:
    """The cards, and those that are wanted, are among the `pack`'s copies. It does not ask who holds them."""
    kinds = [kind for kind in meanings.kinds.values() if named_kind in ("", kind.name)]
    if named_kind and not kinds:
        return Prospect(Outlook.IMPOSSIBLE, (), Flaw("kind-not-here", named_kind))
    copies = Counter(each.card for each in cards)
    if card := next(iter(copies - pack), None):
        flaw = Flaw("not-in-pack", number=pack[card], card=meanings.pack.spell([card]))
        return Prospect(Outlook.IMPOSSIBLE, (), flaw)
    found = new_melds(meanings, kinds, cards, None)
    if not isinstance(found, Flaw):
        return Prospect(Outlook.MELD, as_written(found, cards))
    is_certain = all(kind.same_rank != kind.sequence and not kind.mirror for kind in kinds) and not meanings.powers
    lasting, spare = found, pack - copies
    tries = [(kind, more) for kind in kinds for more in _additions(meanings, kind, cards) if more]
    for kind, more in sorted(tries, key=lambda pair: len(pair[1])):
        if kind.least <= len(cards) + len(more) <= kind.most:
            budget.spend(10 * (len(cards) + len(more)))
            grown = new_melds(meanings, [kind], [*cards, *map(Named, more)], None)
            if not isinstance(grown, Flaw):
                if Counter(more) <= spare:
                    return Prospect(Outlook.PARTIAL, (), found, more)
                is_certain = False  # Cards that were not tried might stand in for those that the pack lacks.
                continue
            # An author's condition could be met by cards that were not tried.
            is_certain &= grown.code != CONDITION
            # To be too short is no reason why cards can never be a meld.
            lasting = grown if lasting.code == "too-short" and grown.kind == found.kind else lasting
    return Prospect(Outlook.IMPOSSIBLE if is_certain else Outlook.UNKNOWN, (), lasting)


def _additions(meanings: CardMeanings, kind: Kind, cards: Sequence[Named]) -> Iterator[list[Card]]:
    pack = meanings.pack
    naturals = [face for each in cards if each.card not in meanings.wilds and (face := meanings.faces.get(each.card))]
    ranks = [face.rank for face in naturals[:1]] or range(len(pack.ranks))
    suits = [face.suit for face in naturals[:1]] or list(pack.suit_names)
    for rank in ranks if kind.same_rank else ():
        held = {face.suit for face in naturals}
        missing_first = sorted(pack.suit_names, key=held.__contains__)
        for count in range(1, _MOST_ADDED_TO_A_SET + 1):
            yield [pack.card(rank, suit) for suit in islice(cycle(missing_first), count)]
    for suit in suits if kind.sequence else ():
        for missing in _gaps(len(pack.ranks), [face.rank for face in naturals]):
            fillers = [pack.card(rank, suit) for rank in missing]
            yield from _leaving_room(fillers, [each.card for each in cards if each.card in meanings.wilds])
    for wild in sorted(meanings.wilds)[:1]:
        yield from ([wild] * count for count in range(1, kind.least + 1))


def _gaps(ranks: int, held: Sequence[int]) -> Iterator[list[int]]:
    """The other ranks of each stretch that has all those held, round the corner too."""
    for start in range(ranks):
        for length in range(1, ranks + 2):
            stretch = [(start + step) % ranks for step in range(length)]
            if all(stretch.count(rank) >= held.count(rank) for rank in held):
                for rank in held:
                    stretch.remove(rank)
                yield stretch


def _leaving_room(fillers: list[Card], wilds: Sequence[Card]) -> Iterator[list[Card]]:
    """The wild cards that are there already take places, their own where they can."""
    others = [card for card in fillers if card not in wilds]
    loose = len(wilds) - (len(fillers) - len(others))
    if 0 <= loose <= len(others):
        yield others[loose:]
        yield others[: len(others) - loose]
