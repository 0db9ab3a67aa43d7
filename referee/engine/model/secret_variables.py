"""Withholds the variables that have been set from cards which a viewer does not see."""

from collections.abc import Collection, Iterable
from enum import Enum, auto

from msgspec.structs import replace

from referee.engine.model.scope import REFEREE, Scope
from referee.engine.model.state import State
from referee.engine.model.variant import Secrecy, Variant
from referee.engine.model.zones import Holder


class Withheld(Enum):
    """Stands for a variable's value. To read it is to come to an unknown card."""

    SECRET = auto()
    JUST_SET = auto()
    """By the move that is being judged blind, which a rule may not refuse on that account."""


def without_secrets(variant: Variant, state: State, viewer: int, but: Collection[int] = ()) -> State:
    """`but` has the numbers of any variables to leave as they are."""
    if not variant.secret_variables or viewer == REFEREE:
        return state
    values, seats = list(state.variables), len(state.turns)
    for number in variant.secret_variables.keys() - but:
        is_each_players = variant.variables[number].holder is Holder.PLAYER
        for seat in range(seats):
            owner = seat if is_each_players else state.turn.seat
            if variant.secret_variables[number] is Secrecy.FROM_ALL or viewer != owner:
                values[number * seats + seat] = Withheld.SECRET
    return replace(state, variables=tuple(values))


def just_set(state: State, numbers: Iterable[int]) -> State:
    """The state with those variables withheld as just set, whoever's they are."""
    values, seats = list(state.variables), len(state.turns)
    for number in numbers:
        values[number * seats : (number + 1) * seats] = [Withheld.JUST_SET] * seats
    return replace(state, variables=tuple(values))


def seen_by(viewer: int, scope: Scope) -> Scope:
    return replace(scope, viewer=viewer, state=without_secrets(scope.variant, scope.state, viewer))
