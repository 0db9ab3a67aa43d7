"""Lists and loops."""

from collections.abc import Callable, Iterable, Iterator
from itertools import chain
from typing import Any

from referee.engine.model.scope import Code, Scope
from referee.language.analysis.reads import given_names
from referee.language.analysis.simplifying import simplified, written_out
from referee.language.emit.by_card import is_of_the_face, remembered
from referee.language.emit.expressions import EMITTERS, code_of
from referee.language.tree import Call, Given, Listed, Loop, Same
from referee.language.vocabulary.sorts import CARDS, FLAG

Items = Callable[[Scope], Iterator[tuple[Any, Scope]]]


def _listed(term: Listed) -> Code:
    lists = list(map(code_of, term.items))

    def run(scope: Scope) -> tuple[Any, ...]:
        items = tuple(item for each in lists for item in each(scope))
        scope.effort.spend(len(items))
        return items

    return run


def items_of(loop: Loop) -> Items:
    """Each item that meets the loop's condition, with the scope in which the loop's name is that item."""
    name, group, cost = loop.name, code_of(loop.group), _cost(loop)
    test = code_of(loop.condition) if loop.condition else None

    def each(scope: Scope) -> Iterator[tuple[Any, Scope]]:
        for item in group(scope):
            scope.effort.spend(cost)
            if item is not None:
                about = scope.as_player(item) if name == "player" else scope.with_names({name: item})
                if test is None or test(about):
                    yield item, about

    return each


def _loop(term: Loop) -> Code:
    body = code_of(term.body) if term.body else None
    if body and term.gives in ("rising", "falling"):
        return _in_order(items_of(term), body, is_falling=term.gives == "falling")
    if body and term.gives != "results":
        return _extremes(items_of(term), body, min if term.gives == "lowest" else max)
    results = _matching(term) or _of_faces(term, _results(term, body))
    if not term.body or not term.body.sort.is_list:
        return results

    def joined(scope: Scope) -> tuple[Any, ...]:
        items = tuple(chain.from_iterable(results(scope)))
        scope.effort.spend(len(items))
        return items

    return joined


def _results(loop: Loop, body: Code | None) -> Code:
    """What the body gives for each item that meets the condition; with no body, those items."""
    name, group, cost = loop.name, code_of(loop.group), _cost(loop)
    test = code_of(loop.condition) if loop.condition else None

    def run(scope: Scope) -> tuple[Any, ...]:
        items, found = group(scope), []
        scope.effort.spend(cost * len(items))
        # One scope serves for every item, as nothing that is worked out in it keeps its names.
        names = dict(scope.names)
        about = Scope(scope.variant, scope.state, scope.player, scope.effort, scope.viewer, names)
        for item in items:
            if item is None:
                continue
            if name == "player":
                about = scope.as_player(item)
            else:
                names[name] = item
            if (test is None or test(about)) and (result := body(about) if body else item) is not None:
                found.append(result)
        return tuple(found)

    return run


def _of_faces(loop: Loop, general: Code) -> Code:
    """For a loop that only puts one test to the faces of some cards. Any other is left to the `general` code."""
    test, *others = loop.parts[1:]
    if others or (loop.group.sort, test.sort) != (CARDS, FLAG):
        return general
    if not is_of_the_face(test := simplified(written_out(test)), loop.name):
        return general
    group, cost, answers = code_of(loop.group), _cost(loop), remembered(code_of(test), loop.name)
    apply: Callable[..., Iterable[Any]] = map if loop.body else filter

    def run(scope: Scope) -> Any:
        if scope.variant.cards.for_player:
            return general(scope)  # Merely to ask what the cards mean may then turn on a hidden card.
        cards = group(scope)
        scope.effort.spend(cost * len(cards))
        return tuple(apply(answers(scope, cards).__getitem__, cards))

    return run


def _matching(loop: Loop) -> Code | None:
    """For the items of which a function gives a value that is the same for all, and so is worked out only once."""
    if loop.body or loop.name == "player" or not isinstance(same := loop.condition, Same) or same.by != "value":
        return None
    for measure, other in (same.parts, same.parts[::-1]):
        match measure:
            case Call(name="rank" | "suit" | "kind", arguments=(Given(name=loop.name),)):
                if loop.name not in given_names(other):
                    return _those_with(measure.signature.run, code_of(other), code_of(loop.group), _cost(loop))
    return None


def _those_with(measure: Callable[[Scope, Any], Any], wanted: Code, group: Code, cost: int) -> Code:
    def run(scope: Scope) -> tuple[Any, ...]:
        items = group(scope)
        scope.effort.spend(cost * len(items))
        value = wanted(scope) if items else None
        return tuple([item for item in items if item is not None and measure(scope, item) == value])

    return run


def _cost(loop: Loop) -> int:
    return 2 + loop.size // 8


def _in_order(each: Items, measure: Code, is_falling: bool) -> Code:
    def run(scope: Scope) -> tuple[Any, ...]:
        return tuple(
            item for item, _ in sorted(each(scope), key=lambda pair: measure(pair[1]) or 0, reverse=is_falling)
        )

    return run


def _extremes(each: Items, measure: Code, pick: Callable[[list[Any]], Any]) -> Code:
    def run(scope: Scope) -> tuple[Any, ...]:
        items = list(each(scope))
        if len(items) < 2:
            # It is not measured, so it may be a hand that nobody has named.
            return tuple(item for item, _ in items)
        measures = [measure(about) or 0 for _, about in items]
        best = pick(measures)
        return tuple(item for (item, _), its in zip(items, measures, strict=True) if its == best)

    return run


EMITTERS.update({Listed: _listed, Loop: _loop})
