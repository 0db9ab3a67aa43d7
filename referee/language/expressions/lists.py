"""Lists: written out, picked from, and gone through."""

from collections.abc import Callable, Iterator
from typing import Any

from lark import Token

from referee.engine.scope import Scope
from referee.language.context import Context
from referee.language.expressions.core import FORMS, Rule, expression, token_at, value_of
from referee.language.syntax import Syntax, parts, word
from referee.language.values import Value, converted
from referee.language.vocabulary.sorts import CARD, CARDS, FLAG, MELD, NOTHING, NUMBER, PLAYER, RANK, Sort

Loop = Callable[[Scope], Iterator[tuple[Any, Scope]]]


def _listed(tree: Syntax, context: Context, expected: Sort | None) -> Value:
    first = value_of(parts(tree)[0], context, expected)
    sort = NUMBER if first.sort.one == RANK else first.sort.one
    runs = [converted(first, sort.many), *(expression(part, context, sort.many) for part in parts(tree)[1:])]

    def joined(scope: Scope) -> tuple[Any, ...]:
        items = tuple(item for run in runs if run for item in run(scope))
        scope.effort.spend(len(items))
        return items

    return Value(sort.many, joined)


def loop_over(name: Token | None, group: Syntax, context: Context) -> tuple[Sort, Context, Loop]:
    """Each item of a list with the scope in which `name` is that item. "player" changes whose names are meant."""
    value = value_of(group, context)
    sort = value.sort.one
    items = converted(value, sort.many)
    variable = word(name) if name else sort.name
    if sort == MELD and not value.sort.is_list and variable != "meld":
        sort, items = CARD, converted(value, CARDS)
    if items is None or sort in (NOTHING, FLAG) or (sort == NUMBER and not value.sort.is_list):
        raise context.error(group, f"{context.origin.quote(group)} is {value.sort}, where a list is needed.")
    if variable == "player" and sort != PLAYER:
        raise context.error(group, f"{context.origin.quote(group)} is {value.sort}, where players are needed.")

    def each(scope: Scope) -> Iterator[tuple[Any, Scope]]:
        for item in items(scope):
            scope.effort.spend(2 + context.tally.size // 8)
            if item is not None:
                yield item, scope.as_player(item) if variable == "player" else scope.with_names({variable: item})

    return sort, context if variable == "player" else context.giving(variable, sort), each


def _chosen(tree: Syntax, context: Context, expected: Sort | None) -> Value:
    group, condition = parts(tree)
    sort, inner, each = loop_over(token_at(tree, 0), group, context)
    test = expression(condition, inner, FLAG)
    return Value(sort.many, lambda scope: tuple(item for item, about in each(scope) if test(about)))


def _mapped(tree: Syntax, context: Context, expected: Sort | None) -> Value:
    body, group, *condition = parts(tree)
    _, inner, each = loop_over(token_at(tree, 1), group, context)
    test = expression(condition[0], inner, FLAG) if condition else None
    sort, run = value_of(body, inner)

    def results(scope: Scope) -> tuple[Any, ...]:
        found = [run(about) for _, about in each(scope) if test is None or test(about)]
        if sort.is_list:
            scope.effort.spend(sum(map(len, found)))
            return tuple(item for items in found for item in items)
        return tuple(item for item in found if item is not None)

    return Value(sort.many, results)


def _extreme(pick: Callable[[list[Any]], Any]) -> Rule:
    def rule(tree: Syntax, context: Context, expected: Sort | None) -> Value:
        group, measure = parts(tree)
        sort, inner, each = loop_over(None, group, context)
        key = value_of(measure, inner)
        if key.sort != FLAG and not converted(key, NUMBER):
            raise context.error(measure, f"{context.origin.quote(measure)} is {key.sort}, where a number is needed.")

        def run(scope: Scope) -> tuple[Any, ...]:
            items = list(each(scope))
            keys = [key.run(about) or 0 if len(items) > 1 else 0 for _, about in items]
            best = pick(keys) if keys else None
            return tuple(item for (item, _), its in zip(items, keys, strict=True) if its == best)

        return Value(sort.many, run)

    return rule


FORMS.update(listed=_listed, chosen=_chosen, mapped=_mapped, lowest=_extreme(min), highest=_extreme(max))
