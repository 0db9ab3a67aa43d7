"""Claims made out of turn: who is asked, what waits for them, and who gets the claim."""

from collections.abc import Collection

from msgspec.structs import replace

from referee.cards.pack import UnknownCard
from referee.engine.judging.enforcing import Refused, breaches, forbid, refuse
from referee.engine.judging.play import NeedsCard, Play
from referee.engine.judging.steps import check, perform
from referee.engine.judging.turns import advance, close_move
from referee.engine.model.events import ClaimClosed, ClaimOpened
from referee.engine.model.flow import Claim, Priority, StepDefinition
from referee.engine.model.moves import Step
from referee.engine.model.scope import PUBLIC, Scope
from referee.engine.model.secret_variables import seen_by
from referee.engine.model.state import State, Window
from referee.errors import VariantError

PASS = "pass"
MOST_ROUNDS = 20


def open_window(play: Play, claim: str) -> None:
    close_window(play, claim)
    play.change(windows=(*play.state.windows, Window(claim)))


def close_window(play: Play, claim: str, winner: int | None = None) -> None:
    window = find(play.state, claim)
    if window:
        play.change(windows=tuple(other for other in play.state.windows if other is not window))
        if window.waiting is not None:
            play.events.append(ClaimClosed(claim, None if winner is None else play.name(winner)))


def find(state: State, claim: str) -> Window | None:
    return next((window for window in state.windows if window.claim == claim), None)


def ask_players(play: Play) -> None:
    """Works out who may answer each new window, now that the move is over, and closes any with nobody."""
    for _ in range(MOST_ROUNDS):
        window = next((window for window in play.state.windows if not window.waiting and not window.claims), None)
        if window is None:
            return
        claim = play.variant.claims[window.claim]
        seats = range(len(play.state.turns)) if play.state.ending else play.state.in_deal
        waiting = tuple(seat for seat in seats if window.waiting is None and _may_claim(play, claim, seat))
        if waiting:
            _update(play, replace(window, waiting=waiting))
            play.events.append(ClaimOpened(claim.name, tuple(map(play.name, waiting))))
        else:
            _lapse(play, claim)
            advance(play)
    raise VariantError("Claims keep opening one another.", play.variant.place)


def _may_claim(play: Play, claim: Claim, seat: int) -> bool:
    """Whether to ask the player. It goes by public facts only, or being asked would itself give away a hand."""
    scope = seen_by(PUBLIC, play.scope(player=seat))
    if _is_meant(claim, scope) is False:
        return False
    if play.variant.steps[claim.name].action.gives:
        return True
    try:
        breaches(play.variant.rules.get(claim.name, ()), scope)
    except Refused:
        return False
    return True


def _is_meant(claim: Claim, scope: Scope) -> bool | None:
    """Whether the claim is for the scope's player. None if the viewer cannot tell."""
    try:
        return bool(claim.who(scope))
    except UnknownCard:
        return None


def _is_barred_in_private(play: Play, claim: Claim) -> bool:
    """As with a rule, the variant is at fault if it takes a card that the claimant cannot see to tell."""
    is_meant = _is_meant(claim, play.scope(viewer=play.actor))
    if is_meant is not None:
        return not is_meant
    is_unnamed_in_a_record = not play.effort.is_blind and _is_meant(claim, play.scope()) is None
    if is_unnamed_in_a_record or play.effort.move_stands or play.variant.is_first_edition:
        return False
    raise VariantError(f'Who may claim "{claim.name}" depends on a card that the player cannot see.', claim.place)


def decline(play: Play) -> None:
    """The actor passes on everything that they have been asked."""
    for window in play.state.windows:
        _update(play, replace(window, waiting=_without(window, play.actor)))


def claim_step(play: Play, rule: StepDefinition, step: Step) -> None:
    """Takes the actor's claim, which happens at once or when the window is settled."""
    window, claim = find(play.state, rule.name), play.variant.claims[rule.name]
    if window is None or play.actor not in (window.waiting or ()):
        if not play.state.ending and play.actor in play.state.in_deal and not rule.action.gives:
            check(play, rule, step)
        raise refuse(play, "no-claim", place=claim.place, step=rule.verb)
    if _is_meant(claim, seen_by(PUBLIC, play.scope())) is None and _is_barred_in_private(play, claim):
        forbid(play, "no-claim", step=rule.verb)
    priority = claim.priority(play.scope())
    _update(play, replace(window, waiting=_without(window, play.actor)))
    if priority is Priority.FIRST_AT_ONCE:
        close_window(play, claim.name, play.actor)
    if priority in (Priority.FIRST_AT_ONCE, Priority.EVERYONE):
        perform(play, rule, step, None)
        close_move(play)
        return
    attempt, _ = check(play, rule, step)
    play.steps += ((attempt.step, attempt.public or attempt.step),)
    _update(play, Window(claim.name, _without(window, play.actor), (*window.claims, (play.actor, attempt.step))))


def undecided(play: Play, step: str) -> list[int]:
    """The players whose answers could still change what happens before the player on turn makes `step`."""
    seats: list[int] = []
    for window in play.state.windows:
        claim = play.variant.claims[window.claim]
        if step in claim.holds:
            leader = _leader(play, window)
            others = [seat for seat in window.waiting or () if seat != play.state.turn.seat]
            if leader is None:
                seats += others
            elif claim.priority(play.scope()) is Priority.NEXT_IN_TURN:
                seats += [seat for seat in others if _distance(play, seat) < _distance(play, leader[0])]
    return sorted(set(seats))


def settle(play: Play, step: str) -> None:
    """Before a step of the player on turn: awards the claims that it waits for, and lapses the others."""
    for name in [window.claim for window in play.state.windows if window.waiting is not None]:
        window, claim = find(play.state, name), play.variant.claims[name]
        if window is None or play.is_closing:
            continue
        leader = _leader(play, window) if step in claim.holds else None
        if leader is None:
            _lapse(play, claim)
            continue
        close_window(play, name, leader[0])
        award = Play(play.variant, play.state, leader[0], play.effort, play.trial)
        try:
            perform(award, play.variant.steps[name], leader[1], None)
            close_move(award)
        except Refused:
            # An earlier award has taken away what this claim was for.
            continue
        except (NeedsCard, UnknownCard):
            if not play.effort.is_blind:
                raise
            continue  # The claimant's other cards are no concern of the mover's.
        play.state, play.ending, play.handover = award.state, award.ending, award.handover
        play.events += award.events
        play.revealed |= award.has_met_the_unknown and award.revealed


def lapse_all(play: Play) -> None:
    """When a turn ends with no step of its player's to settle the claims."""
    for window in play.state.windows:
        if window.waiting is not None:
            _lapse(play, play.variant.claims[window.claim])


def withdraw(play: Play, seats: Collection[int]) -> None:
    """Takes players who have left out of every window."""
    for window in play.state.windows:
        waiting = window.waiting and tuple(seat for seat in window.waiting if seat not in seats)
        _update(play, Window(window.claim, waiting, tuple(made for made in window.claims if made[0] not in seats)))


def _lapse(play: Play, claim: Claim) -> None:
    close_window(play, claim.name)
    if claim.unclaimed:
        play.run(claim.unclaimed, player=play.state.turn.seat)
        play.fire_entered()


def _leader(play: Play, window: Window) -> tuple[int, Step] | None:
    if play.variant.claims[window.claim].priority(play.scope()) is Priority.NEXT_IN_TURN:
        return min(window.claims, key=lambda made: _distance(play, made[0]), default=None)
    return window.claims[0] if window.claims else None


def _distance(play: Play, seat: int) -> int:
    return play.state.distance(play.state.turn.seat, seat)


def _without(window: Window, seat: int) -> tuple[int, ...]:
    return tuple(other for other in window.waiting or () if other != seat)


def _update(play: Play, window: Window) -> None:
    play.change(windows=tuple(window if other.claim == window.claim else other for other in play.state.windows))
