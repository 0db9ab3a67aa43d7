"""Ends a move, and passes play on."""

from msgspec.structs import replace

from referee.engine.actions.melding import enforce_opening
from referee.engine.judging.enforcing import enforce, enforce_duties
from referee.engine.judging.play import Handover, Play
from referee.engine.judging.scoring import finish_deal
from referee.engine.model.events import TurnStarted
from referee.engine.model.rules import Moment
from referee.engine.model.state import Turn, put
from referee.errors import VariantError

MOST_IDLE_TURNS = 100


# Looked up once, as an enumeration's members are slow to reach and these are wanted at every move.
_END_OF_MOVE, _END_OF_TURN, _START_OF_TURN = Moment.END_OF_MOVE, Moment.END_OF_TURN, Moment.START_OF_TURN


def close_move(play: Play) -> None:
    """Raises `Refused` if the move cannot stop here."""
    if play.opening:
        enforce_opening(play)
    if play.duties:
        enforce_duties(play)
    enforce(play, _END_OF_MOVE)
    play.fire(_END_OF_MOVE)
    if play.handover and play.handover.ends_turn and not play.ending and play.actor not in play.state.retired:
        enforce(play, _END_OF_TURN)
    if play.state.just_played or play.state.owed:
        play.change(just_played=(), owed=())


def advance(play: Play) -> None:
    """Carries out the end of a turn or deal that effects have called for, and any that follow."""
    for _ in range(MOST_IDLE_TURNS):
        if play.ending:
            finish_deal(play)
        if play.handover is None:
            return
        state, handover = play.state, play.handover
        seat, play.handover = state.turn.seat, None
        if handover.ends_turn:
            play.state = replace(state, turns=put(state.turns, seat, state.turns[seat] + 1))
            if state.match.timeouts[seat] and not state.turn.timed_out:
                play.change_match(timeouts=put(state.match.timeouts, seat, 0))
            play.fire(_END_OF_TURN, player=seat)
        if not play.ending:
            handover, play.handover = play.handover or handover, None
            _begin_turn(play, seat, handover)
    raise VariantError(f"{MOST_IDLE_TURNS} turns in a row ended with no move made.", play.variant.place)


def _begin_turn(play: Play, last: int, handover: Handover) -> None:
    state, seat = play.state, handover.seat
    in_deal = state.in_deal
    if seat is None or seat not in in_deal:
        seat = state.neighbour(last if seat is None else seat, in_deal)
    play.state = replace(state, turn=Turn(seat, handover.stage or play.variant.first_stage, state.opened, state.table))
    if "turn" in play.variant.lifetimes:
        reset_variables(play, "turn")
    announce_turn(play)


def announce_turn(play: Play) -> None:
    turn = play.state.turn
    play.events.append(TurnStarted(play.name(turn.seat), turn.stage))
    play.fire(_START_OF_TURN, player=turn.seat)


def reset_variables(play: Play, *lifetimes: str) -> None:
    seats = len(play.state.turns)
    for variable in play.variant.variables:
        if variable.reset in lifetimes:
            values, first = play.state.variables, variable.number * seats
            fresh = tuple(variable.start(play.scope(player=seat)) for seat in range(seats))
            if values[first : first + seats] != fresh:
                play.change(variables=(*values[:first], *fresh, *values[first + seats :]))
