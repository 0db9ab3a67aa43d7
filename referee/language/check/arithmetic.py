"""Sums of numbers, and of cards."""

from referee.language.check.context import Context
from referee.language.check.conversions import converted
from referee.language.check.expressions import FORMS, as_required, as_sort, expression, required, term_of
from referee.language.syntax.parsing import Syntax, parts, token_at
from referee.language.tree import Operation, Term
from referee.language.vocabulary.sorts import CARD, CARDS, MELD, NUMBER, Sort


def _arithmetic(tree: Syntax, context: Context, expected: Sort | None) -> Term:
    sign, (first, second) = str(token_at(tree, 1)), parts(tree)
    left = term_of(first, context)
    if left.sort.one in (CARD, MELD) and sign in "+-":
        return Operation(context.span(tree), CARDS, sign, (as_sort(left, CARDS), expression(second, context, CARDS)))
    if not converted(left, NUMBER):
        raise context.error(first, f"{left.span.quote} is {left.sort}, where a number is needed.")
    return Operation(context.span(tree), NUMBER, sign, (as_required(left, NUMBER), required(second, context, NUMBER)))


def _opposite(tree: Syntax, context: Context, expected: Sort | None) -> Term:
    return Operation(context.span(tree), NUMBER, "opposite", (required(parts(tree)[0], context, NUMBER),))


FORMS.update(arithmetic=_arithmetic, opposite=_opposite)
