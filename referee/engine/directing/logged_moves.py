"""A move that a referee once accepted stands, even if this one would refuse it."""

from msgspec.structs import replace

from referee.engine.directing import timeouts
from referee.engine.judging.judge import Outcome, judge
from referee.engine.model.moves import Move
from referee.engine.model.results import Refusal
from referee.engine.model.scope import Effort
from referee.engine.model.state import State
from referee.engine.model.variant import Variant


def play_logged(variant: Variant, state: State, seat: int, move: Move, *, live: bool) -> Outcome | Refusal:
    """Makes a logged move or time-out, setting aside each rule that objects to it.

    Gives a refusal only where the move cannot be made at all, as with a card that is not held.
    """
    if move in timeouts.NOTATION.values():
        return timeouts.time_out(variant, state, seat, attempted=move == timeouts.NOTATION[True])
    first = result = judge(variant, state, seat, move, live=live, effort=Effort(move_stands=True))
    while isinstance(result, Refusal) and result.rule not in state.waived:
        state = replace(state, waived=state.waived | {result.rule})
        result = judge(variant, state, seat, move, live=live, effort=Effort(move_stands=True))
    if isinstance(first, Refusal) and isinstance(result, Outcome):
        return replace(result, state=replace(result.state, waived=frozenset()), overruled=first)
    return first
