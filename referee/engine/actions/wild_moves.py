"""Judges what a rearrangement does to the wilds that were on the table.

Nobody says which card went where, so it is enough that each old wild can be matched to a place of
its own in the new melds for which the rules hold.
"""

from collections.abc import Sequence

from referee.cards.pack import Cards, without
from referee.engine.enforcing import Refused, breaches, rule_scope
from referee.engine.play import Play
from referee.engine.rules import Moment
from referee.engine.scope import Names
from referee.melds.book import Book
from referee.melds.goals import largest_matching
from referee.melds.meld import Meld, Placed


def check_wild_moves(play: Play, old: Sequence[Meld], new: Sequence[Meld], from_hand: Cards) -> None:
    rules = play.variant.rules.get(Moment.MOVING_A_WILD)
    if not rules:
        return
    places = [(meld, placed) for meld in new for placed in meld.placed if placed.card in play.book.wilds]
    options: list[list[int]] = []
    refusals: list[Refused] = []
    for meld, wild in wilds_in(play.book, old):
        options.append([])
        for index, (new_meld, now) in enumerate(places):
            if now.card == wild.card:
                names = journey(play.book, meld, wild, new_meld, now, from_hand)
                names = {
                    **names,
                    "replaced": names["replaced_from_hand"] or is_replaced(play.book, meld, wild, old, new),
                }
                try:
                    breaches(rules, rule_scope(play, names))
                    options[-1].append(index)
                except Refused as refused:
                    refusals.insert(0 if not options[-1] else len(refusals), refused)
    if len(largest_matching(options)) < len(options):
        raise refusals[0]


def wilds_in(book: Book, melds: Sequence[Meld]) -> list[tuple[Meld, Placed]]:
    return [(meld, one) for meld in melds for one in meld.placed if one.substitute and one.card in book.wilds]


def journey(book: Book, meld: Meld, wild: Placed, new_meld: Meld, now: Placed, from_hand: Cards) -> Names:
    is_same_rank = None in (wild.rank, now.rank) or wild.rank == now.rank
    meanings = book.stands_for(meld, wild) if is_same_rank or from_hand else frozenset()
    company, new_company = without(meld.cards, [wild.card]), without(new_meld.cards, [wild.card])
    return {
        "card": wild.card,
        "cards": meld.cards,
        "meld": meld,
        "new_meld": new_meld,
        "same_meaning": is_same_rank and not meanings.isdisjoint(book.stands_for(new_meld, now)),
        "stayed": not set(company).isdisjoint(new_company),
        "intact": not without(company, new_company),
        "replaced_from_hand": any(book.faces.get(card) in meanings for card in from_hand),
        "from_hand": without(new_company, without(new_company, from_hand)),
    }


def is_replaced(book: Book, meld: Meld, wild: Placed, old: Sequence[Meld], new: Sequence[Meld]) -> bool:
    """Whether the card that the wild stood for left another meld, or now lies with the wild's old company."""
    meanings, company = book.stands_for(meld, wild), set(without(meld.cards, [wild.card]))
    for donor in old:
        for card in donor.cards if donor is not meld else ():
            if book.faces.get(card) in meanings:
                for home in (home for home in new if card in home.cards):
                    others = without(home.cards, [card])
                    if not company.isdisjoint(others) or set(without(donor.cards, [card])).isdisjoint(others):
                        return True
    return False
