"""Settles what written cards mean: as a new meld, added to a meld, or given for a wild."""

from collections.abc import Iterable, Sequence
from functools import lru_cache

from msgspec.structs import replace

from referee.cards.notation import Named
from referee.cards.pack import Card, Cards
from referee.melds.items import Flaw, Item, items_in, items_of
from referee.melds.meanings import CardMeanings
from referee.melds.meld import Kind, Meld, Row
from referee.melds.readings import readings

REMEMBERED = 256
"""A group is read when it is proposed, tried and played, and again at each move while it stays in a hand."""


def new_melds(
    meanings: CardMeanings, kinds: Iterable[Kind], cards: Sequence[Named], scorer: int | None
) -> list[Meld] | Flaw:
    """Every reading of the cards as one of `kinds`, which are those of the `meanings`."""
    found = _new_melds(meanings, tuple([kind.name for kind in kinds]), tuple(cards), scorer)
    return found if isinstance(found, Flaw) else list(found)


@lru_cache(REMEMBERED)
def _new_melds(
    meanings: CardMeanings, kinds: tuple[str, ...], cards: tuple[Named, ...], scorer: int | None
) -> list[Meld] | Flaw:
    items = items_of(meanings, cards, scorer)
    if isinstance(items, Flaw):
        return items
    found: list[Meld] = []
    flaws: list[Flaw] = []
    for kind in kinds:
        result = readings(meanings, meanings.kinds[kind], items)
        if isinstance(result, Flaw):
            flaws.append(result)
        else:
            found += result
    return found or _nearest(flaws)


def _nearest(flaws: list[Flaw]) -> Flaw:
    if not flaws:
        return Flaw("no-kinds")
    best = max(flaws, key=lambda flaw: flaw.nearness)
    if best.nearness > 0:
        return best
    alike = tuple(flaw for flaw in flaws if flaw.nearness == best.nearness)
    return best._replace(code="several-flaws", parts=alike) if len(alike) > 1 else best


def as_written(melds: list[Meld], cards: Sequence[Named]) -> list[Meld]:
    """Of each kind, only the readings in which the written order is the run itself, if there are any."""
    if len(melds) == 1:
        return melds
    order = tuple(named.card for named in cards)
    written = [meld for meld in melds if meld.start is not None and meld.cards == order]
    settled = {meld.kind for meld in written}
    return written + [meld for meld in melds if meld.kind not in settled]


def extended(
    meanings: CardMeanings,
    meld: Meld,
    cards: Sequence[Named],
    scorer: int | None,
    displace: bool = False,
    in_place: bool = True,
) -> list[Meld] | Flaw:
    """The meld with cards added.

    With `displace`, a card may push the wild that stands for it aside. Without `in_place`, a run that comes to hold
    every rank may be read with its ace at the other end.
    """
    found = _extended(meanings, meld, tuple(cards), scorer, displace, in_place)
    return found if isinstance(found, Flaw) else list(found)


@lru_cache(REMEMBERED)
def _extended(
    meanings: CardMeanings, meld: Meld, cards: tuple[Named, ...], scorer: int | None, displace: bool, in_place: bool
) -> list[Meld] | Flaw:
    added = items_of(meanings, cards, scorer)
    if isinstance(added, Flaw):
        return added
    old = items_in(meanings, meld.placed)
    if displace and meld.start is not None:
        ranks = {item.rank for item in added if not item.wild}
        old = [replace(item, rank=None) if item.wild and item.rank in ranks else item for item in old]
    found = _reread(meanings, meld, old + added, in_place)
    if isinstance(found, Flaw) or len(found) == 1 or len({item.wild for item in added}) == 1:
        return found
    # Wilds written among natural cards stand where they are written, if that makes an end of the run.
    order = tuple(item.card for item in added)
    in_order = [new for new in found if order in (new.cards[: len(order)], new.cards[-len(order) :])]
    return in_order or found


def swapped(
    meanings: CardMeanings, meld: Meld, cards: Sequence[Named], scorer: int, in_place: bool = True
) -> list[tuple[Meld, Card]]:
    """The meld with one of the cards in a wild's place and any others added, and that wild."""
    given = items_of(meanings, cards, scorer)
    if isinstance(given, Flaw):
        return []
    faces = [meanings.faces.get(item.card) for item in given]
    given = [replace(item, rank=face.rank, suit=face.suit) for item, face in zip(given, faces, strict=True) if face]
    if len(given) < len(faces):
        return []
    for index, wild in enumerate(meld.placed):
        if wild.substitute and len(meanings.stands_for(meld, wild).intersection(faces)) >= wild.places:
            old = items_in(meanings, meld.placed)
            found = _reread(meanings, meld, old[:index] + given + old[index + 1 :], in_place)
            if not isinstance(found, Flaw):
                return [(new, wild.card) for new in found]
    return []


def _reread(meanings: CardMeanings, meld: Meld, items: list[Item], in_place: bool) -> list[Meld] | Flaw:
    kind = meanings.kinds[meld.kind]
    found = readings(meanings, kind, items, meld if in_place else None)
    for name in kind.grows_into if isinstance(found, Flaw) else ():
        if not isinstance(grown := readings(meanings, meanings.kinds[name], items), Flaw):
            found = grown
            break
    if isinstance(found, Flaw):
        return found
    return [replace(meld, kind=new.kind, placed=new.placed, start=new.start) for new in found]


def is_of_a_kind_with(meanings: CardMeanings, meld: Meld, card: Card) -> bool:
    """Whether the card has the rank or suit that the meld's cards must share, or is wild."""
    face, kind, first = meanings.faces.get(card), meanings.kinds[meld.kind], meld.placed[0]
    if kind.grows_into or (meanings.powers and any(placed.changes_suit for placed in meld.placed)):
        return True
    if card in meanings.wilds or face is None:
        return card in meanings.wilds or not kind.has_pattern
    is_other_rank = kind.same_rank and first.rank not in (None, face.rank)
    return not is_other_rank and not (kind.same_suit and first.suit not in (None, face.suit))


def might_fit(meanings: CardMeanings, meld: Meld, card: Card) -> bool:
    """A quick test that never turns away a card that can be added or given for a wild."""
    if not is_of_a_kind_with(meanings, meld, card):
        return False
    face = meanings.faces.get(card)
    if meld.start is None or face is None or card in meanings.wilds:
        return True
    size = meld.places if meanings.powers else len(meld.placed)
    return (face.rank - meld.start + 1) % len(meanings.pack.ranks) <= size + 1


@lru_cache(REMEMBERED)
def company_for(meanings: CardMeanings, name: str, some: Cards) -> frozenset[Card]:
    """The cards of the pack that could be in a meld of that kind with one of `some`."""
    kind, faces = meanings.kinds[name], [meanings.faces.get(card) for card in some]
    if kind.mirror or meanings.powers or None in faces or not meanings.wilds.isdisjoint(some):
        return frozenset(meanings.pack.cards)
    ranks, suits = ({face[part] for face in faces if face} for part in (0, 1))
    apart = (
        card
        for card, (rank, suit) in meanings.faces.items()
        if (kind.same_rank and rank not in ranks) or (kind.same_suit and suit not in suits)
    )
    return frozenset(meanings.pack.cards).difference(apart) | meanings.wilds


@lru_cache(REMEMBERED)
def cards_that_might_fit(meanings: CardMeanings, meld: Meld) -> frozenset[Card]:
    some = tuple(meanings.naturals(meld.cards)[:1])
    is_fixed = some and not meanings.kinds[meld.kind].grows_into
    cards = company_for(meanings, meld.kind, some) if is_fixed else meanings.pack.cards
    return frozenset(card for card in cards if might_fit(meanings, meld, card))


@lru_cache(REMEMBERED)
def cards_stood_for(meanings: CardMeanings, meld: Meld) -> frozenset[Card]:
    """Those that could take the place of a wild in the meld."""
    faces = {face for placed in meld.placed if placed.substitute for face in meanings.stands_for(meld, placed)}
    return frozenset(card for card, face in meanings.faces.items() if face in faces) if faces else frozenset()


def fits(meanings: CardMeanings, meld: Meld, card: Card) -> bool:
    # A card that a rule has picked from a meld carries more than its name, which must not be remembered.
    return might_fit(meanings, meld, card) and not isinstance(extended(meanings, meld, [Named(str(card))], 0), Flaw)


def added_to(old: Meld, new: Meld) -> Row:
    """The cards of a meld that were not in it before."""
    fresh = list(new.placed)
    for placed in old.placed:
        copies = [other for other in fresh if other.card == placed.card]
        if copies:
            fresh.remove(next((other for other in copies if other.rank == placed.rank), copies[0]))
    return tuple(fresh)
