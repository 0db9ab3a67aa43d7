"""Searches for the best table where rules tie the wilds on it to the cards that they stand for.

Each wild is either freed by its card or goes on standing for it. One that goes on is searched for as
that card. If the rules refuse what comes of that, each meld that it may lie in is tried in turn.
"""

from collections.abc import Iterator, Sequence
from itertools import product
from typing import NamedTuple

from referee.cards.pack import Card, Cards, without
from referee.engine.actions.wild_moves import may_stay_in
from referee.engine.play import Play
from referee.engine.variant import Moment
from referee.melds.candidates import Supply, with_wilds
from referee.melds.meld import Meld, Placed
from referee.melds.rebuilding import fullest
from referee.melds.search import Arrangement


class Fate(NamedTuple):
    """`card` is what the wild goes on standing for, or the card from the hand that frees it, if any."""

    meld: Meld
    wild: Placed
    card: Card | None
    is_freed: bool


def fates_of(play: Play, table: Sequence[Meld], hand: Cards) -> Iterator[tuple[Fate, ...]]:
    book, scope, there = play.book, play.scope(), {card for meld in table for card in meld.cards}
    rules = play.variant.rules.get(Moment.MOVING_A_WILD, ())
    wilds = [(meld, placed) for meld in table for placed in meld.placed if placed.substitute]
    options = []
    for meld, wild in wilds if any(rule.applies is None or rule.applies(scope) for rule in rules) else ():
        cards = [book.pack.card(*face) for face in sorted(book.stands_for(meld, wild))]
        freeing: list[Card | None] = [
            *(card for card in cards if card in hand),
            *[None] * (not there.isdisjoint(cards)),
        ]
        options.append([*(Fate(meld, wild, c, True) for c in freeing), *(Fate(meld, wild, c, False) for c in cards)])
    return product(*options)


def with_stand_ins(table: Sequence[Meld], staying: Sequence[Fate]) -> list[Meld]:
    cards = {id(fate.wild): fate.card for fate in staying}
    return [m._replace(placed=tuple(p._replace(card=cards.get(id(p)) or p.card) for p in m.placed)) for m in table]


def with_wilds_back(found: Arrangement, staying: Sequence[Fate]) -> Iterator[Arrangement]:
    """Each way to put the wilds in place of copies of the cards that they stood in as."""
    if not staying:
        yield found
    for number, meld in enumerate(found.melds if staying else ()):
        if staying[0].card in meld.cards:
            melds = (*found.melds[:number], _with_wild(meld, staying[0]), *found.melds[number + 1 :])
            yield from with_wilds_back(found._replace(melds=melds), staying[1:])


def _with_wild(meld: Meld, fate: Fate) -> Meld:
    placed = (p._replace(card=fate.wild.card, substitute=True) if p.card == fate.card else p for p in meld.placed)
    return meld._replace(placed=tuple(placed))


def anchored(play: Play, required: Cards, spare: Cards, staying: Sequence[Fate]) -> Iterator[Arrangement]:
    """For each choice of melds that the rules allow those wilds, the fullest table that has them."""
    if not staying:
        yield from filter(None, [fullest(play.book, required, spare, play.effort)])
        return
    for anchor in _melds_with(play, (*required, *spare), staying[0]):
        from_spare = without(anchor.cards, required)
        for meld, others in _ways_to_hold(play, anchor, staying):
            for rest in anchored(play, without(required, anchor.cards), without(spare, from_spare), others):
                yield rest._replace(melds=(meld, *rest.melds))


def _melds_with(play: Play, cards: Cards, fate: Fate) -> Iterator[Meld]:
    book = play.book
    rank, suit = book.faces[fate.card or ""]
    near = [
        c
        for c in cards
        if c in book.wilds or (c in book.faces and (book.faces[c].rank == rank or book.faces[c].suit == suit))
    ]
    supply = Supply(book, near, play.effort)
    for meld in (meld for kind in book.free_kinds for meld in supply.melds(kind) if fate.card in meld.cards):
        yield meld._replace(placed=with_wilds(meld.placed, list(supply.wilds)))


def _ways_to_hold(play: Play, anchor: Meld, staying: Sequence[Fate]) -> Iterator[tuple[Meld, list[Fate]]]:
    """The meld with the first wild in it and any choice of the others, and those that are still to place."""
    for choice in product((False, True), repeat=len(staying) - 1):
        inside = [fate for fate, is_in in zip(staying, (True, *choice), strict=True) if is_in]
        if without([fate.card or "" for fate in inside], anchor.cards):
            continue
        meld = anchor
        for fate in inside:
            meld = _with_wild(meld, fate)
        places = [meld.placed[anchor.cards.index(fate.card or "")] for fate in inside]
        if all(may_stay_in(play, fate.meld, fate.wild, meld, now) for fate, now in zip(inside, places, strict=True)):
            yield meld, [fate for fate, is_in in zip(staying[1:], choice, strict=True) if not is_in]
