"""Compares what a record says was ruled with what this referee rules, and lets the record prevail."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from typing import Any, NamedTuple

from msgspec.structs import replace

from referee.documents.nodes import Node, Source
from referee.documents.parse import from_data
from referee.documents.shapes import as_pairs
from referee.engine.deals.matches import clear_table
from referee.engine.directing.director import ASSIGNED
from referee.engine.judging.judge import within_budget
from referee.engine.model.results import DealResult
from referee.engine.model.state import State, put
from referee.engine.model.variant import Variant
from referee.engine.model.zones import HAND
from referee.errors import Place, RecordError, RefereeError, SetupError, figures, listing
from referee.records.deals import DealReader
from referee.records.results import DealRuling, MatchStanding, NextDeal, in_play, standing_of


class Difference(NamedTuple):
    """Something in a deal of a record that this referee rules otherwise, with both sides in words."""

    deal: int
    recorded: str
    judged: str
    place: Place
    is_in_play: bool = False

    def __str__(self) -> str:
        return f"In deal {self.deal} the record has {self.recorded}, and this referee rules {self.judged}."


def _what_follows(standing: MatchStanding) -> str:
    if standing.winners is not None:
        return f"the match won by {listing(standing.winners, 'and') or 'nobody'}"
    out = f" with {listing(standing.out, 'and')} out" if standing.out else ""
    return f"the match going on{out}"


def _next_deal(following: NextDeal) -> str:
    return f"deal {following.number} next, dealt by {following.dealer}"


_OF_THE_RESULT: tuple[Callable[[DealResult], str], ...] = (
    lambda result: f'the ending "{result.ending}" by {result.finisher or "nobody"}',
    lambda result: f"the points {figures(result.points) or 'of nobody'}",
)
_OF_THE_STANDING: tuple[Callable[[MatchStanding], str], ...] = (
    lambda standing: f"the totals {figures(standing.totals)}",
    _what_follows,
)


def ruling_on(variant: Variant, state: State) -> DealRuling | None:
    """What this referee would write in a record whose deal ends in this state."""
    if not state.ending:
        return None
    following = None
    if not state.match.over:
        with suppress(SetupError), within_budget(variant):
            deal = clear_table(variant, state).state.deal
            following = NextDeal(deal.number, state.match.players[deal.dealer])
    result = state.match.results[-1] if state.match.results and state.ending != ASSIGNED else None
    return DealRuling(result, standing_of(variant, state, following))


def disagreements(variant: Variant, state: State, ruled: DealRuling) -> Iterator[tuple[str, str]]:
    """Each figure that differs, in the record's words and this state's. Layouts that score alike do not differ."""
    judged, standing = ruling_on(variant, state), ruled.standing
    if judged is None:
        yield summary(ruled), "that the deal is not over"
        return
    pairs = [(say(standing), say(judged.standing)) for say in _OF_THE_STANDING]
    if ruled.result and judged.result:
        pairs[:0] = ((say(ruled.result), say(judged.result)) for say in _OF_THE_RESULT)
    if standing.next and judged.standing.next:
        pairs.append((_next_deal(standing.next), _next_deal(judged.standing.next)))
    for slot, (name, value) in _variables(variant, state, standing).items():
        pairs.append((f"{name} at {value}", f"{name} at {state.variables[slot]}"))
    yield from dict.fromkeys((recorded, now) for recorded, now in pairs if recorded != now)


def differences_in_play(variant: Variant, state: State, deal: int, recorded: Node) -> Iterator[Difference]:
    """How an unfinished deal differs from what its record says of it.

    A deal that is not over has no result to stand, so these are only pointed out.
    """
    now = in_play(variant, state)
    for key, node in as_pairs(recorded, '"in_play"'):
        if node.plain() != now.get(key.text):
            yield Difference(deal, f"{key.text} {node.plain()}", f"{key.text} {now.get(key.text)}", node.place, True)


def summary(ruled: DealRuling) -> str:
    return f"the points {figures(ruled.result.points)}" if ruled.result else _what_follows(ruled.standing)


def _variables(variant: Variant, state: State, standing: MatchStanding) -> dict[int, tuple[str, Any]]:
    """By slot, each variable's name and recorded value."""
    try:
        reader = DealReader(variant, state.match.players)
        given = list(reader.variables(from_data(standing.variables, Source("standing", []))))
    except RefereeError as error:
        raise RecordError(f'"standing" is not as a referee writes it. {error.message}') from None
    return {
        variant.slot(variant.variables[number], seat, len(state.turns)): (variant.variables[number].name, value)
        for (number, seat), value in given
    }


def with_result(state: State, ruled: DealRuling) -> State:
    """The state with the recorded result as its latest, whether or not its own deal has ended."""
    if ruled.result is None:
        return state
    match = state.match
    earlier = len(match.results) - max(match.deals_played - ruled.standing.deals + 1, 0)
    results = (*match.results[: max(earlier, 0)], ruled.result)
    return replace(state, match=replace(match, results=results, deals_played=ruled.standing.deals))


def as_ruled(variant: Variant, state: State, ruled: DealRuling) -> State:
    """The state with the record's standing in place of its own, ready for the record's next deal."""
    standing, result, seat_of = ruled.standing, ruled.result, state.match.players.index
    match = replace(
        with_result(state, ruled).match,
        totals=tuple(map(standing.totals.get, state.match.players)),
        out=frozenset(map(seat_of, standing.out)),
        forfeited=frozenset(map(seat_of, standing.forfeited)),
        deals_played=standing.deals,
        over=standing.winners is not None,
        winners=tuple(map(seat_of, standing.winners or ())),
        bonuses=standing.bonuses,
    )
    variables = state.variables
    for slot, (_, value) in _variables(variant, state, standing).items():
        variables = put(variables, slot, value)
    state = replace(state, match=match, variables=variables, windows=(), pending=None, choice=None)
    if result is None:
        return replace(state, ending=state.ending or ASSIGNED, finisher=state.finisher or 0)
    piles = state.piles
    for player, cards in result.hands.items():
        piles = put(piles, state.slot(variant.pile(HAND, seat_of(player))), cards)
    return replace(
        state,
        deal=replace(state.deal, number=result.number),
        piles=piles,
        points=tuple(result.points.get(player, 0) for player in match.players),
        ending=result.ending,
        finisher=seat_of(result.finisher) if result.finisher else 0,
    )
