"""The values that a phrase reads, each under the words that the author wrote for it."""

from collections.abc import Collection, Iterator
from contextlib import suppress
from typing import Any

from msgspec.structs import replace

from referee.budget import OutOfBudget
from referee.cards.pack import UNKNOWN, UnknownCard
from referee.engine.model.scope import Effort, Scope
from referee.errors import VariantError
from referee.language.analysis.reads import reads, variable_names
from referee.language.analysis.simplifying import simplified
from referee.language.emit.expressions import code_of
from referee.language.emit.wording import wording
from referee.language.tree import (
    Among,
    BuiltIn,
    Call,
    Change,
    Choice,
    Do,
    InOrder,
    Listed,
    Loop,
    Operation,
    Same,
    Term,
    Wrapper,
)
from referee.language.vocabulary.sorts import EFFECT, PILE

_FAULTS = (UnknownCard, VariantError, OutOfBudget)


def readings(term: Term, scope: Scope, secrets: Collection[str]) -> Iterator[tuple[str, str]]:
    """In the order in which they are read. What "and", "or" or "if" passes over is left out."""
    match term:
        case Operation(sign="and" | "or" as sign, operands=operands):
            for operand in operands:
                yield from readings(operand, scope, secrets)
                if bool(_value(operand, scope)) is (sign == "or"):
                    break
        case Choice(condition=condition, if_so=if_so, if_not=if_not):
            yield from readings(condition, scope, secrets)
            yield from readings(if_so if _value(condition, scope) else if_not, scope, secrets)
        case InOrder(statements=statements):
            # The later ones see what the first has changed.
            yield from readings(statements[0], scope, secrets) if statements else ()
        case Change(value=value):
            yield from readings(value, scope, secrets)
        case Loop(group=group) if term.sort == EFFECT:
            yield from readings(group, scope, secrets)
        case Wrapper() | Operation() | Same() | Among() | Listed() | Do():
            yield from (each for part in term.parts for each in readings(part, scope, secrets))
        case Call(arguments=arguments) if "(" not in term.span.words:
            # As in "card is wild", where the card is what the author wants to see.
            yield from (each for argument in arguments for each in readings(argument, scope, secrets))
        case _ if term.sort != PILE and reads(term):
            is_secret = not variable_names(term).isdisjoint(secrets)
            yield (
                term.name if isinstance(term, BuiltIn) else term.span.words,
                UNKNOWN if is_secret else _worded(term, scope),
            )


def _value(term: Term, scope: Scope) -> Any:
    with suppress(*_FAULTS):
        return code_of(simplified(term))(replace(scope, effort=_effort()))
    return None


def _worded(term: Term, scope: Scope) -> str:
    with suppress(*_FAULTS):
        return wording(term.sort, code_of(simplified(term)))(replace(scope, effort=_effort()))
    return UNKNOWN


def _effort() -> Effort:
    """Its own, so that a traced move has as much of its budget as any other."""
    effort = Effort()
    effort.is_looking_ahead = True
    return effort
