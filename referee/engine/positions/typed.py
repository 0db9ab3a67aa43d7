"""The one door for a position that somebody has typed."""

from msgspec import Struct

from referee.engine.deals.dealing import begin_play, set_out
from referee.engine.deals.setups import Setup
from referee.engine.judging.judge import Outcome, within_budget
from referee.engine.model.queries import Query
from referee.engine.model.state import State
from referee.engine.model.variant import Variant
from referee.engine.positions.doubts import doubts_about
from referee.engine.positions.endings import others_gone_out
from referee.engine.positions.finishes import Finish, judge_going_out
from referee.engine.positions.hand_sizes import WrongSize, lays_melds, short_hands, size_between_turns, wrong_sizes
from referee.engine.positions.shown_finishes import judge_shown_finish, take_up_shown_hand


class TakenUp(Struct, frozen=True):
    start: Outcome
    """The position; or, if it is finished and there is no move to judge, the end of the deal."""
    finish: Finish | None
    queries: tuple[Query, ...]
    wrong_sizes: tuple[WrongSize, ...]
    """These are worth a query only if the verdict depends on the hand, which the caller can find out."""
    has_exact_sizes: bool
    """Whether the variant says just how many cards each hand holds."""
    short_hands: frozenset[int]
    """In a game whose melds are laid in play, the players who must have laid some."""


def take_up(variant: Variant, state: State, setup: Setup) -> TakenUp:
    position = setup.position
    assert position
    with within_budget(variant):
        setup, shown = take_up_shown_hand(variant, setup)
        play = set_out(variant, state, setup)
        queries = list(doubts_about(play, position))
        finisher = play.ending[1] if position.ended and play.ending else None
        sizes = tuple(wrong_sizes(play, apart_from=finisher))
        is_exact = not lays_melds(variant) and size_between_turns(play, play.actor) is not None
        queries += others_gone_out(play) if finisher is not None else ()
        finish, short = None, short_hands(play) if lays_melds(variant) else frozenset()
        if finisher is not None and shown:
            finish = judge_shown_finish(play, position, shown)
        elif finisher is not None:
            finish, doubts = judge_going_out(play, position)
            queries += doubts
        start = Outcome(finish.before, tuple(play.events)) if finish else begin_play(play)
    return TakenUp(start, finish, (*queries, *(finish.queries if finish else ())), sizes, is_exact, short)
