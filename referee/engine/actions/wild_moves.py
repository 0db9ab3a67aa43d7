"""Judges what a rearrangement does to the wilds that were on the table.

Nobody says which card went where, so it is enough that each old wild can be matched to a place of
its own in the new melds for which the rules hold, and to a replacement of its own if they ask for one.
"""

from collections.abc import Iterator, Sequence
from itertools import product
from typing import NamedTuple

from referee.cards.pack import Cards, without
from referee.engine.judging.enforcing import Refused, breaches, rule_scope
from referee.engine.judging.play import Play
from referee.engine.model.rules import Moment
from referee.engine.model.scope import Names
from referee.melds.goals import largest_matching
from referee.melds.meanings import CardMeanings
from referee.melds.meld import Meld, Placed

_HAND = -1

Replacement = tuple[int, int]
"""One copy of a card: the index of the old meld that it came from, or `_HAND`, and its index there."""


class _Way(NamedTuple):
    """The places, by index, that the rules allow a wild if this card replaces it, or none does."""

    replacement: Replacement | None
    places: list[int]


class _Rearrangement:
    def __init__(self, play: Play, old: Sequence[Meld], new: Sequence[Meld], from_hand: Cards) -> None:
        self.play, self.old, self.new, self.from_hand = play, old, new, from_hand
        self.places = [(meld, placed) for meld in new for placed in meld.placed if placed.card in play.meanings.wilds]
        self.refusals: list[Refused] = []
        """Those of wilds that have found no place come first."""

    def ways(self, meld: Meld, wild: Placed) -> list[_Way]:
        meanings, faces_meant = self.play.meanings, self.play.meanings.stands_for(meld, wild)
        played = [
            (_HAND, index) for index, card in enumerate(self.from_hand) if meanings.faces.get(card) in faces_meant
        ]
        moved = list(replacements(meanings, meld, wild, self.old, self.new))
        own = [index for index, (_, now) in enumerate(self.places) if now.card == wild.card]
        allowed = self._allowed(meld, wild, own, bool(played or moved), bool(played))
        if not (played or moved) or self.play.variant.is_first_edition:
            return [_Way(None, allowed)]
        # Another wild may need the same card, so it matters what this one could do without it.
        unreplaced = self._allowed(meld, wild, allowed, False, False)
        if unreplaced == allowed:
            return [_Way(None, allowed)]
        from_table = self._allowed(meld, wild, allowed, True, False) if played and moved else allowed
        ways = [*(_Way(card, allowed) for card in played), *(_Way(card, from_table) for card in moved)]
        return [way for way in (*ways, _Way(None, unreplaced)) if way.places]

    def _allowed(self, meld: Meld, wild: Placed, places: list[int], replaced: bool, from_hand: bool) -> list[int]:
        allowed: list[int] = []
        for index in places:
            names = journey(self.play.meanings, meld, wild, *self.places[index], self.from_hand)
            scope = rule_scope(self.play, {**names, "replaced": replaced, "replaced_from_hand": from_hand})
            try:
                breaches(self.play.variant.rules[Moment.MOVING_A_WILD], scope)
                allowed.append(index)
            except Refused as refused:
                self.refusals.insert(len(self.refusals) if allowed else 0, refused)
        return allowed


def check_wild_moves(play: Play, old: Sequence[Meld], new: Sequence[Meld], from_hand: Cards) -> None:
    if not play.variant.has_rules_on(Moment.MOVING_A_WILD):
        return
    change = _Rearrangement(play, old, new, from_hand)
    for tried, ways in enumerate(product(*(change.ways(meld, wild) for meld, wild in wilds_in(play.meanings, old)))):
        play.effort.spend(len(ways) if tried else 0)
        used = [way.replacement for way in ways if way.replacement]
        if len(set(used)) == len(used) and len(largest_matching([way.places for way in ways])) == len(ways):
            return
    raise change.refusals[0]


def wilds_in(meanings: CardMeanings, melds: Sequence[Meld]) -> list[tuple[Meld, Placed]]:
    return [(meld, one) for meld in melds for one in meld.placed if one.substitute and one.card in meanings.wilds]


def journey(meanings: CardMeanings, meld: Meld, wild: Placed, new_meld: Meld, now: Placed, from_hand: Cards) -> Names:
    is_same_rank = None in (wild.rank, now.rank) or wild.rank == now.rank
    faces_meant = meanings.stands_for(meld, wild) if is_same_rank else frozenset()
    company, new_company = without(meld.cards, [wild.card]), without(new_meld.cards, [wild.card])
    return {
        "card": wild.card,
        "cards": meld.cards,
        "meld": meld,
        "new_meld": new_meld,
        "same_meaning": is_same_rank and not faces_meant.isdisjoint(meanings.stands_for(new_meld, now)),
        "stayed": not set(company).isdisjoint(new_company),
        "intact": not without(company, new_company),
        "from_hand": without(new_company, without(new_company, from_hand)),
    }


def replacements(
    meanings: CardMeanings, meld: Meld, wild: Placed, old: Sequence[Meld], new: Sequence[Meld]
) -> Iterator[Replacement]:
    """The cards that the wild stood for which left another meld, or now lie with the wild's old company."""
    faces_meant, company = meanings.stands_for(meld, wild), set(without(meld.cards, [wild.card]))
    for number, donor in enumerate(old):
        for index, card in enumerate(donor.cards) if donor is not meld else ():
            if meanings.faces.get(card) in faces_meant:
                left = set(without(donor.cards, [card]))
                homes = (without(home.cards, [card]) for home in new if card in home.cards)
                if any(not company.isdisjoint(others) or left.isdisjoint(others) for others in homes):
                    yield number, index
