"""Functions, and questions about steps."""

from typing import Any

from lark import Token

from referee.engine.lookahead import can_make
from referee.engine.scope import Scope
from referee.errors import listing, quoted, suggestion
from referee.language.context import Context, Definition
from referee.language.expressions.core import FORMS, token_at, value_of
from referee.language.names import use
from referee.language.syntax import Syntax, parts, word
from referee.language.values import Value, converted
from referee.language.vocabulary.functions import ANY, FUNCTIONS, Signature
from referee.language.vocabulary.sorts import CARD, FLAG, MELD, NUMBER, PLAYER, Sort

_NEED_KINDS = ("fits", "meets", "deadwood", "can_make")


def _question(tree: Syntax, context: Context, expected: Sort | None) -> Value:
    context.glossary.reads.add(word(token_at(tree, 0)))
    named = parts(parts(tree)[0])
    steps = frozenset(step for part in named for step in context.glossary.steps(word(part), context.origin.place(part)))
    if word(token_at(tree, 0)) == "can(":
        return Value(FLAG, lambda scope: can_make(scope, steps))

    if word(token_at(tree, 0)) == "tried(":
        if "tried" not in context.given:
            raise context.error(tree, 'Only a remedy can ask what was "tried".')
        return Value(FLAG, lambda scope: scope.names["tried"] in steps)

    def times(scope: Scope) -> int:
        turn = scope.state.turn
        return sum(step in steps for step in turn.steps) if scope.player == turn.seat else 0

    return Value(NUMBER, times)


def _call(tree: Syntax, context: Context, expected: Sort | None) -> Value:
    token = token_at(tree, 0)
    return applied(token, [value_of(part, context) for part in parts(tree)], context)


def applied(token: Token, arguments: list[Value], context: Context) -> Value:
    name, glossary = word(token).removesuffix("("), context.glossary
    declared = glossary.declared(name, context.phrase.layer)
    if declared and declared[1].parameters:
        signatures: tuple[Signature, ...] = (_signature(use(token, context, *declared)),)
    elif name in FUNCTIONS:
        signatures = FUNCTIONS[name]
        if signatures[0].takes == (PLAYER,):
            glossary.reads.add(name)
    else:
        known = [
            *FUNCTIONS,
            "can",
            "times",
            *(entry.name for entry in glossary.book.sections["define"] if entry.parameters),
        ]
        raise context.error(token, f"There is no function {quoted(name)}.{suggestion(name, known)}")
    for signature in signatures:
        if value := _bind(signature, arguments):
            return _guarded(value, token, context) if name in _NEED_KINDS else value
    takes = listing(
        listing([str(sort).replace("anythings", "anything") for sort in s.takes], "and") for s in signatures
    )
    raise context.error(token, f'"{name}" takes {takes}, not {listing([str(a.sort) for a in arguments], "and")}.')


def _signature(definition: Definition) -> Signature:
    names = [name for name, _ in definition.parameters]

    def run(scope: Scope, *values: Any) -> Any:
        scope.effort.spend(1 + definition.size // 4)
        given = dict(zip(names, values, strict=True))
        return definition.run((scope.as_player(given["player"]) if "player" in given else scope).with_names(given))

    return Signature(tuple(sort for _, sort in definition.parameters), definition.sort, run)


def _bind(signature: Signature, arguments: list[Value]) -> Value | None:
    if len(arguments) != len(signature.takes):
        return None
    item = arguments[0].sort.one
    if signature.takes[0] == ANY.many and (item in (NUMBER, FLAG) and not arguments[0].sort.is_list):
        return None
    item = CARD if arguments[0].sort == MELD else item
    takes = [item.many if sort == ANY.many else sort for sort in signature.takes]
    gives = {ANY: item, ANY.many: item.many}.get(signature.gives, signature.gives)
    runs = [run for argument, sort in zip(arguments, takes, strict=True) if (run := converted(argument, sort))]
    if len(runs) < len(takes):
        return None
    function = signature.run
    absent: Any = () if gives.is_list else False if gives == FLAG else None
    if len(runs) == 1:
        only = runs[0]
        return Value(gives, lambda scope: absent if (value := only(scope)) is None else function(scope, value))

    def run_all(scope: Scope) -> Any:
        values = [run(scope) for run in runs]
        return absent if None in values else function(scope, *values)

    return Value(gives, run_all)


def _guarded(value: Value, token: Token, context: Context) -> Value:
    def run(scope: Scope) -> Any:
        if not scope.book.kinds:
            raise context.error(token, "This cannot be used in saying what the cards and melds are.")
        return value.run(scope)

    return Value(value.sort, run)


FORMS.update(question=_question, call=_call)
