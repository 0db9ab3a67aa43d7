"""Remembers what a test says of each card, where that rests on nothing but the card and what the cards mean."""

from collections.abc import Callable, Collection, Mapping
from itertools import filterfalse

from referee.cards.pack import Card
from referee.engine.model.scope import Code, Scope
from referee.language.tree import Call, Constant, Given, Operation, Required, Same, Term
from referee.melds.meanings import CardMeanings

Answers = Callable[[Scope, Collection[Card]], Mapping[Card, bool]]
"""It gives the answers for at least these cards."""

_MOST_PARTS = 40
_OF_THE_FACE = ("rank", "suit", "wild")
"""The functions that say the same of a card in a hand and in a meld."""


def is_of_the_face(test: Term, name: str) -> bool:
    """Whether a test is a small one of the card of that name alone. Such a test spends no steps of its own."""
    return test.size <= _MOST_PARTS and all(
        isinstance(term, Constant | Operation | Required | Same)
        or (isinstance(term, Given) and term.name == name)
        or (isinstance(term, Call) and term.name in _OF_THE_FACE)
        for term in test.walk()
    )


def remembered(test: Code, name: str) -> Answers:
    latest: tuple[CardMeanings | None, dict[Card, bool]] = None, {}

    def run(scope: Scope, cards: Collection[Card]) -> Mapping[Card, bool]:
        nonlocal latest
        meanings, answers = latest
        if meanings is not scope.meanings or scope.variant.is_first_edition:
            meanings, answers = None if scope.variant.is_first_edition else scope.meanings, {}
            latest = meanings, answers
        for card in filterfalse(answers.__contains__, cards):
            answers[str(card)] = test(scope.with_names({"cards": (card,), name: card}))
        return answers

    return run
