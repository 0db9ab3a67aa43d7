"""The least that a hand can be melded down to."""

from collections.abc import Sequence

from referee.budget import Budget
from referee.cards.pack import Card
from referee.melds.goals import ANY_MELDS, Goal
from referee.melds.meanings import CardMeanings
from referee.melds.solvers.search import Search


def least_deadwood(meanings: CardMeanings, cards: Sequence[Card], budget: Budget, goal: Goal = ANY_MELDS) -> int | None:
    """The value of the cards left over at best. None if no arrangement meets the goal."""
    if goal is ANY_MELDS and (masks := meanings.masks) and (count := masks.least_deadwood(cards)) is not None:
        budget.spend(len(cards))
        return count
    best = Search(meanings, cards, budget, goal).best()
    return None if best is None else meanings.value(best.leftover)
