"""Compiles any expression by its form, and insists on its sort."""

from collections.abc import Callable
from typing import Any

from lark import Token

from referee.engine.rules import Expression
from referee.engine.scope import Scope
from referee.errors import listing
from referee.language.context import Context
from referee.language.names import MOST_DEPTH, too_deep
from referee.language.syntax import Syntax
from referee.language.values import Value, converted
from referee.language.vocabulary.sorts import CARDS, FLAG, NUMBER, PLAYER, Sort

LARGEST = 10**9


Rule = Callable[[Syntax, Context, Sort | None], Value]


FORMS: dict[str, Rule] = {}
"""By the grammar's name for each. The other modules add theirs, as they all need `value_of`."""


def value_of(tree: Syntax, context: Context, expected: Sort | None = None) -> Value:
    """`expected` only helps to read bare words, such as the choices of an option."""
    if context.depth > MOST_DEPTH:
        raise too_deep(tree, context)
    context.tally.size += 1
    context.tally.depth = max(context.tally.depth, context.depth)
    return FORMS[tree.data](tree, context.deeper(), expected)


def expression(tree: Syntax, context: Context, sort: Sort) -> Expression:
    return as_sort(value_of(tree, context, sort), tree, context, sort)


def as_sort(value: Value, tree: Syntax, context: Context, sort: Sort) -> Expression:
    """For a `tree` that has been compiled already, as `value`."""
    if run := converted(value, sort):
        return run
    wanted = f"one of {listing(sort.words)}" if sort.words else str(sort)
    hint = " Use count(...) or value(...)." if sort == NUMBER and value.sort == CARDS else ""
    raise context.error(tree, f"{context.origin.quote(tree)} is {value.sort}, where {wanted} is needed.{hint}")


def required(tree: Syntax, context: Context, sort: Sort) -> Expression:
    """As `expression`, for a place that cannot do with nothing."""
    run = expression(tree, context, sort)
    if tree.data == "number" or sort.is_list or sort == FLAG:
        return run

    def checked(scope: Scope) -> Any:
        result = run(scope)
        if result is None:
            none = "nobody" if sort == PLAYER else "nothing"
            raise context.error(tree, f"{context.origin.quote(tree)} was {none} in play, where {sort} is needed.")
        return result

    return checked


def token_at(tree: Syntax, index: int) -> Token:
    token = tree.children[index]
    assert isinstance(token, Token)
    return token
