"""Ends a move, and passes play on."""

from msgspec.structs import replace

from referee.engine.actions.opening import enforce_opening
from referee.engine.judging import interludes
from referee.engine.judging.enforcing import enforce, enforce_duties
from referee.engine.judging.figures import reset_variables
from referee.engine.judging.play import Handover, Play
from referee.engine.judging.scoring import finish_deal
from referee.engine.model.events import TurnStarted
from referee.engine.model.rules import Moment
from referee.engine.model.state import State, Turn, put
from referee.engine.model.variant import BLOCKED, VOID
from referee.errors import VariantError

MOST_IDLE_TURNS = 100


# Looked up once, as an enumeration's members are slow to reach and these are wanted at every move.
_END_OF_MOVE, _END_OF_TURN, _START_OF_TURN = Moment.END_OF_MOVE, Moment.END_OF_TURN, Moment.START_OF_TURN


def close_move(play: Play) -> None:
    """Raises `Refused` if the move cannot stop here."""
    if play.revealed:
        play.effort.has_turned_up_a_card = True
    if play.opening:
        enforce_opening(play)
    if play.duties:
        enforce_duties(play)
    enforce(play, _END_OF_MOVE)
    play.fire(_END_OF_MOVE)
    if play.hidden:
        play.look_again()
    if play.ending and _is_going_out(play, *play.ending):
        enforce(play, Moment.GOING_OUT)
        play.fire(Moment.GOING_OUT)
    is_ending = play.handover and play.handover.ends_turn and not play.ending
    if is_ending and play.actor not in play.state.retired and not interludes.is_under_way(play.state):
        enforce(play, _END_OF_TURN)
    if play.state.just_played or play.state.owed:
        play.change(just_played=(), owed=())


def _is_going_out(play: Play, ending: str, finisher: int) -> bool:
    """A file that is older than the moment may have a step of its name, whose rules these would then be."""
    return finisher == play.actor and ending not in (BLOCKED, VOID) and Moment.GOING_OUT not in play.variant.steps


def advance(play: Play) -> None:
    """Carries out the end of a turn or deal that effects have called for, and any that follow."""
    for _ in range(MOST_IDLE_TURNS):
        if play.ending:
            finish_deal(play)
        if play.state.interlude and _interlude_goes_on(play):
            continue
        if play.handover is None:
            return
        seat, handover, play.handover = play.state.turn.seat, play.handover, None
        if handover.ends_turn:
            play.state = with_turn_counted(play.state)
            play.fire(_END_OF_TURN, player=seat)
        if not play.ending:
            handover, play.handover = play.handover or handover, None
            _begin_turn(play, handover)
    raise VariantError(f"{MOST_IDLE_TURNS} turns in a row ended with no move made.", play.variant.place)


def _interlude_goes_on(play: Play) -> bool:
    """Begins an interlude, or ends a player's part in one, if either is due."""
    if not interludes.is_under_way(play.state):
        if play.handover is None:
            interludes.begin(play)
        return False
    if play.handover is None:
        return False
    if (is_announced := interludes.end_turn(play)) is not None:
        play.fire(Moment.EVERYONE_HAS_ACTED, player=play.state.turn.seat)
        if play.state.turn.seat not in play.state.in_deal:
            play.handover = play.handover or Handover(None, None, ends_turn=False)
        if is_announced and not play.is_closing:
            play.events.append(TurnStarted(play.name(play.state.turn.seat), play.state.turn.stage))
        elif not play.is_closing:
            announce_turn(play)
    return True


def with_turn_counted(state: State) -> State:
    """A turn that is played in time also ends the player's run of time-outs."""
    seat, match = state.turn.seat, state.match
    if match.timeouts[seat] and not state.turn.timed_out:
        match = replace(match, timeouts=put(match.timeouts, seat, 0))
    return replace(state, match=match, turns=put(state.turns, seat, state.turns[seat] + 1))


def with_turn_begun(state: State, seat: int | None, stage: str) -> State:
    """The turn is that seat's if it is still in the deal, and otherwise the next player's."""
    in_deal = state.in_deal
    if seat is None or seat not in in_deal:
        seat = state.neighbour(state.turn.seat if seat is None else seat, in_deal)
    return replace(state, turn=Turn(seat, stage, state.opened, state.table))


def _begin_turn(play: Play, handover: Handover) -> None:
    play.state = with_turn_begun(play.state, handover.seat, handover.stage or play.variant.first_stage)
    if "turn" in play.variant.lifetimes:
        reset_variables(play, "turn")
    announce_turn(play)


def announce_turn(play: Play) -> None:
    turn = play.state.turn
    if play.state.interlude:
        play.change(interlude=replace(play.state.interlude, is_announced=False))
        return
    play.events.append(TurnStarted(play.name(turn.seat), turn.stage))
    play.fire(_START_OF_TURN, player=turn.seat)
