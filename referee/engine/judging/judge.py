"""Judges a move: gives the state after it with its events, or a refusal."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress

from msgspec import Struct
from msgspec.structs import replace

from referee.budget import OutOfBudget
from referee.engine.judging import interludes, windows
from referee.engine.judging.effects import forfeit
from referee.engine.judging.enforcing import Refused, forbid, refuse
from referee.engine.judging.figures import reset_variables
from referee.engine.judging.play import NeedsCard, Play
from referee.engine.judging.quiet_moves import made_quietly
from referee.engine.judging.steps import rule_for
from referee.engine.judging.turns import advance, close_move
from referee.engine.listing.lookahead import has_way_out, take
from referee.engine.listing.shortcuts import take_plainly
from referee.engine.model.events import Event, Moved, MoveHeld
from referee.engine.model.flow import StepDefinition
from referee.engine.model.moves import CALL_DIRECTOR, Move, Step
from referee.engine.model.results import Refusal
from referee.engine.model.scope import NO_NAMES, STEPS_PER_MOVE, Effort, Scope
from referee.engine.model.state import State
from referee.engine.model.variant import Variant
from referee.engine.model.zones import HAND
from referee.errors import VariantError

RESIGN = "resign"


class Outcome(Struct, frozen=True):
    state: State
    events: tuple[Event, ...]
    move: Move = Move(())
    """The move as the referee read it."""
    overruled: Refusal | None = None
    """For a logged move: why this referee would have refused it."""


@contextmanager
def within_budget(variant: Variant) -> Iterator[None]:
    try:
        yield
    except OutOfBudget:
        raise _too_costly(variant) from None


def _too_costly(variant: Variant) -> VariantError:
    """Running out of steps is the variant's fault, never a verdict on a move."""
    message = f"The rules need more than the limit of {STEPS_PER_MOVE:,} steps to work this out."
    return VariantError(message, variant.place)


def judge(
    variant: Variant, state: State, seat: int, move: Move, *, live: bool = False, effort: Effort | None = None
) -> Outcome | Refusal:
    """The state and events after a move, or why it is refused.

    In `live` play a move waits for the answers to a claim; in a record, silence is a pass.
    """
    effort = effort or Effort()
    try:
        plain = variant.stages[state.turn.stage].direct.get(move.notation)
        if plain and (made := made_quietly(Scope(variant, state, seat, effort, seat, NO_NAMES), plain, move)):
            return Outcome(*made, move)
        play = Play(variant, interludes.facing(state, seat) if state.interlude else state, seat, effort)
        if move == CALL_DIRECTOR:
            return Outcome(state, (Moved(play.name(seat), move, move),), move)
        if move.steps[0].name == RESIGN:
            return _resign(play, move)
        if variant.claims and _is_answer(play, move.steps[0]):
            return _answer(play, move)
        return _own_move(play if live or not state.windows else _turn_by_claim(play, move) or play, move, live)
    except Refused as refused:
        with within_budget(variant):
            return refused.word()
    except OutOfBudget:
        raise _too_costly(variant) from None


def claim_made(play: Play, step: Step) -> StepDefinition | None:
    """The claim that a step makes, unless it is an ordinary step of the actor's turn."""
    rule = rule_for(play.variant, step)
    if rule is None or rule.name not in play.variant.claims:
        return None
    return None if is_on_turn(play) and rule.name in play.variant.stages[play.state.turn.stage].steps else rule


def is_on_turn(play: Play) -> bool:
    return play.actor == play.state.turn.seat and not play.state.ending


def _is_answer(play: Play, step: Step) -> bool:
    is_asked = any(play.actor in (window.waiting or ()) for window in play.state.windows)
    return bool(claim_made(play, step)) or (is_asked and step == Step(windows.PASS) and not is_on_turn(play))


def _answer(play: Play, move: Move) -> Outcome:
    step = move.steps[0]
    if len(move.steps) > 1:
        raise refuse(play, "claim-alone", step=step.name)
    if rule := claim_made(play, step):
        windows.claim_step(play, rule, step)
    else:
        windows.decline(play)
        play.steps += ((step, step),)
    return _then_the_held_move(play, _conclude(play, move))


def _turn_by_claim(play: Play, move: Move) -> Play | None:
    """The play with the turn handed to the actor, if a claim of theirs brings it.

    In a record, a claimant whose claim brings the turn with it just plays on, as at a real table.
    """
    rule, stage = rule_for(play.variant, move.steps[0]), play.variant.stages[play.state.turn.stage]
    is_an_ordinary_move = is_on_turn(play) and (rule is None or rule.name in stage.steps or rule.out_of_turn)
    for window in () if is_an_ordinary_move else play.state.windows:
        holds = play.variant.claims[window.claim].holds
        if holds and play.actor in dict(window.claims):
            awarded = Play(play.variant, play.state, play.actor, play.effort)
            windows.settle(awarded, min(holds))
            advance(awarded)
            windows.ask_players(awarded)
            if is_on_turn(awarded) and (not is_on_turn(play) or awarded.state.turn.stage != stage.name):
                return awarded
    return None


def _resign(play: Play, move: Move) -> Outcome:
    if play.state.match.over or play.actor not in play.state.in_match:
        raise refuse(play, "not-in-the-match")
    if len(move.steps) > 1:
        raise refuse(play, "move-ends-here", step=RESIGN)
    play.steps += ((Step(RESIGN), Step(RESIGN)),)
    forfeit(play, play.actor)
    return _then_the_held_move(play, _conclude(play, move))


def _then_the_held_move(play: Play, outcome: Outcome) -> Outcome:
    return outcome if play.effort.is_blind else resume_held(play.variant, outcome)


def resume_held(variant: Variant, outcome: Outcome) -> Outcome:
    """Makes the move that was held, if the answers now decide the claims."""
    held, state = outcome.state.pending, outcome.state
    if held is None:
        return outcome
    play = Play(variant, replace(state, pending=None), state.turn.seat, Effort())
    rule = rule_for(variant, held.steps[0])
    if rule and windows.undecided(play, rule.name):
        return outcome
    try:
        made = _own_move(play, held, live=True)
    except Refused:
        # A claim has changed what the held move was about, so its player chooses again.
        return replace(outcome, state=replace(state, pending=None))
    return Outcome(made.state, outcome.events + made.events, outcome.move)


def _own_move(play: Play, move: Move, live: bool) -> Outcome:
    start = play.state
    if start.pending and is_on_turn(play):
        raise _awaited(play, [seat for seat in start.to_act if seat != play.actor])
    first = rule_for(play.variant, move.steps[0]) if live and start.windows else None
    if not (first and is_on_turn(play) and windows.undecided(play, first.name)):
        _take_steps(play, move, live)
        return _conclude(play, move)
    # It is judged now, as if all had passed, so that an illegal move holds nobody up.
    with suppress(NeedsCard):
        _take_steps(play, move, live)
    return Outcome(replace(start, pending=move), (MoveHeld(play.name(play.actor), move.steps[0].name),), move)


def _take_steps(play: Play, move: Move, live: bool) -> None:
    for index, step in enumerate(() if take_plainly(play, move) else move.steps):
        if index:
            _between_steps(play, move.steps[index - 1], step, live)
        take(play, step)
    close_move(play)
    play.effort.is_looking_ahead = True
    is_stranded = not has_way_out(play)
    play.effort.is_looking_ahead = False
    if is_stranded:
        forbid(play, "stranded", play.variant.pack.sort(play.state.cards(play.variant.pile(HAND, play.actor))))


def _between_steps(play: Play, last: Step, step: Step, live: bool) -> None:
    if live and (play.revealed or play.is_closing):
        raise refuse(play, "move-ends-here", step=last.name)
    if play.is_closing:
        close_move(play)
        advance(play)
    play.revealed = False
    if any(window.waiting is None for window in play.state.windows):
        windows.ask_players(play)
    if claim_made(play, step):
        raise refuse(play, "claim-alone", step=step.name)
    rule = rule_for(play.variant, step)
    if live and rule and (seats := windows.undecided(play, rule.name)):
        raise _awaited(play, seats)


def _awaited(play: Play, seats: list[int]) -> Refused:
    return refuse(play, "claims-pending", players=play.variant.words.joined(map(play.name, seats), "and"))


def _conclude(play: Play, move: Move) -> Outcome:
    if not play.effort.is_blind:  # Nothing that follows can refuse the move, which is all that a blind play is for.
        _play_on(play)
    made, seen = zip(*play.steps, strict=True)
    resolved = move if made == move.steps else Move(made)
    public = resolved if seen == made else Move(seen)
    return Outcome(play.state, (Moved(play.name(play.actor), resolved, public), *play.events), resolved)


def _play_on(play: Play) -> None:
    if play.handover or play.ending or play.state.interlude:
        if play.state.pending:
            play.change(pending=None)
        advance(play)
    if play.state.windows:
        windows.ask_players(play)
    if "move" in play.variant.lifetimes:
        reset_variables(play, "move")
