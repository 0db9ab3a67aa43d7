"""The ways in which a group of cards is a meld of a given kind, or why it is none."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import permutations
from typing import NamedTuple

from msgspec.structs import replace

from referee.cards.notation import Named
from referee.cards.pack import Card
from referee.melds.meanings import CardMeanings
from referee.melds.meld import Ace, Kind, Meld, Placed


class Flaw(NamedTuple):
    """Why cards are not a meld. The higher `nearness` is, the more they look like the kind tried."""

    reason: str
    nearness: int = 0
    kind: str = ""


class Item(NamedTuple):
    """A card to be placed, with whatever is fixed about its meaning."""

    card: Card
    rank: int | None
    suit: str | None
    wild: bool
    scorer: int | None = None


def items_of(meanings: CardMeanings, cards: Iterable[Named], scorer: int | None = None) -> list[Item] | Flaw:
    items = []
    for card, meaning in cards:
        wild, face = card in meanings.wilds, meanings.faces.get(card)
        rank, suit = (None, None) if wild or face is None else face
        if meaning:
            stated = meanings.pack.faces.get(meaning) or (meanings.pack.ranks.index(meaning), None)
            if not wild and (stated[0] != rank or stated[1] not in (None, suit)):
                return Flaw(f"{meanings.pack.spell([card])} is not wild")
            rank, suit = stated[0], suit or stated[1]
        items.append(Item(card, rank, suit, wild, scorer))
    return items


def items_in(meanings: CardMeanings, placed: Iterable[Placed]) -> list[Item]:
    """Cards that are in a meld already, whose meanings last."""
    return [Item(p.card, p.rank, p.suit, p.substitute or p.card in meanings.wilds, p.scorer) for p in placed]


def readings(
    meanings: CardMeanings, kind: Kind, items: Sequence[Item], grown_from: Meld | None = None
) -> list[Meld] | Flaw:
    """Every reading with its own set of meanings. One that follows the written order comes first.

    The cards of a run that they have `grown_from` keep their places.
    """
    found = _mirrored(meanings, kind, items) if kind.mirror else _shaped(meanings, kind, items)
    if isinstance(found, Flaw):
        return found
    if grown_from and len(found) > 1 and not kind.mirror:
        found = [meld for meld in found if _covers(meanings, meld, grown_from)] or found
    distinct: dict[frozenset[tuple[object, int]], Meld] = {}
    flaw = None
    for meld in found:
        if problem := limit_flaw(meanings, kind, meld):
            flaw = flaw or problem
        elif len(found) == 1:
            return [meld]
        else:
            distinct.setdefault(frozenset(Counter(placed[:3] for placed in meld.placed).items()), meld)
    return flaw if flaw and not distinct else list(distinct.values())


def _covers(meanings: CardMeanings, new: Meld, old: Meld) -> bool:
    if new.start is None or old.start is None:
        return True
    return (old.start - new.start) % len(meanings.pack.ranks) + len(old.placed) <= len(new.placed)


def limit_flaw(meanings: CardMeanings, kind: Kind, meld: Meld) -> Flaw | None:
    """What rules out a meld that has the kind's shape."""
    if kind.is_unrestricted and meld.placed[0].card not in meanings.wilds:
        return None
    naturals = sum(p.card not in meanings.wilds and p.card != kind.mirror for p in meld.placed)
    if naturals > kind.most_naturals:
        return Flaw(f"a {kind.name} has at most {_count(kind.most_naturals, 'natural card')}")
    if naturals < min(kind.least_naturals, kind.most_naturals):
        return Flaw(f"a {kind.name} needs at least {_count(kind.least_naturals, 'natural card')}", 4)
    if sum(placed.substitute for placed in meld.placed) > kind.most_wilds:
        return Flaw(f"a {kind.name} may have at most {_count(kind.most_wilds, 'wild card')}", 4)
    if kind.condition and not kind.condition(meld):
        # It has passed every other test, so no kind can have come nearer.
        return Flaw(kind.complaint or f"it does not meet the condition for a {kind.name}", 5)
    return None


def _count(number: int, noun: str) -> str:
    return f"{number} {noun}" + ("" if number == 1 else "s")


def _shaped(meanings: CardMeanings, kind: Kind, items: Sequence[Item]) -> list[Meld] | Flaw:
    for item in items:
        if not item.wild and item.rank is None and kind.has_pattern:
            return Flaw(f"{item.card} has no place in a {kind.name}", 1)
    ranks = {item.rank for item in items if item.rank is not None}
    suits = [item.suit for item in items if item.suit]
    if kind.same_rank and len(ranks) > 1:
        return Flaw(f"a {kind.name} is all of one rank")
    if kind.same_suit and len(set(suits)) > 1:
        return Flaw(f"a {kind.name} is all of one {_suit_word(meanings)}")
    if kind.most_naturals == 0 and not all(item.wild for item in items):
        return Flaw("", -1)
    longest = kind.longest(len(meanings.pack.ranks), len(meanings.pack.suits))
    if len(items) < kind.least:
        return Flaw(f"a {kind.name} needs at least {kind.least} cards", 2)
    if len(items) > longest:
        return Flaw(f"a {kind.name} has at most {longest} cards", 2)
    if kind.distinct_suits and len(set(suits)) < len(suits):
        return Flaw(f"a {kind.name} may not repeat a {_suit_word(meanings)}", 2)
    suit = _common_suit(meanings, items) if kind.same_suit else None
    if kind.sequence:
        return _sequences(meanings, kind, items, suit) or _sequence_flaw(meanings, kind, items, suit)
    return _groups(meanings, kind, items, min(ranks) if kind.same_rank and ranks else None, suit)


def _suit_word(meanings: CardMeanings) -> str:
    return "colour" if meanings.pack.is_tiles else "suit"


def _common_suit(meanings: CardMeanings, items: Sequence[Item]) -> str | None:
    stated = (item.suit for item in items if item.suit)
    printed = (meanings.faces[item.card].suit for item in items if item.card in meanings.faces)
    return next(stated, None) or next(printed, None)


def _place(meanings: CardMeanings, item: Item, rank: int | None, suit: str | None) -> Placed:
    """The item as it lies at that rank and suit. A wild card that fits as what is printed on it is no substitute."""
    if not item.wild:
        return Placed(item.card, item.rank, item.suit, False, item.scorer)
    face = meanings.faces.get(item.card)
    if face and face.rank == rank and suit in (None, face.suit):
        return Placed(item.card, face.rank, face.suit, False, item.scorer)
    return Placed(item.card, rank, suit, True, item.scorer)


def _groups(
    meanings: CardMeanings, kind: Kind, items: Sequence[Item], rank: int | None, suit: str | None
) -> list[Meld] | Flaw:
    placed: list[Placed] = []
    taken = {item.suit for item in items}
    for item in items:
        kept_suit = suit or (item.suit if kind.named_suits else None)
        one = _place(meanings, item, rank if kind.same_rank else item.rank, kept_suit)
        if item.wild and not one.substitute and one.suit != item.suit:
            if kind.distinct_suits and one.suit in taken:
                one = Placed(item.card, rank, kept_suit, True, item.scorer)
            taken.add(one.suit)
        placed.append(one)
    unnamed = [index for index, one in enumerate(placed) if one.suit is None]
    if not kind.named_suits or not unnamed:
        return [Meld(kind.name, tuple(placed))]
    found = []
    for suits in permutations([letter for letter in meanings.pack.suit_names if letter not in taken], len(unnamed)):
        for index, letter in zip(unnamed, suits, strict=True):
            placed[index] = placed[index]._replace(suit=letter)
        found.append(Meld(kind.name, tuple(placed)))
    return found or Flaw(f"no {_suit_word(meanings)} is left for a wild card to stand for", 2)


def _sequences(meanings: CardMeanings, kind: Kind, items: Sequence[Item], suit: str | None) -> list[Meld]:
    count = len(meanings.pack.ranks)
    written, others = [], []
    fixed = {item.rank for item in items if item.rank is not None}
    for start in kind.starts(len(items), count):
        if any((rank - start) % count >= len(items) for rank in fixed):
            continue
        ranks = [(start + offset) % count for offset in range(len(items))]
        if all(item.rank in (None, rank) for item, rank in zip(items, ranks, strict=True)):
            written.append(_sequence(meanings, kind, items, start, suit))
        if order := _fit(meanings, items, ranks, suit):
            others.append(_sequence(meanings, kind, order, start, suit))
    return written + others


def _fit(meanings: CardMeanings, items: Sequence[Item], ranks: list[int], suit: str | None) -> list[Item] | None:
    """The items in the order of `ranks`, with each wild card as itself if it can be."""
    order: list[Item | None] = [None] * len(ranks)
    free: list[int | None] = list(ranks)
    spare = []
    for item in sorted(items, key=lambda item: item.rank is None):
        face = meanings.faces.get(item.card)
        rank = item.rank
        if rank is None and face and suit in (None, face.suit) and face.rank in free:
            rank = face.rank
        if rank is None:
            spare.append(item)
        elif rank in free:
            index = free.index(rank)
            order[index], free[index] = item, None
        else:
            return None
    return [item or spare.pop(0) for item in order]


def _sequence(meanings: CardMeanings, kind: Kind, order: Sequence[Item], start: int, suit: str | None) -> Meld:
    count = len(meanings.pack.ranks)
    placed = (_place(meanings, item, (start + offset) % count, suit) for offset, item in enumerate(order))
    return Meld(kind.name, tuple(placed), start)


def _sequence_flaw(meanings: CardMeanings, kind: Kind, items: Sequence[Item], suit: str | None) -> Flaw:
    if _sequences(meanings, replace(kind, ace=Ace.WRAPS), items, suit):
        ace = "ace" if meanings.pack.ranks[0] == "A" else meanings.pack.ranks[0]
        where = {"low": "is only low", "high": "is only high"}.get(kind.ace.value, "stands only at an end")
        return Flaw(f"in a {kind.name} the {ace} {where}", 3)
    return Flaw(f"the cards of a {kind.name} must follow in unbroken order", 1)


def _mirrored(meanings: CardMeanings, kind: Kind, items: Sequence[Item]) -> list[Meld] | Flaw:
    middle = [item for item in items if item.card == kind.mirror]
    if len(middle) != 1:
        return Flaw("", -1)
    rest = [item for item in items if item.card != kind.mirror]
    found: list[Meld] = []
    flaw = Flaw(f"the two sides of {kind.mirror} must read the same", 5)
    for pairs in _pairings(rest, items.index(middle[0])):
        leaders = [left if left.rank is not None else right for left, right in pairs]
        sides = _shaped(meanings, kind, leaders)
        if isinstance(sides, Flaw):
            flaw = Flaw(f"on each side of {kind.mirror}, {sides.reason}", 5 + sides.nearness)
            continue
        found += (_reflect(meanings, side, pairs, leaders, middle[0]) for side in sides)
    return found or flaw


def _pairings(items: list[Item], middle: int) -> Iterator[list[tuple[Item, Item]]]:
    """Each card with its reflection: first as written, then twins with twins and the rest with wilds."""
    if len(items) % 2:
        return
    half = len(items) // 2
    written = list(zip(items[:half], items[: half - 1 : -1], strict=True)) if half else []
    if middle == half and all(_reflects(left, right) for left, right in written):
        yield written
        return
    rest, pairs = sorted(items, key=lambda item: (item.rank is None, item.wild)), []
    while rest:
        left = rest.pop(0)
        right = next((item for item in rest if _reflects(left, item)), None)
        if right is None:
            return
        rest.remove(right)
        pairs.append((left, right))
    yield pairs


def _reflects(left: Item, right: Item) -> bool:
    return all(a is None or b is None or a == b for a, b in ((left.rank, right.rank), (left.suit, right.suit)))


def _reflect(
    meanings: CardMeanings, side: Meld, pairs: list[tuple[Item, Item]], leaders: list[Item], middle: Item
) -> Meld:
    waiting = list(zip(leaders, pairs, strict=True))
    left, right = [], []
    for placed in side.placed:
        entry = next(e for e in waiting if e[0].card == placed.card and e[0].rank in (None, placed.rank))
        waiting.remove(entry)
        left.append(_place(meanings, entry[1][0], placed.rank, placed.suit))
        right.append(_place(meanings, entry[1][1], placed.rank, placed.suit))
    pivot = Placed(middle.card, None, None, False, middle.scorer)
    return Meld(side.kind, (*left, pivot, *reversed(right)), side.start)
