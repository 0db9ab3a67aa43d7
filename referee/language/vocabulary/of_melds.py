"""The built-in functions that look inside a meld."""

from collections import defaultdict
from collections.abc import Callable
from functools import lru_cache
from itertools import accumulate

from referee.cards.pack import UNKNOWN, Card, Cards, Face, UnknownCard
from referee.engine.model.scope import Scope
from referee.melds.laying import REMEMBERED, added_to
from referee.melds.meld import Meld, Placed


class Laid(str):
    """A card that remembers where it lies in the meld that it was picked from, and for whom that was looked at."""

    __slots__ = ("index_in_meld", "meld", "scope")
    scope: Scope
    meld: Meld
    index_in_meld: int


def laid_cards(scope: Scope, meld: Meld) -> Cards:
    scope.effort.spend(len(meld.placed))
    cards = [Laid(placed.card) for placed in meld.placed]
    for index, card in enumerate(cards):
        card.scope, card.meld, card.index_in_meld = scope, meld, index
    return tuple(cards)


def stands_for(scope: Scope, card: Card) -> Card | None:
    return scope.state.deal.meanings.meaning(card.meld.placed[card.index_in_meld]) if isinstance(card, Laid) else None


def is_substitute(scope: Scope, card: Card) -> bool:
    return isinstance(card, Laid) and card.meld.placed[card.index_in_meld].substitute


def laid_by(scope: Scope, card: Card) -> int | None:
    return card.meld.placed[card.index_in_meld].scorer if isinstance(card, Laid) else None


def place(scope: Scope, card: Card) -> int | None:
    return card.index_in_meld + 1 if isinstance(card, Laid) else None


def neighbour(way: int, scope: Scope, card: Card) -> Card | None:
    if not isinstance(card, Laid) or not 0 <= card.index_in_meld + way < len(card.meld.placed):
        return None
    return laid_cards(card.scope, card.meld)[card.index_in_meld + way]


def value(scope: Scope, cards: Cards) -> int:
    """A group such as `by_rank` gives is no meld, so its cards are worth what they are in a hand."""
    melded = [card for card in cards if isinstance(card, Laid) and card.meld.kind]
    if not melded:
        return scope.meanings.value(cards)
    others = [card for card in cards if not (isinstance(card, Laid) and card.meld.kind)]
    in_melds = sum(card.scope.meanings.placed_value(card.meld, card.index_in_meld) for card in melded)
    return in_melds + scope.meanings.value(others)


@lru_cache(REMEMBERED)
def _shared(meld: Meld) -> tuple[int | None, str | None]:
    """The rank and the suit that its cards have in common. Rules that compare melds ask for them over and over."""
    ranks = {placed.rank for placed in meld.placed} - {None}
    suits = {placed.suit for placed in meld.placed} - {None}
    return ranks.pop() if len(ranks) == 1 else None, suits.pop() if len(suits) == 1 else None


def rank(scope: Scope, meld: Meld) -> int | None:
    return None if (shared := _shared(meld)[0]) is None else scope.variant.pack.numbers[shared]


def suit(scope: Scope, meld: Meld) -> str | None:
    return _shared(meld)[1]


def high_end(scope: Scope, meld: Meld) -> int | None:
    return None if meld.start is None else meld.start + meld.places


def is_new(scope: Scope, meld: Meld) -> bool:
    return not any(map(meld.is_the_same_meld, scope.state.turn.table_before))


def _as_it_first_lay(scope: Scope, meld: Meld) -> Meld:
    """At the start of this turn, or when it was laid in it."""
    turn = scope.state.turn
    return next(filter(meld.is_the_same_meld, (*turn.table_before, *turn.new_melds)), meld)


def added(scope: Scope, meld: Meld) -> Cards:
    fresh = set(map(id, added_to(_as_it_first_lay(scope, meld), meld)))
    return tuple(card for card, placed in zip(laid_cards(scope, meld), meld.placed, strict=True) if id(placed) in fresh)


def moved_wilds(scope: Scope, old: Meld, new: Meld) -> Cards:
    fresh = set(map(id, added_to(old, new)))
    pairs = zip(laid_cards(scope, new), new.placed, strict=True)
    return tuple(card for card, placed in pairs if id(placed) not in fresh and placed not in old.placed)


def added_at_the_ends(scope: Scope, meld: Meld) -> tuple[Cards, Cards]:
    """The cards of a run that lie below, and above, where it first reached in this turn."""
    old = _as_it_first_lay(scope, meld)
    if old.start is None or meld.start is None:
        return (), ()
    grown_down = (old.start - meld.start) % len(scope.variant.pack.ranks)
    offsets = list(zip(laid_cards(scope, meld), accumulate((each.places for each in meld.placed), initial=0)))  # noqa: B905
    low = tuple(card for card, offset in offsets if offset < grown_down)
    return low, tuple(card for card, offset in offsets if offset >= grown_down + old.places)


def grouped(key: Callable[[Face], object], scope: Scope, cards: Cards) -> tuple[Meld, ...]:
    """The cards in groups, which rules treat as melds of no kind. Each special card goes with its own copies."""
    if UNKNOWN in cards:
        raise UnknownCard
    scope.effort.spend(2 * len(cards))
    faces, groups = scope.state.deal.meanings.faces, defaultdict[object, list[Placed]](list)
    for card in scope.variant.pack.sort(map(str, cards)):
        face = faces.get(card)
        groups[key(face) if face else card].append(Placed(card, *(face or (None, None))))
    return tuple(Meld("", tuple(group)) for group in groups.values())
