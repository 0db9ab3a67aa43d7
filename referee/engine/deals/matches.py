"""Seats the players, and clears the table for each deal."""

from collections.abc import Mapping, Sequence
from typing import Any

from msgspec.structs import replace

from referee.cards.pack import UNKNOWN, UnknownCard
from referee.engine.deals.cutting import cut_cards
from referee.engine.deals.setups import DealError, Setup
from referee.engine.judging.enforcing import Refused, breaches
from referee.engine.judging.figures import reset_variables
from referee.engine.judging.judge import within_budget
from referee.engine.judging.play import Play
from referee.engine.model.rules import Expression, Moment
from referee.engine.model.scope import Effort
from referee.engine.model.state import NOBODY, Deal, Match, State, Turn, put
from referee.engine.model.variant import Variant
from referee.engine.model.zones import Holder
from referee.errors import SetupError, VariantError, is_printable, quoted
from referee.melds.meanings import CardMeanings

MOST_NAME_LENGTH = 100

_AS_IT_COMES = Setup({})


def new_match(
    variant: Variant,
    players: Sequence[str],
    seed: bytes | None = None,
    totals: Mapping[int, int | None] | None = None,
    out: frozenset[int] = frozenset(),
) -> State:
    """The state before the first deal."""
    _check_players(variant, players)
    count, state = len(players), blank_match(variant, players, seed)
    play = Play(variant, replace(state, match=replace(state.match, out=out)), 0, Effort())
    with within_budget(variant):
        reset_variables(play, "match", "deal", "turn", "move")
        given = {variant.side(seat): total for seat, total in (totals or {}).items()}
        if any(given[variant.side(seat)] != total for seat, total in (totals or {}).items()):
            raise DealError("Partners must have the same total.", "totals")
        starting = [variant.match.starting_total(play.scope(player=seat)) for seat in range(count)]
    play.change_match(totals=tuple(given.get(variant.side(seat), starting[seat]) for seat in range(count)))
    return play.state


def blank_match(variant: Variant, players: Sequence[str], seed: bytes | None) -> State:
    """A state in which no rule has had a say."""
    count = len(players)
    return State(
        Match(tuple(players), (0,) * count, (0,) * count, seed),
        Deal(0, count - 1, 0, CardMeanings.plain(variant.pack)),
        Turn(0, variant.first_stage),
        piles=((),) * (count * len(variant.zones)),
        variables=(None,) * (count * len(variant.variables)),
        turns=(0,) * count,
        points=(0,) * count,
    )


def _check_players(variant: Variant, players: Sequence[str]) -> None:
    counts = variant.player_counts
    if len(players) not in counts:
        wanted = str(counts[0]) if len(counts) == 1 else f"{counts[0]} to {counts[-1]}"
        raise DealError(f"{variant.title} is for {wanted} players, not {len(players)}.", "players")
    for index, name in enumerate(players):
        if not name or name != " ".join(name.split()) or not is_printable(name) or ";" in name or "|" in name:
            raise DealError(
                f'A name is printable text with single spaces and no ";" or "|", unlike {quoted(name)}.', "players"
            )
        if len(name) > MOST_NAME_LENGTH:
            raise DealError(f"The name {quoted(name)} is longer than {MOST_NAME_LENGTH} characters.", "players")
        if name.casefold() in (other.casefold() for other in players[:index]):
            raise DealError(f"Two players are called {quoted(name)}.", "players")


def clear_table(variant: Variant, state: State, setup: Setup = _AS_IT_COMES) -> Play:
    """The next deal, or the one that the setup numbers, with no cards yet."""
    number, dealer = setup.number, setup.dealer
    play, count = Play(variant, state, state.turn.seat, Effort()), len(state.turns)
    if state.match.over:
        raise DealError("The match is already over.", "hands")
    if state.deal.number and not state.ending:
        raise DealError("The deal before this one is not over.", "hands")
    is_repeat = state.redeal or (state.deal.number and variant.match.repeat_deal(play.scope()))
    following = state.deal.number + (not is_repeat)
    if dealer is None and state.deal.number and number in (None, following):
        dealer = state.deal.dealer if state.redeal else variant.match.next_dealer(play.scope(player=state.finisher))
    number = number or following
    match = replace(state.match, just_out=NOBODY, deals_played=max(state.match.deals_played, number - 1))
    seat = _dealer_in_turn(play, number) if dealer is None else dealer
    deal = Deal(number, seat, seat, CardMeanings.plain(variant.pack))
    play.state = State(match, deal, state.turn, ((),) * len(state.piles), state.variables, (0,) * count, (0,) * count)
    if variant.deal.cuts or setup.cuts:
        play.change(deal=replace(deal, cuts=cut_cards(play, setup)))
        if dealer is None and variant.match.cuts_for_the_deal:
            seat = _dealer_in_turn(play, number)
            play.change(deal=replace(play.state.deal, dealer=seat, starter=seat))
    if variant.deal.sits_out:
        _stand_aside(play, variant.deal.sits_out, setup)
    starter = _unless_a_cut_is_unnamed(play, variant.deal.starter, seat)
    if starter not in play.state.in_deal:
        starter = play.state.neighbour(seat if starter is None else starter, play.state.in_deal)
    play.actor = starter
    play.change(deal=replace(play.state.deal, starter=starter), turn=Turn(starter, variant.first_stage))
    try:
        breaches(variant.rules.get(Moment.SETUP, ()), play.scope())
    except Refused as refused:
        refusal = refused.word()
        raise SetupError(f"{refusal.message} ({refusal.rule}, {refusal.source})") from None
    return play


def _dealer_in_turn(play: Play, number: int) -> int:
    """Who has this deal, if it has gone round from the first dealer."""
    rules = play.variant.match
    is_too_soon = rules.cuts_for_the_deal and not play.state.deal.cuts
    first = _unless_a_cut_is_unnamed(play, rules.first_dealer, None) if rules.first_dealer and not is_too_soon else None
    return ((-1 if first is None else first) + number - 1) % len(play.state.turns)


def _unless_a_cut_is_unnamed(play: Play, who: Expression, player: int | None) -> int | None:
    """A position in mid-deal can do without the answer, and a fresh deal goes on to ask for the cut."""
    try:
        seat: int | None = who(play.scope(player=player))
    except UnknownCard:
        if UNKNOWN not in play.state.deal.cuts:
            raise
        return None
    return seat


def _stand_aside(play: Play, sits_out: Expression, setup: Setup) -> None:
    set_variables(play, setup.variables)
    idle = frozenset(seat for seat in play.state.in_match if sits_out(play.scope(player=seat)))
    play.change(deal=replace(play.state.deal, idle=idle))
    if len(play.state.dealt_in) < 2:
        raise VariantError("So many sit out that fewer than two are dealt in.", play.variant.deal.place)


def set_variables(play: Play, stated: Mapping[tuple[int, int], Any]) -> None:
    """Gives the variables the values that a setup states. Those of melds wait for the melds."""
    for (number, seat), value in stated.items():
        if play.variant.variables[number].holder is not Holder.MELD:
            play.change(variables=put(play.state.variables, number * len(play.state.turns) + seat, value))
