"""Puts the rules for moving a wild in the terms of the integer programme."""

from collections.abc import Callable, Sequence

from referee.cards.pack import Cards
from referee.engine.actions.wild_moves import journey, replacements, wilds_in
from referee.engine.judging.enforcing import Refused, breaches, rule_scope
from referee.engine.judging.play import Play
from referee.engine.model.rules import Moment
from referee.engine.model.scope import Names
from referee.melds.meld import Meld, Placed
from referee.melds.solvers.ilp import Tie, Way

_FLAGS = ("same_meaning", "stayed", "intact")
_OF_THE_NEW_MELD = frozenset({"new_meld", "from_hand"})


def can_be_tied_exactly(play: Play) -> bool:
    """Whether the integer programme can state all the rules on moving a wild.

    A rule that looks into the new meld might want one that the programme does not hold, or cannot foresee.
    """
    return all(rule.reads.isdisjoint(_OF_THE_NEW_MELD) for rule in play.variant.rules.get(Moment.MOVING_A_WILD, ()))


def ties_of(play: Play, table: Sequence[Meld], hand: Cards) -> list[Tie]:
    wilds = wilds_in(play.meanings, table) if play.variant.has_rules_on(Moment.MOVING_A_WILD) else []
    return [_tie(play, table, hand, meld, wild) for meld, wild in wilds]


def _tie(play: Play, table: Sequence[Meld], hand: Cards, meld: Meld, wild: Placed) -> Tie:
    meanings = play.meanings
    faces_meant = meanings.stands_for(meld, wild)
    cards = frozenset(card for card, face in meanings.faces.items() if face in faces_meant)

    def frees_it(home: Meld) -> bool:
        return not cards.isdisjoint(home.cards) and any(replacements(meanings, meld, wild, table, [home]))

    ways = [Way(_places(play, meld, wild, {"replaced": False, "replaced_from_hand": False}))]
    if any(not cards.isdisjoint(other.cards) for other in table if other is not meld):
        ways.append(Way(_places(play, meld, wild, {"replaced": True, "replaced_from_hand": False}), beside=frees_it))
    if not cards.isdisjoint(hand):
        ways.append(Way(_places(play, meld, wild, {"replaced": True, "replaced_from_hand": True}), played=cards))
    return Tie(meld, tuple(ways))


def _places(play: Play, meld: Meld, wild: Placed, freed: Names) -> Callable[[Meld, Placed], bool]:
    rules, is_by_flags = play.variant.rules[Moment.MOVING_A_WILD], can_be_tied_exactly(play)
    verdicts: dict[object, bool] = {}

    def allows(new_meld: Meld, now: Placed) -> bool:
        names = {**journey(play.meanings, meld, wild, new_meld, now, ()), **freed}
        key = tuple(names[flag] for flag in _FLAGS) if is_by_flags else (new_meld, now)
        if key not in verdicts:
            try:
                verdicts[key] = not breaches(rules, rule_scope(play, names))
            except Refused:
                verdicts[key] = False
        return verdicts[key]

    return allows
