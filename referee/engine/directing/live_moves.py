"""Judges a move in live play, where no verdict may turn on a card that is hidden from the mover."""

from msgspec import Struct

from referee.engine.directing.logged_moves import play_logged
from referee.engine.judging.blindfold import blaming_the_variant, blindfolded
from referee.engine.judging.judge import Outcome, judge
from referee.engine.model.moves import Move
from referee.engine.model.results import Refusal
from referee.engine.model.scope import Effort
from referee.engine.model.state import State
from referee.engine.model.variant import Variant
from referee.errors import VariantError


class Accepted(Struct, frozen=True):
    outcome: Outcome
    is_blind: bool
    """Whether it was reached without the hidden cards, so that its state is not the true one."""


def judge_live(variant: Variant, state: State, seat: int, move: Move) -> Accepted | Refusal:
    if not variant.peeks_in_play:
        effort = Effort()
        try:
            in_full = judge(variant, state, seat, move, live=True, effort=effort)
        except VariantError:
            pass  # It may have come of the card that was turned up, so the blind verdict must say whether it does.
        else:
            if not (effort.has_turned_up_a_card and variant.has_late_rules):
                return in_full if isinstance(in_full, Refusal) else Accepted(in_full, is_blind=False)
    with blaming_the_variant(variant):
        blind = judge(variant, blindfolded(variant, state, seat), seat, move, live=True, effort=Effort(is_blind=True))
    return blind if isinstance(blind, Refusal) else Accepted(blind, is_blind=True)


def made(variant: Variant, state: State, seat: int, accepted: Accepted) -> Outcome:
    """What the hidden cards bring about cannot take a blind verdict back, or it would betray them."""
    if not accepted.is_blind:
        return accepted.outcome
    outcome = play_logged(variant, state, seat, accepted.outcome.move, live=True)
    if isinstance(outcome, Refusal):
        raise VariantError("An effect that looks at hidden cards has made this move impossible.", variant.place)
    return outcome
