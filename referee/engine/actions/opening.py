"""The opening that a player's first melds must make."""

from collections.abc import Sequence
from contextlib import suppress
from functools import partial

from msgspec.structs import replace

from referee.cards.pack import UNKNOWN, UnknownCard
from referee.engine.judging.enforcing import breach_of, enforce, holds, rule_scope
from referee.engine.judging.figures import set_opened
from referee.engine.judging.play import Play
from referee.engine.model.rules import Moment
from referee.engine.model.scope import Names
from referee.engine.model.zones import HAND
from referee.errors import Place, VariantError
from referee.melds.goals import ANY_MELDS, Goal
from referee.melds.meld import Meld

_UNSEEN = "The opening depends on a card that the player cannot see."


def opening_goal(play: Play) -> Goal:
    opening = play.variant.opening
    if opening is None or play.actor in play.state.opened:
        return ANY_MELDS
    with suppress(UnknownCard):
        seen = opening.goal(rule_scope(play))
        is_plain = not (seen.condition or seen.otherwise)
        return seen if is_plain else seen.changed(partial(_blaming_the_opening, play, opening.rule.place))
    goal = None if play.effort.is_blind else opening.goal(play.scope())
    if goal is None or not play.variant.is_first_edition:
        raise VariantError(_UNSEEN, opening.rule.place)
    return goal


def _blaming_the_opening(play: Play, place: Place, way: Goal) -> Goal:
    """A goal's own condition is worked out later, in the midst of a search."""
    if (condition := way.condition) is None:
        return way

    def is_met(melds: Sequence[Meld]) -> bool:
        try:
            return condition(melds)
        except UnknownCard:
            if UNKNOWN in play.state.cards(play.variant.pile(HAND, play.actor)):
                raise
            raise VariantError(_UNSEEN, place) from None

    return replace(way, condition=is_met)


def is_made_in_parts(play: Play) -> bool:
    opening = play.variant.opening
    return bool(opening and opening.in_parts and play.actor not in play.state.opened and opening.in_parts(play.scope()))


def opening_so_far(play: Play) -> tuple[Meld, ...]:
    """The melds that count toward it: those of this move, or where it is made in parts, all those of the side."""
    if not is_made_in_parts(play):
        return play.opening
    side = play.state.side_of(play.actor, play.variant.sides)
    return tuple(meld for meld in play.state.table if meld.owner in side)


def add_to_opening(play: Play, new: Meld) -> None:
    """Where the rules allow a lay-off before the opening is met, one on a meld of that opening counts toward it."""
    if any(map(new.is_the_same_meld, opening_so_far(play))):
        play.opening = tuple(new if new.is_the_same_meld(meld) else meld for meld in play.opening)
        weigh_opening(play)


def weigh_opening(play: Play) -> None:
    """Marks the actor's side as opened if its melds have come to enough."""
    opening, state, names = play.variant.opening, play.state, _opening_names(play)
    if opening and opening.rule.name not in state.waived:
        leftover = len(state.cards(play.variant.pile(HAND, play.actor)))
        if not opening_goal(play).is_met(play.meanings, names["new_melds"], leftover) and not (
            opening.waived and holds(opening.rule, opening.waived, rule_scope(play, names), False)
        ):
            return
    set_opened(play, play.actor, True)
    play.opening = ()
    enforce(play, Moment.OPENING, names)
    play.fire(Moment.OPENING, names)


def enforce_opening(play: Play) -> None:
    """At the end of a move that has laid melds and not opened."""
    is_a_part = is_made_in_parts(play) and opening_goal(play).has_room_for(play.meanings, opening_so_far(play))
    if play.variant.opening and not is_a_part and play.actor not in play.state.opened:
        breach_of(play.variant.opening.rule, rule_scope(play, _opening_names(play)))
    play.opening = ()


def _opening_names(play: Play) -> Names:
    melds = opening_so_far(play)
    return {"new_melds": melds, "cards": tuple(card for meld in melds for card in meld.cards)}
