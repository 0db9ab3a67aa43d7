"""Finds what no game under a variant's rules reaches."""

from collections.abc import Iterator
from contextlib import suppress

from msgspec.structs import replace

from referee.cards.pack import UNKNOWN, UnknownCard
from referee.engine.actions.showing import Show
from referee.engine.deals.setups import Position
from referee.engine.judging.enforcing import Breach, explain
from referee.engine.judging.play import Play
from referee.engine.model.queries import Query, query
from referee.engine.model.rules import Expression, Moment
from referee.engine.model.scope import Effort, Scope
from referee.engine.model.state import State
from referee.engine.model.variant import VOID, Variant
from referee.engine.model.zones import DISCARD, HAND, STOCK
from referee.engine.positions.hand_sizes import lays_melds
from referee.engine.positions.rehearsals import end_of_the_turn_before, possible_turns, rehearse


def doubts_about(play: Play, position: Position) -> Iterator[Query]:
    """`play` has just taken the position up."""
    yield from _cards_that_cannot_be_held(play)
    yield from _broken_rules(play)
    if not position.ended:
        yield from _melds_too_early(play)
        yield from _deal_already_over(play, position)
    if position.ended and not any(play.state.turns) and play.ending:
        yield from _over_as_dealt(play, position.ended)


def _cards_that_cannot_be_held(play: Play) -> Iterator[Query]:
    """Queries the cards in a hand that a trigger would have taken out as they came in, from wherever they came."""
    state, variant = play.state, play.variant
    moment = variant.zones[HAND].entering
    for seat in state.in_deal if moment in variant.triggers else ():
        hand = variant.pile(HAND, seat)
        for card in variant.pack.sort(set(state.cards(hand)) - {UNKNOWN}):
            from_stock, from_discards = (
                {
                    each.trigger.name
                    for each in rehearse(play, state, seat, moment, {"card": card, "source": source})
                    if each.after.state.cards(hand).count(card) < state.cards(hand).count(card)
                }
                for source in (STOCK, DISCARD)
            )
            if names := from_stock & from_discards:
                yield query(variant, "cannot-be-held", "hands", play.name(seat), [card], rule=min(names))


def _broken_rules(play: Play) -> Iterator[Query]:
    for rule in play.variant.rules.get(Moment.TYPED_POSITION, ()):
        said = set()
        for seat in play.state.in_match:
            scope = play.scope(player=seat)
            if play.ending:
                scope.state = replace(play.state, ending=play.ending[0], finisher=play.ending[1])
            with suppress(UnknownCard):
                if rule.require and (rule.applies is None or rule.applies(scope)) and not rule.require(scope):
                    breach = explain(Breach(rule, scope))
                    if breach.message not in said:
                        said.add(breach.message)
                        found = query(
                            play.variant, "impossible", "", play.name(seat), breach.cards, reason=breach.message
                        )
                        arguments = {**found.arguments, **breach.arguments}
                        yield replace(found, rule=rule.name, source=breach.source, arguments=arguments)


def _melds_too_early(play: Play) -> Iterator[Query]:
    variant = play.variant
    shows = (
        variant.endings_of(name) for name in variant.playable_steps if isinstance(variant.steps[name].action, Show)
    )
    if play.state.table and not lays_melds(variant) and all(shows):
        cards = [card for meld in play.state.table for card in meld.cards]
        yield query(variant, "melds-too-early", "table", cards=cards)


def _deal_already_over(play: Play, position: Position) -> Iterator[Query]:
    state = play.state
    endings = [
        each.trigger.name for each in end_of_the_turn_before(play, position) if each.after.ending and any(state.turns)
    ]
    for seat in state.in_deal:
        idle, busy = (
            {each.trigger.name for each in rehearse(play, turn, seat, Moment.END_OF_MOVE) if each.after.ending}
            for turn in possible_turns(play, state, seat, state.turn.stage)
        )
        endings += sorted(idle & busy)
    if endings:
        yield query(play.variant, "deal-was-over", rule=endings[0])


def _over_as_dealt(play: Play, ending: str) -> Iterator[Query]:
    """Queries a position whose hands would have ended the deal in another way as they were dealt.

    Where nobody has had a turn, the hands are those that were dealt.
    """
    tried = (each for seat in play.state.in_deal for each in rehearse(play, play.state, seat, Moment.HAND_DEALT))
    if found := next((each for each in tried if each.after.ending and each.after.ending[0] != ending), None):
        yield query(play.variant, "deal-was-over", "ended", rule=found.trigger.name)


def doubts_about_totals(variant: Variant, state: State, starting: State, number: int) -> Iterator[Query]:
    """`state` has the totals given for deal `number`, and `starting` those with which a match begins."""

    def says(question: Expression, before: State, seat: int, after: int = max(number - 1, 1)) -> bool:
        # As after a void deal, so that nothing but the totals can have decided anything.
        deal = replace(before.deal, number=after)
        scope = Scope(variant, replace(before, deal=deal, ending=VOID, finisher=seat), seat, Effort())
        with suppress(UnknownCard):
            return bool(question(scope))
        return False

    seats, rules = state.in_match, variant.match
    if says(rules.ends, state, seats[0]) and not says(rules.ends, starting, seats[0]):
        yield query(variant, "match-was-over", "totals")
        return
    if says(rules.ends, state, seats[0]) and not says(rules.ends, state, seats[0], after=1):
        yield query(variant, "no-such-deal", "number", number=number)
    for seat in seats:
        if says(rules.out, state, seat) and not says(rules.out, starting, seat):
            yield query(variant, "player-was-out", "totals", state.match.players[seat])
