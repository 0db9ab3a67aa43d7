"""Gives each kind of statement its closure over a `Play` and a `Scope`."""

from collections.abc import Callable
from functools import partial
from typing import Any

from referee.cards.pack import without
from referee.engine.judging import figures
from referee.engine.judging.play import Play
from referee.engine.model.scope import Scope
from referee.language.analysis.traits import changed_by
from referee.language.emit.expressions import code_of, or_nothing
from referee.language.emit.lists import items_of
from referee.language.emit.operations import within_range
from referee.language.tree import (
    BuiltIn,
    Change,
    Choice,
    Constant,
    Do,
    Inherited,
    InOrder,
    Loop,
    MeldVariable,
    Term,
    VariableValue,
    holder_of,
)
from referee.language.vocabulary.effects import EFFECTS
from referee.language.vocabulary.operators import NUMERIC
from referee.language.vocabulary.sorts import CARDS

EffectCode = Callable[[Play, Scope], object]


def effect_of(statement: Term) -> EffectCode:
    match statement:
        case InOrder(statements=statements):
            return _in_order(list(map(effect_of, statements)))
        case Inherited(inner=inner):
            return effect_of(inner)
        case Choice():
            test, if_so, if_not = code_of(statement.condition), effect_of(statement.if_so), effect_of(statement.if_not)
            return lambda play, scope: (if_so if test(scope) else if_not)(play, scope)
        case Loop():
            return _loop(statement)
        case Change():
            return _change(statement)
    assert isinstance(statement, Do)
    return _do(statement)


def _in_order(runs: list[EffectCode]) -> EffectCode:
    def run(play: Play, scope: Scope) -> None:
        for effect in runs:
            play.effort.spend(5)
            scope.state = play.state
            effect(play, scope)

    return run


def _loop(statement: Loop) -> EffectCode:
    assert statement.body
    each, body = items_of(statement), _in_order([effect_of(statement.body)])

    def run(play: Play, scope: Scope) -> None:
        # The items are all chosen first, since the effects may change what the condition reads.
        for _, about in list(each(scope)):
            body(play, about)

    return run


def _do(statement: Do) -> EffectCode:
    form, arguments = EFFECTS[statement.name], list(map(code_of, statement.arguments))
    if form.scores:
        arguments[0] = or_nothing(arguments[0])
    run, constants = form.run, [each.value for each in statement.arguments if isinstance(each, Constant)]
    if len(constants) == len(arguments):
        return lambda play, scope: run(play, scope.player, *constants)
    return lambda play, scope: run(play, scope.player, *[argument(scope) for argument in arguments])


def _change(statement: Change) -> EffectCode:
    sign, target, value = statement.sign, statement.target, code_of(statement.value)
    read, write = code_of(target), _writer(changed_by(target))
    holder = holder_of(target)
    owner = code_of(holder) if holder else lambda scope: scope.player

    def new_value(scope: Scope) -> Any:
        if sign == "=":
            return value(scope)
        old, by = read(scope), value(scope)
        if target.sort != CARDS:
            return within_range(NUMERIC[sign](old, by), statement.value.span)
        scope.effort.spend(len(old) + len(by))
        return old + by if sign == "+" else without(old, by)

    return lambda play, scope: write(play, owner(scope), new_value(scope))


def _writer(changed: Term) -> Callable[[Play, Any, Any], object]:
    """It is given the play, the seat or meld whose value it is, and the new value."""
    if isinstance(changed, VariableValue | MeldVariable):
        write = figures.set_variable if isinstance(changed, VariableValue) else figures.set_meld_variable
        return partial(write, changed.variable)
    assert isinstance(changed, BuiltIn)
    return {"points": figures.set_points, "total": figures.set_total, "opened": figures.set_opened}[changed.name]
