"""Reads cards as the shape of a meld in which each fills one place."""

from collections.abc import Sequence
from itertools import permutations

from msgspec.structs import replace

from referee.melds.items import Flaw, Item, placed_at
from referee.melds.meanings import CardMeanings
from referee.melds.meld import Ace, Kind, Meld, Placed


def plain_shapes(meanings: CardMeanings, kind: Kind, items: Sequence[Item]) -> list[Meld] | Flaw:
    """The readings that have the kind's size and pattern, whatever its other limits."""
    for item in items:
        if not item.wild and item.rank is None and kind.has_pattern:
            return Flaw("no-place", kind.name, 1, card=item.card)
    ranks = {item.rank for item in items if item.rank is not None}
    suits = [item.suit for item in items if item.suit]
    if kind.same_rank and len(ranks) > 1:
        return Flaw("one-rank", kind.name)
    if kind.same_suit and len(set(suits)) > 1:
        return Flaw("one-suit", kind.name)
    if kind.most_naturals == 0 and not all(item.wild for item in items):
        return Flaw("all-wild", kind.name, -1)
    longest = kind.longest(len(meanings.pack.ranks), len(meanings.pack.suits))
    if len(items) < kind.least:
        return Flaw("too-short", kind.name, 2, kind.least)
    if len(items) > longest:
        return Flaw("too-long", kind.name, 2, longest)
    if kind.distinct_suits and len(set(suits)) < len(suits):
        return Flaw("repeated-suit", kind.name, 2)
    suit = _common_suit(meanings, items) if kind.same_suit else None
    if kind.sequence:
        return _sequences(meanings, kind, items, suit) or _sequence_flaw(meanings, kind, items, suit)
    if not ranks and kind.most_wilds < len(items):
        # They cannot all be substitutes, so they must have the rank that is printed on them.
        ranks = {meanings.faces[item.card].rank for item in items if item.card in meanings.faces}
    return _groups(meanings, kind, items, min(ranks) if kind.same_rank and ranks else None, suit)


def _common_suit(meanings: CardMeanings, items: Sequence[Item]) -> str | None:
    stated = (item.suit for item in items if item.suit)
    printed = (meanings.faces[item.card].suit for item in items if item.card in meanings.faces)
    return next(stated, None) or next(printed, None)


def _groups(
    meanings: CardMeanings, kind: Kind, items: Sequence[Item], rank: int | None, suit: str | None
) -> list[Meld] | Flaw:
    placed: list[Placed] = []
    taken = {item.suit for item in items}
    for item in items:
        kept_suit = suit or (item.suit if kind.named_suits else None)
        one = placed_at(meanings, item, rank if kind.same_rank else item.rank, kept_suit)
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
            placed[index] = replace(placed[index], suit=letter)
        found.append(Meld(kind.name, tuple(placed)))
    return found or Flaw("no-suit-left", kind.name, 2)


def _sequences(meanings: CardMeanings, kind: Kind, items: Sequence[Item], suit: str | None) -> list[Meld]:
    count = len(meanings.pack.ranks)
    written, others = [], []
    fixed = [item.rank for item in items if item.rank is not None]
    size = len(items)
    for start in kind.starts(size, count):
        if fixed and ((fixed[0] - start) % count >= size or (fixed[-1] - start) % count >= size):
            continue
        ranks = [(start + offset) % count for offset in range(size)]
        is_written = all(item.rank in (None, rank) for item, rank in zip(items, ranks, strict=True))
        if is_written:
            written.append(_sequence(meanings, kind, items, start, suit))
        # Where every card is fixed and in its place, no other order gives another meaning.
        if not (is_written and len(fixed) == size) and (order := _fit(meanings, items, ranks, suit)):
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
    placed = (placed_at(meanings, item, (start + offset) % count, suit) for offset, item in enumerate(order))
    return Meld(kind.name, tuple(placed), start)


def _sequence_flaw(meanings: CardMeanings, kind: Kind, items: Sequence[Item], suit: str | None) -> Flaw:
    if _sequences(meanings, replace(kind, ace=Ace.WRAPS), items, suit):
        code = {Ace.LOW: "ace-only-low", Ace.HIGH: "ace-only-high"}.get(kind.ace, "ace-at-an-end")
        return Flaw(code, kind.name, 3)
    return Flaw("broken-order", kind.name, 1)
