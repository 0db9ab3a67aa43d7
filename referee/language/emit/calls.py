"""Functions, defined names, and questions about steps."""

from collections.abc import Callable
from typing import Any

from referee.engine.listing.lookahead import can_make
from referee.engine.model.scope import Code, Scope
from referee.language.emit.expressions import EMITTERS, code_of
from referee.language.tree import Call, Contents, Given, Question, Use
from referee.language.vocabulary.functions import NEED_KINDS
from referee.language.vocabulary.sorts import CARD, FLAG, MELD


def _use(term: Use) -> Code:
    body, cost, names = term.definition.run, 1 + term.definition.size // 4, dict(term.definition.parameters)
    if not names and term.definition.size == 1:
        return body

    def plain(scope: Scope) -> Any:
        scope.effort.spend(cost)
        return body(scope)

    def with_arguments(scope: Scope, *values: Any) -> Any:
        scope.effort.spend(cost)
        given = dict(zip(names, values))  # noqa: B905 - the checker has counted them, and "strict" is slow
        return body(
            Scope(scope.variant, scope.state, given.get("player", scope.player), scope.effort, scope.viewer, given)
        )

    def with_one(scope: Scope, value: Any) -> Any:
        scope.effort.spend(cost)
        return body(Scope(scope.variant, scope.state, scope.player, scope.effort, scope.viewer, {first: value}))

    first = next(iter(names), "")
    return _applied(term, with_one if len(names) == 1 and first != "player" else with_arguments) if names else plain


def _call(term: Call) -> Code:
    if term.name in ("count", "empty") and isinstance(term.arguments[0], Contents):
        return _of_a_piles_size(term.arguments[0].zone.name, term.name == "empty")
    applied = _applied(term, term.signature.run)

    def guarded(scope: Scope) -> Any:
        if not scope.meanings.kinds:
            raise term.span.error("This cannot be used in saying what the cards and melds are.")
        return applied(scope)

    return guarded if term.name in NEED_KINDS else applied


def _of_a_piles_size(zone: str, asks_if_empty: bool) -> Code:
    """Anyone may count a pile, so it does not matter who is looking."""
    if asks_if_empty:
        return lambda scope: not scope.state.cards(scope.variant.piles[zone][scope.player])
    return lambda scope: len(scope.state.cards(scope.variant.piles[zone][scope.player]))


def _applied(term: Call | Use, function: Callable[..., Any]) -> Code:
    """Code that calls a function. If an argument is nothing, the function is not called and the result is nothing."""
    arguments = list(map(code_of, term.arguments))
    absent: Any = () if term.sort.is_list else False if term.sort == FLAG else None
    if len(arguments) == 1 and isinstance(given := term.arguments[0], Given) and given.sort in (CARD, MELD):
        name = given.name  # The commonest call by far, in loops, so it is spared one step.
        return lambda scope: absent if (value := scope.names.get(name)) is None else function(scope, value)
    if len(arguments) == 1:
        only = arguments[0]
        return lambda scope: absent if (value := only(scope)) is None else function(scope, value)

    def run(scope: Scope) -> Any:
        values = [argument(scope) for argument in arguments]
        return absent if None in values else function(scope, *values)

    return run


def _question(term: Question) -> Code:
    steps = term.steps
    if term.name == "can":
        return lambda scope: can_make(scope, steps)
    if term.name == "tried":
        return lambda scope: scope.names["tried"] in steps

    def times(scope: Scope) -> int:
        turn = scope.state.turn
        return sum(map(steps.__contains__, turn.steps)) if scope.player == turn.seat else 0

    return times


EMITTERS.update({Use: _use, Call: _call, Question: _question})
