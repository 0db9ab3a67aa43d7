"""Compiles the statements that change a figure or a variable."""

from collections.abc import Callable
from typing import Any

from lark import Token
from msgspec import Struct

from referee.cards.pack import UnknownCard, without
from referee.engine import effects
from referee.engine.play import Play
from referee.engine.rules import Effect, Expression
from referee.engine.scope import Scope
from referee.errors import quoted, suggestion
from referee.language.context import Context
from referee.language.expressions import expression, required, token_at, within_range
from referee.language.names import read_variable, variable_of
from referee.language.syntax import Syntax, optional_part, parts, word
from referee.language.vocabulary.facts import FACTS
from referee.language.vocabulary.sorts import CARDS, NUMBER, PLAYER, Sort


class Traits(Struct):
    """What a script can do, as `Script` has it."""

    scores: bool = False
    pays: bool = False
    endings: set[str] = set()
    moves_hand: bool = False
    moves_play_on: bool = False
    sets: set[int] = set()


class _Target(Struct):
    """Something that a statement can change."""

    sort: Sort
    read: Expression
    write: Callable[[Play, Scope, Any], None]


class Changes:
    """A method for each such form in the grammar."""

    def __init__(self, traits: Traits) -> None:
        self.traits = traits

    def _target(self, tree: Syntax, context: Context) -> _Target:
        token, owner = token_at(tree, 0), optional_part(tree, 1)
        target = self._own_target(token, context)
        if owner is None:
            return target
        self.traits.pays |= word(token) == "points"
        who = required(owner, context, PLAYER)
        return _Target(
            target.sort,
            lambda scope: target.read(scope.as_player(who(scope))),
            lambda play, scope, value: target.write(play, scope.as_player(who(scope)), value),
        )

    def _own_target(self, token: Token, context: Context) -> _Target:
        name, book = word(token), context.glossary.book
        declared = context.glossary.declared(name, context.phrase.layer)
        if declared and declared[0] == "variables":
            variable, sort = variable_of(context, declared[1])
            self.traits.sets.add(variable.number)
            return _Target(
                sort,
                lambda scope: read_variable(variable, scope),
                lambda play, scope, value: effects.set_variable(play, variable, scope.player, value),
            )
        if not declared and name in ("points", "total"):
            self.traits.scores = True
            write = effects.set_points if name == "points" else effects.set_total
            return _Target(NUMBER, FACTS[name][1], lambda play, scope, value: write(play, scope.player, value))
        if not declared and name == "wilds":
            raise context.error(
                token, 'To change the wilds, let them depend on a variable, set that, and "settle the wilds".'
            )
        if declared or name in FACTS:
            raise context.error(token, f'"{name}" cannot be changed. Only points, total and your variables can.')
        hint = suggestion(name, ["points", "total", *book.names("variables")]) or ' Declare it under "variables".'
        raise context.error(token, f"There is no variable {quoted(name)}.{hint}")

    def assign(self, tree: Syntax, context: Context) -> Effect:
        place, source = parts(tree)
        target = self._target(place, context)
        value = (required if target.sort == NUMBER else expression)(source, context, target.sort)
        return lambda play, scope: target.write(play, scope, value(scope))

    def _combine(self, place: Syntax, source: Syntax, context: Context, sign: str) -> Effect:
        target = self._target(place, context)
        if target.sort != NUMBER and (target.sort != CARDS or sign == "*"):
            raise context.error(place, f"{context.origin.quote(place)} is {target.sort}, which can only be set.")
        value = required(source, context, target.sort)

        def run(play: Play, scope: Scope) -> None:
            old, by = target.read(scope), value(scope)
            if target.sort == CARDS:
                play.effort.spend(len(old) + len(by))
                target.write(play, scope, old + by if sign == "+" else without(old, by))
            else:
                target.write(
                    play, scope, within_range({"+": old + by, "-": old - by, "*": old * by}[sign], source, context)
                )

        return run

    def add(self, tree: Syntax, context: Context) -> Effect:
        return self._combine(parts(tree)[1], parts(tree)[0], context, "+")

    def subtract(self, tree: Syntax, context: Context) -> Effect:
        return self._combine(parts(tree)[1], parts(tree)[0], context, "-")

    def multiply(self, tree: Syntax, context: Context) -> Effect:
        return self._combine(parts(tree)[0], parts(tree)[1], context, "*")

    def score(self, tree: Syntax, context: Context) -> Effect:
        self.traits.scores = True
        amount = _or_unknown(required(parts(tree)[0], context, NUMBER))
        return lambda play, scope: effects.add_points(play, scope.player, amount(scope))

    def pay(self, tree: Syntax, context: Context) -> Effect:
        self.traits.scores = self.traits.pays = True
        amount = _or_unknown(required(parts(tree)[0], context, NUMBER))
        payee = required(parts(tree)[1], context, PLAYER)

        def run(play: Play, scope: Scope) -> None:
            points, seat = amount(scope), payee(scope)
            effects.add_points(play, scope.player, None if points is None else -points)
            effects.add_points(play, seat, points)

        return run


def _or_unknown(amount: Expression) -> Callable[[Scope], int | None]:
    def run(scope: Scope) -> int | None:
        try:
            points: int = amount(scope)
        except UnknownCard:
            return None
        return points

    return run
