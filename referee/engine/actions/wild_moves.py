"""Judges what a rearrangement does to the wilds that were on the table.

Nobody says which card went where, so it is enough that each old wild can be matched to a place of
its own in the new melds for which the rules hold.
"""

from collections.abc import Sequence

from referee.cards.pack import Cards, without
from referee.engine.enforcing import Refused, breaches, rule_scope
from referee.engine.play import Play
from referee.engine.scope import Names
from referee.engine.variant import Moment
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
    wilds = [
        (meld, placed) for meld in old for placed in meld.placed if placed.substitute and placed.card in play.book.wilds
    ]
    for meld, wild in wilds:
        options.append([])
        for index, (new_meld, now) in enumerate(places):
            if now.card == wild.card:
                names = _journey(play.book, meld, wild, new_meld, now, from_hand)
                names = {**names, "replaced": names["replaced_from_hand"] or _replaced(play.book, meld, wild, old, new)}
                try:
                    breaches(rules, rule_scope(play, names))
                    options[-1].append(index)
                except Refused as refused:
                    refusals.insert(0 if not options[-1] else len(refusals), refused)
    if len(largest_matching(options)) < len(options):
        raise refusals[0]


def may_stay_in(play: Play, meld: Meld, wild: Placed, new_meld: Meld, now: Placed) -> bool:
    """Whether the rules let a wild that nothing has replaced end up in this place."""
    names = {**_journey(play.book, meld, wild, new_meld, now, ()), "replaced": False}
    try:
        breaches(play.variant.rules[Moment.MOVING_A_WILD], rule_scope(play, names))
    except Refused:
        return False
    return True


def _journey(book: Book, meld: Meld, wild: Placed, new_meld: Meld, now: Placed, from_hand: Cards) -> Names:
    meanings = book.stands_for(meld, wild)
    company, new_company = without(meld.cards, [wild.card]), without(new_meld.cards, [wild.card])
    return {
        "card": wild.card,
        "cards": meld.cards,
        "meld": meld,
        "new_meld": new_meld,
        "same_meaning": not meanings.isdisjoint(book.stands_for(new_meld, now)),
        "stayed": not set(company).isdisjoint(new_company),
        "intact": not without(company, new_company),
        "replaced_from_hand": any(book.faces.get(card) in meanings for card in from_hand),
        "from_hand": without(new_company, without(new_company, from_hand)),
    }


def _replaced(book: Book, meld: Meld, wild: Placed, old: Sequence[Meld], new: Sequence[Meld]) -> bool:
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
