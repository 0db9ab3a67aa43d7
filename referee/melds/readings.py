"""The ways in which a group of cards is a meld of a given kind, or why it is none."""

from collections.abc import Sequence

from msgspec.structs import replace

from referee.melds.items import CONDITION, Flaw, Item
from referee.melds.meanings import CardMeanings
from referee.melds.meld import NO_LIMIT, Kind, Meld, Placed
from referee.melds.shapes import plain_shapes
from referee.melds.special_shapes import special_shapes


def readings(
    meanings: CardMeanings, kind: Kind, items: Sequence[Item], grown_from: Meld | None = None
) -> list[Meld] | Flaw:
    """Every reading with its own set of meanings. One that follows the written order comes first.

    The cards of a run that they have `grown_from` keep their places.
    """
    is_special = kind.mirror or (meanings.powers and any(item.card in meanings.powers for item in items))
    found = (special_shapes if is_special else plain_shapes)(meanings, kind, items)
    if isinstance(found, Flaw):
        return found
    if kind.is_ordered and not kind.sequence and not kind.mirror:
        found += [replace(meld, placed=tuple(sorted(meld.placed, key=_by_rank))) for meld in found]
    if grown_from and len(found) > 1 and not kind.mirror:
        found = [meld for meld in found if _covers(meanings, meld, grown_from)] or found
    distinct: dict[object, Meld] = {}
    flaw = None
    for meld in found:
        if problem := limit_flaw(meanings, kind, meld):
            flaw = flaw or problem
        elif len(found) == 1:
            return [meld]
        else:
            distinct.setdefault(meld.reading, meld)
    return flaw if flaw and not distinct else list(distinct.values())


def _by_rank(placed: Placed) -> tuple[int, str]:
    return NO_LIMIT if placed.rank is None else placed.rank, placed.suit or ""


def _covers(meanings: CardMeanings, new: Meld, old: Meld) -> bool:
    if new.start is None or old.start is None:
        return True
    return (old.start - new.start) % len(meanings.pack.ranks) + old.places <= new.places


def limit_flaw(meanings: CardMeanings, kind: Kind, meld: Meld) -> Flaw | None:
    """What rules out a meld that has the kind's shape."""
    if kind.is_unrestricted and meld.placed[0].card not in meanings.wilds:
        return None
    cards = meld.cards
    naturals = len(cards) - sum(map(meanings.wilds.__contains__, cards))
    if kind.mirror and kind.mirror not in meanings.wilds:
        naturals -= cards.count(kind.mirror)
    if naturals > kind.most_naturals:
        return Flaw("too-many-naturals", kind.name, 0, kind.most_naturals)
    if naturals < min(kind.least_naturals, kind.most_naturals):
        return Flaw("too-few-naturals", kind.name, 4, kind.least_naturals)
    if meld.substitutes > kind.most_wilds:
        return Flaw("too-many-wilds" if kind.most_wilds else "no-wilds", kind.name, 4, kind.most_wilds)
    if kind.condition and not kind.condition(meld):
        # It has passed every other test, so no kind can have come nearer.
        return Flaw(CONDITION, kind.name, 5)
    return None
