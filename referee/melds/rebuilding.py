"""Rebuilds the melds on a table so as to play cards from a hand."""

from collections.abc import Callable, Iterator, Sequence

from referee.budget import Budget
from referee.cards.pack import Card
from referee.melds.book import Book
from referee.melds.meld import NO_LIMIT, Kind, Meld
from referee.melds.readings import limit_flaw
from referee.melds.search import Arrangement, Search
from referee.melds.sweep import Sweep, plain_kinds


def ever_better(
    book: Book,
    table: Sequence[Meld],
    hand: Sequence[Card],
    budget: Budget,
    required: Sequence[Card] = (),
    sparing: bool = True,
) -> Iterator[Arrangement]:
    """Tables that each play more of the hand than the last, up to the most. `sparing` starts with about the fewest."""
    lifted = [card for meld in table for card in meld.cards]
    find = _finder(book, [*lifted, *hand], [*lifted, *required], budget)
    room = len(hand) - 1
    while room >= 0 and (found := find(room, sparing)):
        yield found._replace(melds=_joined(book, found.melds))
        room, sparing = len(found.leftover) - 1, False


def fullest(book: Book, required: Sequence[Card], spare: Sequence[Card], budget: Budget) -> Arrangement | None:
    """Melds of all the `required` cards and as many others as can be, if there are any."""
    find, best, room = _finder(book, [*required, *spare], [*required], budget), None, len(spare)
    while room >= 0 and (found := find(room, False)):
        best, room = found, len(found.leftover) - 1
    return best and best._replace(melds=_joined(book, best.melds))


def _finder(
    book: Book, cards: list[Card], required: list[Card], budget: Budget
) -> Callable[[int, bool], Arrangement | None]:
    if kinds := plain_kinds(book, cards):
        return Sweep(book, kinds, cards, required, budget).find
    search = Search(book, cards, budget, required=required, longest=_longest_needed(book, cards))
    return lambda room, sparing: next(search.every(room, sparing=sparing), None)


def _longest_needed(book: Book, cards: Sequence[Card]) -> int:
    """A meld of twice the least size can be cut in two, unless a half might break a limit."""
    kinds = book.free_kinds
    wilds = sum(card in book.wilds for card in cards)
    if any(kind.condition or wilds + kind.least_naturals > kind.least for kind in kinds):
        return NO_LIMIT
    return max((2 * kind.least - 1 for kind in kinds), default=0)


def _joined(book: Book, melds: Sequence[Meld]) -> tuple[Meld, ...]:
    """The same cards with sequences that meet end to end made one, as a player would lay them."""
    joined: list[Meld] = []
    for meld in sorted(melds, key=lambda meld: meld.start or 0):
        for index, lower in enumerate(joined):
            if longer := _join(book, book.kinds[meld.kind], lower, meld):
                joined[index] = longer
                break
        else:
            joined.append(meld)
    return tuple(joined)


def _join(book: Book, kind: Kind, lower: Meld, upper: Meld) -> Meld | None:
    if lower.kind != upper.kind or lower.start is None or lower.start + len(lower.placed) != upper.start:
        return None
    longer, ranks = lower._replace(placed=lower.placed + upper.placed), len(book.pack.ranks)
    if kind.mirror or (kind.same_suit and lower.placed[0].suit != upper.placed[0].suit):
        return None
    fits = len(longer.placed) <= kind.longest(ranks, 0) and lower.start in kind.starts(len(longer.placed), ranks)
    return longer if fits and not limit_flaw(book, kind, longer) else None
