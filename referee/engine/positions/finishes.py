"""Judges how a finished position is said to have ended, where no hand was shown."""

from contextlib import suppress

from msgspec import Struct
from msgspec.structs import replace

from referee.cards.pack import UNKNOWN, UnknownCard
from referee.engine.actions.action import Nothing
from referee.engine.actions.melding import LayMelds
from referee.engine.actions.showing import Show
from referee.engine.deals.setups import Position
from referee.engine.enforcing import Refused, breaches
from referee.engine.flow import StepRule
from referee.engine.judge import Outcome, judge
from referee.engine.lookahead import plans_to_go_out
from referee.engine.moves import Move, Step
from referee.engine.play import NeedsCard, Play
from referee.engine.positions.rehearsals import possible_turns, rehearse
from referee.engine.queries import Query, query
from referee.engine.results import Refusal
from referee.engine.rules import Moment
from referee.engine.state import State, Turn
from referee.engine.variant import BLOCKED, OUT, VOID, Variant
from referee.engine.zones import HAND
from referee.errors import listing

MANY_TURNS = 100
"""Enough to satisfy any rule that asks for some turns to have been played."""


class Finish(Struct, frozen=True):
    """The move that a finished position implies, and what came of it."""

    seat: int
    move: Move
    before: State
    result: Outcome | Refusal
    queries: tuple[Query, ...] = ()


def stage_of(variant: Variant, step: str) -> str:
    """The last that allows it, which is where a turn has got to by the time that it ends a deal."""
    return [stage.name for stage in variant.stages.values() if step in stage.steps][-1]


def on_turn(play: Play, seat: int, stage: str) -> State:
    state = play.state
    return replace(state, turn=Turn(seat, stage, state.opened, state.table))


def judge_going_out(play: Play, position: Position) -> tuple[Finish | None, list[Query]]:
    """The finish is None if there is no move to judge, so that the deal is scored as it lies."""
    assert play.ending
    variant, (ending, seat) = play.variant, play.ending
    if ending != OUT:
        call = _called(play, seat, ending) if position.finisher is not None else None
        return call, _doubts_about_the_ending(variant, position)
    hand = play.state.cards(variant.pile(HAND, seat))
    if not hand or UNKNOWN in hand or _has_gone_out(play, seat):
        return None, _doubts_about_going_out(play, seat)
    if finish := _melded_out(play, position, seat):
        return finish, []
    other_ways = _calls(variant)
    if "ended" in position.assumed and len(other_ways) == 1:
        play.ending = next(iter(other_ways)), seat
        return _called(play, seat, play.ending[0]), []
    return None, [query(variant, "not-gone-out", "hands", play.name(seat), variant.pack.sort(hand))]


def _calls(variant: Variant) -> dict[str, StepRule]:
    """By the ending that it gives, each step with which a player ends a deal by a word alone."""
    return {
        ending: variant.steps[name]
        for name in variant.staged_steps
        for ending in sorted(variant.endings_of(name) - {OUT, BLOCKED, VOID})
        if isinstance(variant.steps[name].action, Nothing)
    }


def _doubts_about_the_ending(variant: Variant, position: Position) -> list[Query]:
    shows = [name for name in variant.staged_steps if isinstance(variant.steps[name].action, Show)]
    ways = [f'"{name}"' for name in (*shows, *(step.name for step in _calls(variant).values()))]
    if "ended" in position.assumed and ways:
        return [query(variant, "assumed-blocked", "finisher", steps=listing(ways))]
    if position.ended != VOID and not any(position.ended in script.endings for script in variant.scripts):
        return [query(variant, "no-such-ending", "finisher", ending=position.ended)]
    return []


def _called(play: Play, seat: int, ending: str) -> Finish | None:
    """Gives a finish only if the rules refuse the call."""
    step = _calls(play.variant).get(ending)
    if step is None:
        return None
    stage = stage_of(play.variant, step.name)
    refusal = _certain_refusal(play, seat, stage, step.name)
    return Finish(seat, Move((Step(step.verb),)), on_turn(play, seat, stage), refusal) if refusal else None


def _certain_refusal(play: Play, seat: int, stage: str, moment: str) -> Refusal | None:
    """By a rule that is broken whatever else was done in the turn."""
    for rule in play.variant.rules.get(moment, ()):
        refusals = []
        for state in possible_turns(play, play.state, seat, stage):
            scope = play.scope(player=seat)
            scope.state = state
            with suppress(UnknownCard, NeedsCard):
                try:
                    breaches([rule], scope)
                except Refused as refused:
                    refusals.append(refused.word())
        if len(refusals) == 2:
            return refusals[0]
    return None


def _has_gone_out(play: Play, seat: int) -> bool:
    """A game may call a player out who still holds cards, as when everyone else has left the deal."""
    moments = (Moment.END_OF_MOVE, Moment.END_OF_TURN)
    return any(each.after.ending == (OUT, seat) for at in moments for each in rehearse(play, play.state, seat, at))


def _doubts_about_going_out(play: Play, seat: int) -> list[Query]:
    """A query and no refusal, since some of the melds may just have been left out."""
    side = play.variant.side
    has_melds = any(meld.owner is not None and side(meld.owner) == side(seat) for meld in play.state.table)
    refusal = _certain_refusal(play, seat, play.state.turn.stage, Moment.END_OF_MOVE) if has_melds else None
    if refusal is None:
        return []
    return [query(play.variant, "could-not-go-out", "table", play.name(seat), reason=refusal.message)]


def _melded_out(play: Play, position: Position, seat: int) -> Finish | None:
    """The cards that the finisher is said to hold were the last to be played."""
    variant = play.variant
    step = next((name for name in variant.staged_steps if isinstance(variant.steps[name].action, LayMelds)), None)
    if step is None:
        return None
    opened = on_turn(play, seat, stage_of(variant, step))
    others = frozenset(other for other in opened.opened if variant.side(other) != variant.side(seat))
    unopened = replace(opened, opened=others, turn=replace(opened.turn, opened_before=others))
    has_melds = any(meld.owner is not None and meld.owner not in others for meld in opened.table)
    likeliest_first = (opened, unopened) if seat in position.opened else (unopened, opened)
    for before in (opened,) if has_melds else likeliest_first:
        plans = plans_to_go_out(Play(variant, before, seat, play.effort, trial=True))
        if plan := next(plans, None):
            return Finish(seat, plan.move, before, judge(variant, before, seat, plan.move))
    return None
