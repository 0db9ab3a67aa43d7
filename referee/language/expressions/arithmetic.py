"""Sums of numbers, and of cards."""

import operator
from typing import Any

from referee.cards.pack import without
from referee.engine.rules import Expression
from referee.engine.scope import Scope
from referee.language.context import Context
from referee.language.expressions.core import FORMS, LARGEST, expression, required, token_at, value_of
from referee.language.syntax import Syntax, parts
from referee.language.values import Value, converted
from referee.language.vocabulary import functions
from referee.language.vocabulary.sorts import CARD, CARDS, MELD, NUMBER, Sort

_ARITHMETIC = {"+": operator.add, "-": operator.sub, "*": operator.mul, "/": operator.floordiv}


def _arithmetic(tree: Syntax, context: Context, expected: Sort | None) -> Value:
    sign, (first, second) = token_at(tree, 1), parts(tree)
    left = value_of(first, context)
    if left.sort.one in (CARD, MELD) and sign in "+-":
        return _card_arithmetic(left, sign, expression(second, context, CARDS))
    if not converted(left, NUMBER):
        raise context.error(first, f"{context.origin.quote(first)} is {left.sort}, where a number is needed.")
    a, b, apply = left.run, required(second, context, NUMBER), _ARITHMETIC[sign]

    def run(scope: Scope) -> int:
        x, y = a(scope), b(scope)
        if x is None:
            raise context.error(first, f"{context.origin.quote(first)} was nothing in play, where a number is needed.")
        if sign == "/" and y == 0:
            raise context.error(second, "This was 0 in play, and nothing can be divided by 0.")
        return within_range(apply(x, y), tree, context)

    return Value(NUMBER, run)


def within_range(number: int, tree: Syntax, context: Context) -> int:
    if abs(number) > LARGEST:
        raise context.error(tree, f"This passed the limit of {LARGEST:,} in play.")
    return number


def _card_arithmetic(left: Value, sign: str, right: Expression) -> Value:
    cards = converted(left, CARDS)
    assert cards

    def run(scope: Scope) -> Any:
        first, second = cards(scope), right(scope)
        scope.effort.spend(len(first) + len(second) if sign == "+" else len(first) * len(second) // 8)
        return first + second if sign == "+" else without(functions.known(first), functions.known(second))

    return Value(CARDS, run)


def _minus(tree: Syntax, context: Context, expected: Sort | None) -> Value:
    run = required(parts(tree)[0], context, NUMBER)
    return Value(NUMBER, lambda scope: -run(scope))


FORMS.update(arithmetic=_arithmetic, opposite=_minus)
