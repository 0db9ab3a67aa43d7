"""Numbers, names, choices, and a value from another player's point of view."""

from referee.language.context import Context, read
from referee.language.expressions.core import FORMS, LARGEST, expression, required, token_at, value_of
from referee.language.names import look_up
from referee.language.syntax import Syntax, parts, word
from referee.language.values import Value, common_sort, constant, converted
from referee.language.vocabulary.sorts import FLAG, NUMBER, PLAYER, Sort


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


def _whose(tree: Syntax, context: Context, expected: Sort | None) -> Value:
    what, who = parts(tree)
    sort, run = value_of(what, context, expected)
    player = required(who, context, PLAYER)
    return Value(sort, lambda scope: run(scope.as_player(player(scope))))


FORMS.update(number=_number, name=_name, choice=_choice, whose=_whose)
