"""Tries out what a player could do next: for the move list, and for rules that ask."""

from collections import deque
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from itertools import islice

from referee.cards.notation import Named
from referee.cards.pack import UNKNOWN, UnknownCard
from referee.engine.actions import holdings
from referee.engine.actions.action import Quantity
from referee.engine.actions.adding import LayOff, Swap
from referee.engine.actions.arguments import proposed
from referee.engine.actions.melding import LayMelds
from referee.engine.actions.rearranging import Rebuild
from referee.engine.actions.transfers import Put
from referee.engine.judging import windows
from referee.engine.judging.enforcing import CircularQuestionError, Refused, breaches, rule_scope
from referee.engine.judging.play import NeedsCard, Play
from referee.engine.judging.steps import admit, perform
from referee.engine.judging.turns import close_move
from referee.engine.listing.shortcuts import playable_cards
from referee.engine.model.flow import Form, ListingStatus, StepDefinition
from referee.engine.model.moves import Step
from referee.engine.model.scope import NO_NAMES, Scope
from referee.engine.model.zones import HAND
from referee.errors import RefereeError
from referee.melds.goals import Goal
from referee.melds.solvers.search import Search

PLAYS_AHEAD = 2
MOST_NESTED_QUESTIONS = 3
_MOST_SEQUELS = 3
_MOST_PLANS = 60
_MOST_PRELUDES = 30


def available(play: Play) -> tuple[StepDefinition, ...]:
    """The steps open to the player on turn, those that lay no cards first."""
    return play.variant.stages[play.state.turn.stage].order


def take(play: Play, step: Step) -> None:
    """Takes a step of the actor's own, once the claims that it waits for have been settled."""
    rule, transition = admit(play, step)
    if play.state.windows and play.actor == play.state.turn.seat and not rule.is_free_for(play.actor, play.actor):
        windows.settle(play, rule.name)
    if play.is_closing:
        play.steps += ((step, step),)
    else:
        perform(play, rule, step, transition)


def moves_starting(play: Play, rule: StepDefinition, status: ListingStatus, depth: int = 2) -> Iterator[Play]:
    """Trials of whole moves with this step next, unpenalised unless `status` allows. Not checked for a way out."""
    if rule.gates and not status.takes_penalties and is_barred(play, rule):
        return
    for step in proposed(play, rule, status):
        trial = _tried(play, step, status.takes_penalties)
        if trial is None:
            continue
        closed = trial.fork() if trial.duties else trial  # One that owes something may have to go on.
        try:
            close_move(closed)
        except NeedsCard:
            yield closed
        except Refused as refused:
            if refused.unfinished and not trial.is_closing and not trial.revealed:
                status.unfinished += 1
                yield from _completions(trial, status, depth)
        else:
            if status.takes_penalties or not closed.penalised:
                yield closed


def is_barred(play: Play, rule: StepDefinition) -> bool:
    """Whether a rule forbids the step whatever is played, so that nothing need be proposed."""
    if play.state.windows or play.is_closing:
        return False  # Settling the claims may change what the rules say.
    try:
        return bool(breaches(rule.gates, rule_scope(play)))
    except Refused:
        return True
    except RefereeError:
        return False  # An earlier rule may keep play from ever reaching this one.


def _completions(play: Play, status: ListingStatus, depth: int) -> list[Play]:
    """A few of the shortest ways to meet what the move still owes."""
    for further in range(depth):
        unfinished = status.unfinished
        sequels = (done for rule in _sequel_steps(play) for done in moves_starting(play, rule, status, further))
        if found := list(islice(filter(has_way_out, sequels), _MOST_SEQUELS + 1)):
            status.cut |= len(found) > _MOST_SEQUELS
            return found[:_MOST_SEQUELS]
        if status.unfinished == unfinished:
            break  # Nothing was begun that one more step could finish.
    return []


def _sequel_steps(play: Play) -> list[StepDefinition]:
    named = {name for duty in play.duties if duty.rule.must for name in duty.rule.must.go_on_to}
    return [rule for rule in available(play) if rule.name in named or (not named and rule.action.lays)]


def _tried(play: Play, step: Step, takes_penalties: bool = False) -> Play | None:
    play.effort.spend(30)
    trial = play.fork()
    try:
        take(trial, step)
    except Refused:
        return None
    except NeedsCard:
        # Drawing an unnamed card is legal, though the record can go no further.
        trial.steps, trial.revealed = (*play.steps, (step, step)), True
    return None if trial.penalised and not takes_penalties else trial


def has_way_out(play: Play, ahead: int = PLAYS_AHEAD) -> bool:
    """Whether the actor can still end the turn: at once, after a few plays, or by going out."""
    if _is_through(play) or play.actor != play.state.turn.seat:
        return True
    return can_end_the_turn(Scope(play.variant, play.state, play.actor, play.effort, play.actor, NO_NAMES), ahead)


def can_end_the_turn(scope: Scope, ahead: int = PLAYS_AHEAD) -> bool:
    """As `has_way_out`, for the player on turn between two moves."""
    variant, state, settled = scope.variant, scope.state, []
    if UNKNOWN in state.cards(variant.piles[HAND][scope.player]):
        return True
    for plain in variant.stages[state.turn.stage].plain.values():
        if (cards := playable_cards(scope, plain)) is not None:
            if any(cards):
                return True
            settled.append(plain.name)
    return _finds_a_way_out(Play(variant, state, scope.player, scope.effort, True), settled, ahead)


def _finds_a_way_out(start: Play, barred: Collection[str], ahead: int) -> bool:
    rules, further = [rule for rule in available(start) if rule.name not in barred], []
    for done in _moves_of(start, (rule for rule in rules if not rule.action.lays)):
        if _is_through(done):
            return True
        further.append(done)
    if ahead == PLAYS_AHEAD and next(plans_to_go_out(start), None):
        return True
    for done in _moves_of(start, (rule for rule in rules if rule.action.lays and ahead)):
        if has_way_out(done, 0):
            return True
        further.append(done)
    if ahead > 1 and any(has_way_out(done, ahead - 1) for done in further):
        return True
    return any(map(_is_through, penalised_moves(start)))


def _moves_of(play: Play, rules: Iterable[StepDefinition]) -> Iterator[Play]:
    return (done for rule in rules for done in moves_starting(play, rule, ListingStatus()))


def penalised_moves(play: Play) -> Iterator[Play]:
    """The last resort: trials of draws, discards and the like, whether or not a rule charges for them.

    Melds and shows are left out, since nobody should be led into a penalty by those.
    """
    variant = play.variant
    if not variant.is_first_edition and any(rule.penalty for rules in variant.rules.values() for rule in rules):
        for rule in available(play):
            if not rule.action.lays and rule.action.form is not Form.SHOW:
                yield from moves_starting(play, rule, ListingStatus(takes_penalties=True))


def _is_through(play: Play) -> bool:
    """Whether the turn or deal is ending, or a hidden card has been seen.

    After a hidden card is seen, what can be done is no longer something to refuse a move over.
    """
    return bool(play.handover or play.revealed or play.ending or play.state.ending)


def plans_to_go_out(play: Play, status: ListingStatus | None = None) -> Iterator[Play]:
    """Trials of moves that meld and lay off the whole hand, but for a discard."""
    rules = available(play)
    meld = next((rule for rule in rules if isinstance(rule.action, LayMelds)), None)
    layoff = next((r for r in rules if isinstance(r.action, LayOff) and r.action.amount is Quantity.SOME), None)
    discard = next((rule for rule in rules if isinstance(rule.action, Put) and not rule.is_aimed), None)
    if meld is None or not (hand := holdings.held(play, meld)):
        return
    indices, meanings = holdings.touchable(play, layoff) if layoff else [], play.meanings
    search = Search(
        meanings, hand, play.effort, Goal(leftover=bool(discard)), onto=[play.state.table[i] for i in indices]
    )
    for tried, found in enumerate(search.every()):
        if tried == _MOST_PLANS:
            (status or ListingStatus()).cut = True
            return
        groups = tuple(holdings.as_group(meanings, new) for new in found.melds)
        melding = [Step(meld.verb, melds=groups)] if groups else []
        adding = [
            Step(layoff.verb, tuple(map(meanings.named, off.added)), on=indices[off.target] + 1)
            for off in found.layoffs
            if layoff
        ]
        last = [Step(discard.verb, (Named(found.leftover[0]),))] if discard and found.leftover else []
        # A rule may allow a new meld only once an old one has been finished.
        orders = [melding + adding, *([adding + melding] if melding and adding else [])]
        yield from islice(filter(None, (_gone_out(play, order + last) for order in orders)), 1)


def _gone_out(play: Play, steps: Sequence[Step]) -> Play | None:
    trial = play.fork()
    try:
        for step in steps:
            take(trial, step)
        close_move(trial)
    except Refused:
        return None
    return trial if trial.ending and not trial.penalised else None


def ways_to_go_out(play: Play, status: ListingStatus | None = None) -> Iterator[Play]:
    """As `plans_to_go_out`, and then those that first take a wild from a meld, shift one, or join two melds."""
    status = status or ListingStatus()
    yield from plans_to_go_out(play, status)
    for tried, trial in enumerate(() if play.variant.is_first_edition else _preludes(play)):
        if tried == _MOST_PRELUDES:
            status.cut = True
            return
        yield from plans_to_go_out(trial, status)


def _preludes(play: Play) -> Iterator[Play]:
    """The shortest first. A player who has not opened may have to before any of them."""
    rules, waiting = available(play), deque([play])
    preparing = [rule for rule in rules if isinstance(rule.action, Swap | Rebuild)]
    while waiting:
        start = waiting.popleft()
        steps = [step for rule in preparing for step in proposed(start, rule, ListingStatus())]
        trials = [trial for step in steps if (trial := _tried(start, step)) and not trial.revealed]
        if steps and not trials and start is play and play.actor not in play.state.opened:
            melding = (rule for rule in rules if isinstance(rule.action, LayMelds))
            trials = [trial for rule in melding for trial in moves_starting(play, rule, ListingStatus())]
        waiting += trials
        yield from trials


def can_make(scope: Scope, steps: Collection[str]) -> bool:
    """Whether a legal move for the scope's player starts with one of these steps."""

    def moves(play: Play) -> Iterator[Play]:
        return filter(has_way_out, _moves_of(play, (rule for rule in available(play) if rule.name in steps)))

    return _exists(scope, moves)


def can_go_out(scope: Scope) -> bool:
    return _exists(scope, ways_to_go_out)


def _exists(scope: Scope, moves: Callable[[Play], Iterator[Play]]) -> bool:
    state, effort = scope.state, scope.effort
    if state.ending or scope.player != state.turn.seat:
        return False
    if not scope.sees_hand() or UNKNOWN in state.cards(scope.variant.pile(HAND, scope.player)):
        raise UnknownCard
    if effort.depth >= MOST_NESTED_QUESTIONS:
        raise CircularQuestionError('Rules that ask what a player "can" do depend on one another.', scope.variant.place)
    effort.depth += 1
    try:
        return next(moves(Play(scope.variant, state, scope.player, effort, trial=True)), None) is not None
    finally:
        effort.depth -= 1
