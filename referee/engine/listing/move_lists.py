"""Lists a player's legal moves."""

from collections.abc import Collection, Iterable, Iterator
from itertools import islice

from msgspec import Struct

from referee.budget import OutOfBudget
from referee.cards.pack import UNKNOWN
from referee.engine.actions.arguments import proposed
from referee.engine.actions.transfers import Put, Take
from referee.engine.judging import windows
from referee.engine.judging.blindfold import blaming_the_variant, blindfolded
from referee.engine.judging.enforcing import Refused
from referee.engine.judging.interludes import facing
from referee.engine.judging.judge import claim_made, is_on_turn, within_budget
from referee.engine.judging.play import NeedsCard, Play
from referee.engine.judging.quiet_moves import card_moved_quietly
from referee.engine.judging.steps import check
from referee.engine.judging.turns import close_move
from referee.engine.listing.lookahead import (
    available,
    can_end_the_turn,
    has_way_out,
    moves_starting,
    penalised_moves,
    plans_to_go_out,
)
from referee.engine.listing.shortcuts import playable_cards, take_plainly
from referee.engine.model.flow import ListingStatus, StepDefinition
from referee.engine.model.moves import Move, Step
from referee.engine.model.scope import NO_NAMES, STEPS_PER_MOVE, Effort, Scope
from referee.engine.model.state import State
from referee.engine.model.variant import Variant

MOST_MOVES_PER_STEP = 40
_MAY_BE_PLAIN = (Take, Put)
_MOST_PLANS = 3
_STEPS_TO_START_WITH = 20_000


class MoveList(Struct, frozen=True):
    """`cut` says that there may be legal moves that start with a step which is not listed."""

    moves: tuple[Move, ...]
    cut: bool


def legal_moves(variant: Variant, state: State, seat: int, only: Collection[str] | None = None) -> MoveList:
    """`only` keeps to the moves of the player's turn that start with these steps."""
    state = facing(state, seat) if state.interlude else state
    if not (variant.peeks_in_play or variant.has_late_rules):
        return _listed(Play(variant, state, seat, Effort(), True), only)
    with blaming_the_variant(variant):
        return _listed(Play(variant, blindfolded(variant, state, seat), seat, Effort(is_blind=True), True), only)


def _listed(play: Play, only: Collection[str] | None) -> MoveList:
    variant, state, effort, status = play.variant, play.state, play.effort, ListingStatus()
    own: list[Move] = []
    for rule in _open_steps(play):
        if only is None or rule.name in only:
            # A costly search is cut short sooner when the player has something else to do.
            effort.left = _STEPS_TO_START_WITH if own and rule.action.lays else STEPS_PER_MOVE
            try:
                plain = _plainly(play, rule) if isinstance(rule.action, _MAY_BE_PLAIN) else None
                own += _by_trial(play, rule, status) if plain is None else plain
            except OutOfBudget:
                status.cut = status.gave_up = True
    if not own and only is None and is_on_turn(play) and not state.pending:
        play.effort = Effort(is_blind=effort.is_blind)
        with within_budget(variant):
            own += (plan.move for plan in islice(plans_to_go_out(play), _MOST_PLANS))
            own = own or list(dict.fromkeys(trial.move for trial in penalised_moves(play) if has_way_out(trial)))
            if not own and status.gave_up:
                raise OutOfBudget
    if state.windows and only is None:
        play.effort = Effort(is_blind=effort.is_blind)
        with within_budget(variant):
            own += _answers(play, status)
    return MoveList(tuple(own), status.cut)


def _open_steps(play: Play) -> tuple[StepDefinition, ...]:
    state = play.state
    own = available(play) if is_on_turn(play) else ()
    if own and state.pending:
        return ()
    if not play.variant.out_of_turn or state.ending or play.actor not in state.in_deal:
        return own
    free = (rule for rule in play.variant.out_of_turn if rule.is_free_for(play.actor, state.turn.seat))
    return (*own, *(rule for rule in free if rule not in own))


def _by_trial(play: Play, rule: StepDefinition, status: ListingStatus) -> Iterator[Move]:
    limit = MOST_MOVES_PER_STEP if rule.action.lays else 5 * MOST_MOVES_PER_STEP
    moves: set[Move] = set()
    for trial in moves_starting(play, rule, status):
        if has_way_out(trial):
            if len(moves) == limit:
                status.cut = True
                return
            if (move := trial.move) not in moves:
                moves.add(move)
                yield move


def _plainly(play: Play, rule: StepDefinition) -> Iterable[Move] | None:
    """The moves of a plain step, found without a trial of each. None if they need one."""
    variant, state, actor = play.variant, play.state, play.actor
    stage, scope = variant.stages[state.turn.stage], Scope(variant, state, actor, play.effort, actor, NO_NAMES)
    plain = stage.plain.get(rule.name)
    if plain and actor == state.turn.seat and (cards := playable_cards(scope, plain)) is not None:
        return map(plain.moves.__getitem__, cards if plain.is_draw else variant.pack.sort(cards))
    if (plain := stage.direct.get(rule.name)) is None:
        return None
    # A draw with no sequel needs no more trial than whether the turn can then be ended.
    if card_moved_quietly(scope, plain, draw := plain.moves[UNKNOWN]):
        return [draw] if plain.is_blind or plain.transition.ends_turn or can_end_the_turn(scope) else []
    try:
        if not take_plainly(trial := play.fork(), draw):
            return None
        close_move(trial)
    except (Refused, NeedsCard):
        return None
    return [draw] if not trial.penalised and has_way_out(trial) else []


def _answers(play: Play, status: ListingStatus) -> Iterator[Move]:
    asked = [window for window in play.state.windows if play.actor in (window.waiting or ())]
    for window in asked:
        rule = play.variant.steps[window.claim]
        for step in proposed(play, rule, status):
            trial = play.fork()
            try:
                if claim_made(trial, step) and not check(trial, rule, step)[1]:
                    windows.claim_step(trial, rule, step)
                    yield Move((trial.steps[-1][0],))
            except (Refused, NeedsCard):
                continue
    if asked and not is_on_turn(play):
        yield Move((Step(windows.PASS),))
