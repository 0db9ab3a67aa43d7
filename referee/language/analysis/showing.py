"""Which cards a run of effects shows, so that a look at those beside it keeps no secret."""

from collections.abc import Iterable, Sequence

from msgspec.structs import replace

from referee.engine.model.variant import Secrecy
from referee.engine.model.zones import HAND, Sight
from referee.language.analysis.reads import OWN
from referee.language.tree import (
    BuiltIn,
    Call,
    Change,
    Constant,
    Contents,
    Do,
    InOrder,
    Loop,
    OwnPile,
    Term,
    Whose,
    shape,
    unwrapped,
)
from referee.language.vocabulary.sorts import CARD


def in_a_row(statements: Iterable[Term]) -> list[Term]:
    """The statements that are run one after another, however they are grouped."""
    found = []
    for statement in map(unwrapped, statements):
        found += in_a_row(statement.statements) if isinstance(statement, InOrder) else [statement]
    return found


def secrecy_of_running(statement: Term) -> Secrecy:
    """From whom it can be kept that the statement was run. To reveal a group that may be empty may show nothing."""
    match statement:
        case Do(name="reveal", arguments=(shown, to)) if _is_never_empty(unwrapped(shown)):
            return _secrecy_once_shown(to)
    return Secrecy.FROM_ALL


def less_what_is_shown(statements: Sequence[Term], index: int) -> tuple[Term, Secrecy]:
    """One of the statements, without its looks at any cards that the next one shows, or the last has revealed.

    With it comes how secret those cards still are.
    """
    reveals = [each for each in statements[max(index - 1, 0) : index] if isinstance(each, Do) and each.name == "reveal"]
    beside, levels = [*reveals, *statements[index + 1 : index + 2]], [Secrecy.NONE]

    def masked(term: Term) -> Term:
        level = min((_secrecy_after(statement, term) for statement in beside), default=Secrecy.FROM_ALL)
        if level is Secrecy.FROM_ALL:
            is_of_another_player = isinstance(term, Whose) or (isinstance(term, Loop) and term.name == OWN)
            return term if is_of_another_player else term.with_parts(masked)
        levels.append(level)
        return Constant(term.span, term.sort, None)

    match statements[index : index + 2]:
        case [Change(sign="=", target=target, value=value) as change, following]:
            if (level := _secrecy_after(following, target)) is not Secrecy.FROM_ALL:
                return replace(change, value=Constant(value.span, value.sort, None)), level
    return masked(statements[index]), max(levels)


def _secrecy_after(statement: Term, cards: Term) -> Secrecy:
    match statement, cards:
        case Do(name="reveal", arguments=(shown, to)), _ if shape(unwrapped(shown)) == shape(cards):
            return _secrecy_once_shown(to)
        case Do(name="move_named", arguments=(moved, _, OwnPile(zone=target))), _:
            is_shown = target.is_open and shape(unwrapped(moved)) == shape(cards)
        case (
            Do(name="move_counted", arguments=(count, OwnPile(zone=source), OwnPile(zone=target))),
            Call(name="top", arguments=(Contents(zone=zone),)),
        ):
            is_one = isinstance(count := unwrapped(count), Constant) and count.value == 1
            is_shown = is_one and target.sight is Sight.FACE_UP and zone == source
        case _:
            is_shown = False
    return Secrecy.NONE if is_shown else Secrecy.FROM_ALL


def _secrecy_once_shown(to: Term) -> Secrecy:
    match unwrapped(to):
        case Constant(value=None) | BuiltIn(name="players"):
            return Secrecy.NONE
        case BuiltIn(name=name) if name == OWN:
            return Secrecy.FROM_OTHERS
    return Secrecy.FROM_ALL


def _is_never_empty(cards: Term) -> bool:
    return cards.sort == CARD or (isinstance(cards, Contents) and cards.zone.name == HAND)
