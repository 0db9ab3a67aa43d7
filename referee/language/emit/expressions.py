"""Gives each kind of term its closure over a `Scope`."""

from collections.abc import Callable
from typing import Any

from msgspec.structs import replace

from referee.cards.pack import UnknownCard
from referee.engine.model.scope import VARIABLES_READ, Code, Scope
from referee.engine.model.secret_variables import Withheld
from referee.engine.model.state import put
from referee.engine.model.variant import Variable
from referee.language.tree import (
    BuiltIn,
    Choice,
    Constant,
    Contents,
    Converted,
    Corrected,
    Given,
    Inherited,
    MeldVariable,
    OwnPile,
    Required,
    Supposing,
    Term,
    VariableValue,
    Whose,
)
from referee.language.vocabulary.facts import FACTS
from referee.language.vocabulary.of_melds import laid_cards
from referee.language.vocabulary.sorts import CARDS, FLAG, MELDS, PLAYER, TEXT

EMITTERS: dict[type[Term], Callable[[Any], Code]] = {}
"""The other modules add theirs, as they all need `code_of`."""


def code_of(term: Term) -> Code:
    return EMITTERS[type(term)](term)


def or_nothing(code: Code) -> Code:
    """The same code, giving None where its value rests on a card that is not named."""

    def run(scope: Scope) -> Any:
        try:
            return code(scope)
        except UnknownCard:
            return None

    return run


def _constant(term: Constant) -> Code:
    value = term.value
    return lambda scope: value


def _given(term: Given) -> Code:
    """Code for a given name, which is nothing on any of a rule's steps that does not give it."""
    name, absent = term.name, () if term.sort.is_list else {FLAG: False, TEXT: ""}.get(term.sort)
    return lambda scope: scope.names.get(name, absent)


def _contents(term: Contents) -> Code:
    name = term.zone.name
    return lambda scope: scope.cards(scope.variant.piles[name][scope.player])


def own_pile(zone: str) -> Code:
    return lambda scope: scope.variant.piles[zone][scope.player]


def variable_value(variable: Variable) -> Code:
    def run(scope: Scope) -> Any:
        slot = scope.variant.slot(variable, scope.player, len(scope.state.turns))
        if (noted := VARIABLES_READ.get()) is not None:
            noted.add(slot)
        if type(value := scope.state.variables[slot]) is Withheld:
            raise UnknownCard
        return value

    return run


def _meld_variable(term: MeldVariable) -> Code:
    number, which = term.variable.number, code_of(term.meld)

    def run(scope: Scope) -> Any:
        # Its value is in the meld, and its own slot among the variables says only whether that is withheld.
        if type(scope.state.variables[number * len(scope.state.turns)]) is Withheld:
            raise UnknownCard
        meld = which(scope)
        values = dict(scope.state.as_it_lies(meld).variables) if meld else {}
        return values[number] if number in values else scope.variant.variables[number].start(scope)

    return run


def _converted(term: Converted) -> Code:
    inner = code_of(term.inner)
    if term.sort == CARDS and term.inner.sort == MELDS:
        return lambda scope: tuple([card for meld in inner(scope) for card in laid_cards(scope, meld)])
    return lambda scope: () if (one := inner(scope)) is None else (one,)


def _required(term: Required) -> Code:
    inner, none = code_of(term.inner), "nobody" if term.sort == PLAYER else "nothing"

    def run(scope: Scope) -> Any:
        result = inner(scope)
        if result is None:
            raise term.span.error(f"{term.span.quote} was {none} in play, where {term.sort} is needed.")
        return result

    return run


def _corrected(term: Corrected) -> Code:
    now, before = code_of(term.inner), code_of(term.first_edition)
    return lambda scope: before(scope) if scope.variant.is_first_edition else now(scope)


def _whose(term: Whose) -> Code:
    what, who = code_of(term.what), code_of(term.who)
    return lambda scope: what(scope.as_player(who(scope)))


def _supposing(term: Supposing) -> Code:
    what = code_of(term.what)

    def run(scope: Scope) -> Any:
        state, slot = scope.state, scope.variant.slot(term.variable, scope.player, len(scope.state.turns))
        return what(replace(scope, state=replace(state, variables=put(state.variables, slot, True))))

    return run


def _choice(term: Choice) -> Code:
    test, if_so, if_not = map(code_of, term.parts)
    return lambda scope: if_so(scope) if test(scope) else if_not(scope)


EMITTERS |= {
    Constant: _constant,
    Given: _given,
    BuiltIn: lambda term: FACTS[term.name].run,
    Contents: _contents,
    OwnPile: lambda term: own_pile(term.zone.name),
    VariableValue: lambda term: variable_value(term.variable),
    MeldVariable: _meld_variable,
    Converted: _converted,
    Required: _required,
    Inherited: lambda term: code_of(term.inner),
    Corrected: _corrected,
    Whose: _whose,
    Supposing: _supposing,
    Choice: _choice,
}
