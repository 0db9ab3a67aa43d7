"""Checks the sorts in an expression, and compiles it to a closure over a `Scope`."""

import operator
from collections import Counter
from collections.abc import Callable, Iterator
from typing import Any

from lark import Token

from referee.cards.pack import UNKNOWN, UnknownCard, without
from referee.engine import functions
from referee.engine.functions import ANY, FUNCTIONS, Signature
from referee.engine.lookahead import can_make
from referee.engine.scope import Scope
from referee.engine.sorts import CARD, CARDS, FLAG, KIND, MELD, NOTHING, NUMBER, PLAYER, RANK, SUIT, Sort
from referee.engine.variant import Expression
from referee.errors import VariantError, listing, quoted, suggestion
from referee.language.context import Context, Definition, read
from referee.language.names import MOST_DEPTH, look_up, too_deep, use
from referee.language.syntax import Syntax, parts, word
from referee.language.values import Value, common_sort, constant, converted

LARGEST = 10**9

_ORDER = {"<": operator.lt, "<=": operator.le, ">": operator.gt, ">=": operator.ge}
_ARITHMETIC = {"+": operator.add, "-": operator.sub, "*": operator.mul, "/": operator.floordiv}
_NEED_KINDS = ("fits", "meets", "deadwood", "can_make")

Rule = Callable[[Syntax, Context, Sort | None], Value]


def value_of(tree: Syntax, context: Context, expected: Sort | None = None) -> Value:
    """`expected` only helps to read bare words, such as the choices of an option."""
    if context.depth > MOST_DEPTH:
        raise too_deep(tree, context)
    context.tally.size += 1
    context.tally.depth = max(context.tally.depth, context.depth)
    return _RULES[tree.data](tree, context.deeper(), expected)


def expression(tree: Syntax, context: Context, sort: Sort) -> Expression:
    value = value_of(tree, context, sort)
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


def _number(tree: Syntax, context: Context, expected: Sort | None) -> Value:
    if len(word(tree)) > 12 or int(word(tree)) > LARGEST:
        raise context.error(tree, f"A number may be {LARGEST:,} at most.")
    return constant(NUMBER, int(word(tree)))


def _name(tree: Syntax, context: Context, expected: Sort | None) -> Value:
    if word(tree) != "inherited":
        return look_up(token_at(tree, 0), context, expected)
    if context.phrase.inherited is None:
        raise context.error(tree, '"inherited" is what the parent has here, and it has nothing.')
    older, older_context = read(context.glossary, context.phrase.inherited, "expression", context.given, context.depth)
    value = value_of(older, older_context, expected)
    context.tally.size += older_context.tally.size
    context.tally.depth = max(context.tally.depth, older_context.tally.depth)
    if context.tally.size > 10_000:
        raise context.error(tree, '"inherited" has made this too long.')
    return value


def _listed(tree: Syntax, context: Context, expected: Sort | None) -> Value:
    first = value_of(parts(tree)[0], context, expected)
    sort = NUMBER if first.sort.one == RANK else first.sort.one
    runs = [converted(first, sort.many), *(expression(part, context, sort.many) for part in parts(tree)[1:])]

    def joined(scope: Scope) -> tuple[Any, ...]:
        items = tuple(item for run in runs if run for item in run(scope))
        scope.effort.spend(len(items))
        return items

    return Value(sort.many, joined)


def _choice(tree: Syntax, context: Context, expected: Sort | None) -> Value:
    if_so, condition, if_not = parts(tree)
    first = value_of(if_so, context, expected)
    test = expression(condition, context, FLAG)
    second = value_of(if_not, context, expected or first.sort)
    sort = common_sort(first, second)
    if sort is None:
        raise context.error(if_not, f"This is {second.sort}, but the other choice is {first.sort}.")
    yes, no = converted(first, sort), converted(second, sort)
    assert yes
    assert no
    return Value(sort, lambda scope: yes(scope) if test(scope) else no(scope))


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
        raise context.error(tree, f"{left.sort} cannot be compared with {right.sort}.{hint}".capitalize())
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
        value = _apply(token, [subject], context)
        return value if value.sort == FLAG else None
    is_quality = name in FUNCTIONS and FUNCTIONS[name][0].gives == FLAG and len(FUNCTIONS[name][0].takes) == 1
    return _apply(token, [subject], context) if is_quality and not declared else None


def _among(tree: Syntax, context: Context, expected: Sort | None) -> Value:
    subject, group = parts(tree)
    left = value_of(subject, context)
    if left.sort.is_list:
        raise context.error(subject, f'"in" looks for one thing, and {context.origin.quote(subject)} is {left.sort}.')
    if group.data == "listed":
        tests = [matcher(left, part, context) for part in parts(group)]
        return Value(FLAG, lambda scope: any(test(scope) for test in tests))
    one, many = left.run, expression(group, context, left.sort.many)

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


def _whose(tree: Syntax, context: Context, expected: Sort | None) -> Value:
    what, who = parts(tree)
    sort, run = value_of(what, context, expected)
    player = required(who, context, PLAYER)
    return Value(sort, lambda scope: run(scope.as_player(player(scope))))


Loop = Callable[[Scope], Iterator[tuple[Any, Scope]]]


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


def _question(tree: Syntax, context: Context, expected: Sort | None) -> Value:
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
    return _apply(token, [value_of(part, context) for part in parts(tree)], context)


def _apply(token: Token, arguments: list[Value], context: Context) -> Value:
    name, glossary = word(token).removesuffix("("), context.glossary
    declared = glossary.declared(name, context.phrase.layer)
    if declared and declared[1].parameters:
        signatures: tuple[Signature, ...] = (_signature(use(token, context, *declared)),)
    elif name in FUNCTIONS:
        signatures = FUNCTIONS[name]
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


_RULES: dict[str, Rule] = {
    "number": _number,
    "name": _name,
    "listed": _listed,
    "choice": _choice,
    "either": _joined(decisive=True),
    "both": _joined(decisive=False),
    "negated": _negated,
    "same": _same,
    "different": _opposite_of(_same),
    "among": _among,
    "absent": _opposite_of(_among),
    "ordered": _ordered,
    "arithmetic": _arithmetic,
    "opposite": _minus,
    "whose": _whose,
    "chosen": _chosen,
    "mapped": _mapped,
    "lowest": _extreme(min),
    "highest": _extreme(max),
    "question": _question,
    "call": _call,
}
