"""Starts a deal from a setup, checking that the variant could have dealt it."""

from collections import Counter

from msgspec.structs import replace

from referee.cards.pack import UNKNOWN, UnknownCard
from referee.engine.deals.cutting import check_cuts_are_named
from referee.engine.deals.fresh import check_fresh_deal, discard_pile, packet_sizes
from referee.engine.deals.matches import clear_table, set_variables
from referee.engine.deals.meanings import settle_meanings
from referee.engine.deals.pack_size import pack_counts
from referee.engine.deals.setups import DealError, Setup
from referee.engine.judging import windows
from referee.engine.judging.figures import reset_variables
from referee.engine.judging.judge import Outcome, within_budget
from referee.engine.judging.play import Play
from referee.engine.judging.sightings import witness_the_deal, witnesses, zone_name
from referee.engine.judging.turns import advance, announce_turn
from referee.engine.model.events import CardsMoved, DealStarted, Revealed, ZoneName
from referee.engine.model.rules import Moment
from referee.engine.model.scope import PUBLIC
from referee.engine.model.state import State
from referee.engine.model.variant import Variant
from referee.engine.model.zones import DISCARD, HAND, STOCK
from referee.engine.positions import resuming
from referee.errors import VariantError, listing

MOST_IDLE_DEALS = 1_000
"""Deals in a row that may end with no move made."""

_WHO_SITS_OUT = 'If it is somebody else, name everyone under "players", and give any "variables" that decide it.'


def start_deal(variant: Variant, state: State, setup: Setup) -> Outcome:
    with within_budget(variant):
        return begin_play(set_out(variant, state, setup))


def set_out(variant: Variant, state: State, setup: Setup) -> Play:
    """The cards as the setup has them. Anything that follows at once, such as the end of the deal, is still to come."""
    play = clear_table(variant, state, setup)
    _check_seats(play, setup)
    if not setup.position:
        check_cuts_are_named(play)
    if setup.position and setup.position.turn is not None:
        play.actor = setup.position.turn
        play.change_turn(seat=play.actor)
    _place_cards(play, setup)
    try:
        start_variables(play, setup)
    except UnknownCard:
        check_cuts_are_named(play)
        if not any(UNKNOWN in pile for pile in play.state.piles):
            message = "A meld or an alias depends on a card that the players cannot see. Only wilds and values may."
            raise VariantError(message, variant.place) from None
        raise DealError(
            "The first upcard must be named, as the rules of the deal depend on it.",
            "upcard" if setup.position else "discard",
        ) from None
    _announce(play)
    if setup.position:
        resuming.resume(play, setup.position, setup.variables)
    else:
        _start_fresh(play, setup)
    return play


def begin_play(play: Play) -> Outcome:
    advance(play)
    windows.ask_players(play)
    return Outcome(play.state, tuple(play.events))


def start_variables(play: Play, setup: Setup) -> None:
    """Gives the variables their first values, and settles the meanings before and after.

    A starting value may depend on what the cards mean, and that on a variable.
    """
    settle_meanings(play)
    stale = play.state.variables
    reset_variables(play, "deal", "turn", "move")
    set_variables(play, setup.variables)
    if play.state.variables != stale:
        settle_meanings(play)


def _check_seats(play: Play, setup: Setup) -> None:
    dealt_in = play.state.dealt_in
    if idle := [play.name(seat) for seat in setup.hands if seat in play.state.deal.idle]:
        raise DealError(f"There is a hand for {listing(idle, 'and')}, sitting this deal out. {_WHO_SITS_OUT}", "hands")
    if missing := [play.name(seat) for seat in dealt_in if seat not in setup.hands]:
        raise DealError(f"There is no hand for {listing(missing, 'and')}, still in the match.", "hands")
    if extra := [play.name(seat) for seat in setup.hands if seat not in dealt_in]:
        raise DealError(f"There is a hand for {listing(extra, 'and')}, out of the match.", "hands")
    if len(dealt_in) < 2:
        raise DealError("A deal needs at least two hands.", "hands")


def _place_cards(play: Play, setup: Setup) -> None:
    variant, state = play.variant, play.state
    upcards = variant.deal.upcards(play.scope())
    discard = setup.discard if setup.discard is not None else (UNKNOWN,) * (0 if setup.position else upcards)
    piles = {variant.pile(HAND, seat): cards for seat, cards in setup.hands.items()}
    piles |= {} if setup.position else {pile: (UNKNOWN,) * size for pile, size in packet_sizes(play).items()}
    piles |= {variant.pile(zone, seat): cards for (zone, seat), cards in setup.zones.items()}
    piles[discard_pile(variant, state)] = discard
    unnamed = sum(cards.count(UNKNOWN) for cards in (*piles.values(), setup.stock))
    spare = _spare_cards(play, setup, unnamed)
    piles[variant.pile(STOCK)] = (UNKNOWN,) * (spare if setup.open_stock else 0) + setup.stock[::-1]
    by_slot = {state.slot(pile): cards for pile, cards in piles.items()}
    upcard = (setup.position and setup.position.upcard) or next(iter(discard), UNKNOWN if upcards else None)
    first_cards = tuple(next(iter(setup.hands.get(seat, ())), None) for seat in range(len(state.turns)))
    play.change(
        piles=tuple(by_slot.get(slot, ()) for slot in range(len(state.piles))),
        discarders=(None,) * len(discard) if variant.zones[DISCARD].is_common else (),
        deal=replace(
            state.deal,
            upcard=upcard,
            indicator=setup.indicator,
            first_cards=first_cards,
            restocks=setup.restocks,
            picks=setup.picks,
            shown=tuple(setup.shown.items()),
        ),
    )
    _check_indicator(play, setup)


def _spare_cards(play: Play, setup: Setup, unnamed: int) -> int:
    pack, named = pack_counts(play.scope()), Counter(setup.named_cards())
    for card, count in named.items():
        if count > pack[card]:
            has = f"only {pack[card]}" if pack[card] else "none"
            times = {1: "once", 2: "twice"}.get(count, f"{count} times")
            raise DealError(f"{play.variant.pack.spell([card])} is named {times}, and the pack has {has}.", card)
    if named.total() + unnamed > pack.total():
        raise DealError(f"The deal needs {named.total() + unnamed} cards, and the pack has {pack.total()}.", "hands")
    return pack.total() - named.total() - unnamed


def _check_indicator(play: Play, setup: Setup) -> None:
    allowed = play.variant.deal.indicator
    if allowed is None and setup.indicator:
        raise DealError("This game has no indicator.", "indicator")
    if allowed and setup.indicator in (None, UNKNOWN):
        raise DealError('The deal needs an "indicator", the card cut to choose the wilds.', "indicator")
    if allowed and not allowed(play.scope({"card": setup.indicator})):
        raise DealError(f"{setup.indicator} cannot be the indicator.", "indicator")


def _announce(play: Play) -> None:
    state, variant = play.state, play.variant
    play.events.append(DealStarted(state.deal.number, play.name(state.deal.dealer), state.deal.indicator))
    for seat, card in enumerate(state.deal.cuts):
        if card and card != UNKNOWN:
            play.events.append(Revealed(play.name(seat), (card,)))
    for seat in state.dealt_in:
        hand = variant.pile(HAND, seat)
        seen_by = witnesses(play, hand)
        play.events.append(CardsMoved(ZoneName(STOCK), zone_name(play.state, hand), state.cards(hand), seen_by))
    for pile in packet_sizes(play):
        witness_the_deal(play, pile)
    discards = discard_pile(variant, state)
    if discards.zone.is_glimpsed:
        witness_the_deal(play, discards)
    elif upcards := play.scope(viewer=PUBLIC).cards(discards):
        play.events.append(CardsMoved(ZoneName(STOCK), zone_name(play.state, discards), upcards, None))


def _start_fresh(play: Play, setup: Setup) -> None:
    state = play.state
    check_fresh_deal(play, setup)
    for seat in (each for each in state.round_from(play.actor) if each in setup.hands):
        play.fire(Moment.HAND_DEALT, player=seat)
        if (moment := play.variant.zones[HAND].entering) in play.variant.triggers:
            for card in filter(lambda card: card != UNKNOWN, setup.hands[seat]):
                play.fire(moment, {"card": card, "source": STOCK}, seat)
    play.fire(Moment.START_OF_DEAL)
    play.change_turn(drawn=())
    if not play.is_closing:
        announce_turn(play)
