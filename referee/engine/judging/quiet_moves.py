"""Judges a draw or a discard that breaks no rule and sets off no trigger, which is what most moves are.

It is tested against the general judge, to which it leaves every other move.
"""

from collections.abc import Sequence

from referee.cards.pack import Card, UnknownCard
from referee.engine.judging.turns import with_turn_begun, with_turn_counted
from referee.engine.listing.lookahead import can_end_the_turn
from referee.engine.listing.shortcuts import after_plain_step, card_moved, sighting
from referee.engine.model.events import Event, Moved, TurnStarted
from referee.engine.model.flow import Plain
from referee.engine.model.moves import Move
from referee.engine.model.rules import Expression
from referee.engine.model.scope import REFEREE, Scope
from referee.engine.model.state import State


def made_quietly(scope: Scope, plain: Plain, move: Move) -> tuple[State, tuple[Event, ...]] | None:
    """The state and the events after a quiet move. None if it is not one."""
    before, watch = scope.state, plain.watch
    if watch is None or scope.effort.is_blind or (card := card_moved_quietly(scope, plain, move)) is None:
        return None
    players = before.match.players
    events = Moved(players[scope.player], move, move), sighting(before, plain, card)
    if not plain.transition.ends_turn:
        return (scope.state, events) if plain.is_blind or can_end_the_turn(scope) else None
    scope.state = with_turn_counted(scope.state)
    if watch.end_of_turn and _sets_off(watch.end_of_turn, scope):
        return None
    scope.state = with_turn_begun(scope.state, None, scope.variant.first_stage)
    turn = scope.state.turn
    scope.player = turn.seat
    if watch.start_of_turn and _sets_off(watch.start_of_turn, scope):
        return None
    return scope.state, (*events, TurnStarted(players[turn.seat], turn.stage))


def card_moved_quietly(scope: Scope, plain: Plain, move: Move) -> Card | None:
    """As `card_moved`, if the move sets off no trigger either. It leaves the scope at the end of the move."""
    state, watch = scope.state, plain.watch
    if watch is None or state.pending or state.owed or state.just_played or state.interlude:
        return None
    if (card := card_moved(scope, plain, move)) is None:
        return None
    scope.state = after_plain_step(state, plain, card)
    if watch.end_of_move:
        scope.names = {"card": card, "cards": (card,)}
        return None if _sets_off(watch.end_of_move, scope) else card
    return card


def _sets_off(conditions: Sequence[Expression], scope: Scope) -> bool:
    """Whether any of some triggers would fire, or might. A trigger sees every card."""
    viewer, scope.viewer = scope.viewer, REFEREE
    try:
        for condition in conditions:
            if condition(scope):
                return True
    except UnknownCard:
        return True
    scope.viewer = viewer
    return False
