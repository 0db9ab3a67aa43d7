"""Comparisons and logic."""

import operator
from collections import Counter
from typing import Any

from lark import Token

from referee.cards.pack import UNKNOWN, UnknownCard
from referee.engine.rules import Expression
from referee.engine.scope import Scope
from referee.errors import VariantError
from referee.language.context import Context
from referee.language.expressions.calls import applied
from referee.language.expressions.core import FORMS, Rule, as_sort, expression, required, token_at, value_of
from referee.language.syntax import Syntax, parts, word
from referee.language.values import Value, common_sort, converted
from referee.language.vocabulary import functions
from referee.language.vocabulary.functions import FUNCTIONS
from referee.language.vocabulary.sorts import CARD, CARDS, FLAG, KIND, MELD, MELDS, NUMBER, RANK, SUIT, Sort

_ORDER = {"<": operator.lt, "<=": operator.le, ">": operator.gt, ">=": operator.ge}


def _joined(decisive: bool) -> Rule:
    """One side can settle "and" or "or" even when the other rests on an unknown card."""

    def rule(tree: Syntax, context: Context, expected: Sort | None) -> Value:
        left, right = (expression(part, context, FLAG) for part in parts(tree))

        def run(scope: Scope) -> bool:
            try:
                if bool(left(scope)) is decisive:
                    return decisive
            except UnknownCard:
                if _settles(right, scope, decisive):
                    return decisive
                raise
            return bool(right(scope))

        return Value(FLAG, run)

    return rule


def _settles(side: Expression, scope: Scope, decisive: bool) -> bool:
    """The side may rely on the one before it, so its failing only leaves the answer unknown."""
    try:
        return bool(side(scope)) is decisive
    except VariantError:
        return False


def _negated(tree: Syntax, context: Context, expected: Sort | None) -> Value:
    run = expression(parts(tree)[0], context, FLAG)
    return Value(FLAG, lambda scope: not run(scope))


def _opposite_of(rule: Rule) -> Rule:
    def opposite(tree: Syntax, context: Context, expected: Sort | None) -> Value:
        run = rule(tree, context, expected).run
        return Value(FLAG, lambda scope: not run(scope))

    return opposite


def _same(tree: Syntax, context: Context, expected: Sort | None) -> Value:
    left, right = parts(tree)
    return Value(FLAG, matcher(value_of(left, context), right, context))


def matcher(left: Value, tree: Syntax, context: Context) -> Expression:
    """Whether `left` is what `tree` describes: the same value, or of that rank, suit, kind or quality."""
    if tree.data == "name" and (quality := _quality(left, token_at(tree, 0), context)):
        return quality.run
    right = value_of(tree, context, KIND if left.sort == MELD else left.sort)
    subject, other = left.run, right.run
    if left.sort == CARD and right.sort in (NUMBER, RANK, SUIT):
        part = functions.suit if right.sort == SUIT else functions.rank
        return lambda s: (card := subject(s)) is not None and (its := part(s, card)) is not None and its == other(s)
    if left.sort == MELD and right.sort == KIND:
        return lambda scope: (meld := subject(scope)) is not None and meld.kind == other(scope)
    sort = common_sort(left, right)
    if sort is None or (left.sort.is_list and not right.sort.is_list):
        hint = ' Use "is empty", or "in" to look for one of them.' if left.sort.is_list else ""
        hint = hint or ' Use "in" or "not in" for a list.' * right.sort.is_list
        raise context.error(tree, f"{left.sort} cannot be compared with {right.sort}.".capitalize() + hint)
    first, second = converted(left, sort), converted(right, sort)
    assert first
    assert second
    if sort.is_list:
        return lambda scope: Counter(functions.known(first(scope))) == Counter(functions.known(second(scope)))
    if sort == MELD and right.sort == MELD:
        return lambda scope: _faces(first(scope)) == _faces(second(scope))
    if sort == CARD and right.sort == CARD:
        return lambda scope: operator.eq(*functions.known((first(scope), second(scope))))
    return lambda scope: first(scope) == second(scope)


def _faces(meld: Any) -> list[str] | None:
    return None if meld is None else sorted(meld.cards)


def _quality(subject: Value, token: Token, context: Context) -> Value | None:
    """A yes-or-no function of one value, used as in "card is wild"."""
    name, glossary = word(token), context.glossary
    if name in context.given or name in glossary.words(KIND if subject.sort == MELD else subject.sort):
        return None
    declared = glossary.declared(name, context.phrase.layer)
    if declared and declared[1].parameters:
        value = applied(token, [subject], context)
        return value if value.sort == FLAG else None
    is_quality = name in FUNCTIONS and FUNCTIONS[name][0].gives == FLAG and len(FUNCTIONS[name][0].takes) == 1
    return applied(token, [subject], context) if is_quality and not declared else None


def _among(tree: Syntax, context: Context, expected: Sort | None) -> Value:
    subject, group = parts(tree)
    left = value_of(subject, context)
    if left.sort.is_list:
        raise context.error(subject, f'"in" looks for one thing, and {context.origin.quote(subject)} is {left.sort}.')
    if group.data == "listed":
        tests = [matcher(left, part, context) for part in parts(group)]
        return Value(FLAG, lambda scope: any(test(scope) for test in tests))
    right = value_of(group, context, left.sort.many)
    if left.sort in (NUMBER, RANK, SUIT) and right.sort in (CARDS, MELD, MELDS):
        cards = as_sort(right, group, context, CARDS)
        part, wanted = functions.suit if left.sort == SUIT else functions.rank, left.run
        return Value(FLAG, lambda s: (its := wanted(s)) is not None and any(part(s, card) == its for card in cards(s)))
    one, many = left.run, as_sort(right, group, context, left.sort.many)

    def contains(scope: Scope) -> bool:
        item, items = one(scope), many(scope)
        if item is None or not items:
            return False
        if item != UNKNOWN and item in items:
            return True
        return not functions.known((item, *items))

    return Value(FLAG, contains)


def _ordered(tree: Syntax, context: Context, expected: Sort | None) -> Value:
    left, right = (required(part, context, NUMBER) for part in parts(tree))
    compare = _ORDER[token_at(tree, 1)]
    return Value(FLAG, lambda scope: compare(left(scope), right(scope)))


FORMS.update(
    either=_joined(decisive=True),
    both=_joined(decisive=False),
    negated=_negated,
    same=_same,
    different=_opposite_of(_same),
    among=_among,
    absent=_opposite_of(_among),
    ordered=_ordered,
)
