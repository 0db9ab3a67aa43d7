"""Tries a variant's triggers out on a position, to learn what must have happened just before it."""

from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple

from msgspec.structs import replace

from referee.cards.pack import UNKNOWN, UnknownCard
from referee.engine.actions.transfers import Put, card_names
from referee.engine.deals.setups import Position
from referee.engine.judging.enforcing import Refused
from referee.engine.judging.play import Play
from referee.engine.model.rules import Moment, Script
from referee.engine.model.scope import NO_NAMES, Names
from referee.engine.model.state import State, Turn, put
from referee.engine.model.zones import DISCARD, HAND, STOCK
from referee.errors import RecordError


class Rehearsal(NamedTuple):
    trigger: Script
    after: Play


def rehearse(play: Play, state: State, seat: int, moment: str, names: Names = NO_NAMES) -> Iterator[Rehearsal]:
    """Runs each trigger of a moment by itself, as the others' effects are in the position. `play` is not changed."""
    for trigger in play.variant.triggers.get(moment, ()):
        trial = Play(play.variant, state, seat, play.effort, trial=True, deals_unnamed=True)
        with suppress(UnknownCard, RecordError, Refused):
            trial.run(trigger, names)
            yield Rehearsal(trigger, trial)


def possible_turns(play: Play, state: State, seat: int, stage: str) -> tuple[State, State]:
    """A position does not say what was done in a turn, so this gives it with nothing done, and with everything."""
    idle = Turn(seat, stage, state.opened, state.table)
    busy = replace(idle, steps=tuple(play.variant.staged_steps), drawn=(UNKNOWN,), played=(UNKNOWN,), melds_laid=1)
    return replace(state, turn=idle), replace(state, turn=busy)


def end_of_the_turn_before(play: Play, position: Position) -> Iterator[Rehearsal]:
    """The triggers that ended the deal or passed play on, whatever was done in that turn."""
    state = _before_the_draw(play, position)
    seat = state.neighbour(state.turn.seat, state.in_deal, -1)
    idle, busy = (
        list(rehearse(play, each, seat, Moment.END_OF_TURN))
        for each in possible_turns(play, state, seat, play.variant.first_stage)
    )
    certain = {(each.trigger.name, each.after.ending, each.after.handover) for each in busy if each.after.is_closing}
    return (each for each in idle if (each.trigger.name, each.after.ending, each.after.handover) in certain)


def claims_on_the_discard(play: Play, discarder: int) -> list[str]:
    """The claims that were opened when the top discard was thrown."""
    variant, state = play.variant, play.state
    names = card_names({}, state.cards(variant.pile(DISCARD, discarder))[-1:])
    puts = (variant.steps[name] for name in variant.staged_steps if not variant.steps[name].is_aimed)
    discards = [
        step.name
        for step in puts
        if isinstance(step.action, Put) and step.action.target(play.scope(player=discarder)).zone.name == DISCARD
    ]
    rehearsals = (each for name in discards[:1] for each in rehearse(play, state, discarder, name, names))
    return [window.claim for each in rehearsals for window in each.after.state.windows]


def opening_stage(play: Play) -> str:
    """The stage at which the starter's first turn begins."""
    state = play.state
    state = replace(state, turn=Turn(state.deal.starter, play.variant.first_stage))
    stages = [each.after.state.turn.stage for each in rehearse(play, state, state.deal.starter, Moment.START_OF_DEAL)]
    return next((stage for stage in reversed(stages) if stage != state.turn.stage), state.turn.stage)


def _before_the_draw(play: Play, position: Position) -> State:
    state, variant = play.state, play.variant
    if position.drawn is None:
        return state
    source = variant.pile(
        STOCK if position.drawn == UNKNOWN else DISCARD, state.neighbour(play.actor, state.in_deal, -1)
    )
    hand = variant.pile(HAND, play.actor)
    piles = put(state.piles, state.slot(source), (*state.cards(source), position.drawn))
    return replace(state, piles=put(piles, state.slot(hand), (UNKNOWN,) * (len(state.cards(hand)) - 1)))
