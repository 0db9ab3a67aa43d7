"""Moves cards between zones. Every card that changes place goes through here."""

from collections import Counter
from collections.abc import Sequence

from msgspec.structs import replace

from referee.cards import shuffle as shuffling
from referee.cards.pack import UNKNOWN, Card, Cards, UnknownCard, without
from referee.engine.deals.pack_size import pack_counts
from referee.engine.judging.play import NeedsCard, Play
from referee.engine.judging.sightings import TABLE, witness, zone_name
from referee.engine.model.events import CardsMoved, Shuffled
from referee.engine.model.rules import Moment
from referee.engine.model.state import T, put
from referee.engine.model.zones import DISCARD, HAND, STOCK, Pile
from referee.errors import RecordError


def draw(play: Play, count: int, source: Pile, target: Pile, mover: int) -> Cards:
    """Moves up to `count` cards off the top, giving the rules a chance to refill an empty stock."""
    drawn: Cards = ()
    while len(drawn) < count:
        if source.zone.name == STOCK and not play.state.cards(source):
            play.fire(Moment.EMPTY_STOCK, player=mover)
        held = len(play.state.cards(source))
        if not held:
            break
        drawn += shift(play, range(max(held - count + len(drawn), 0), held), source, target, mover)
    return drawn


def transfer(play: Play, cards: Sequence[Card], source: Pile, target: Pile | None, mover: int) -> Cards:
    """Moves those of `cards` that are there, the topmost copy of each. No target means the melds."""
    pile: list[Card | None] = [*reversed(play.state.cards(source))]
    positions = []
    for card in cards:
        if card in pile:
            depth = pile.index(card)
            pile[depth] = None
            positions.append(len(pile) - 1 - depth)
        elif play.effort.is_blind and UNKNOWN in pile:
            raise UnknownCard
    return shift(play, positions, source, target, mover)


def pick(play: Play, mover: int, source: Pile, target: Pile) -> None:
    """Moves a card chosen blindly: the one that the record gives, or else the seed."""
    state, cards = play.state, play.state.cards(source)
    if not cards:
        return
    number = state.picks + 1
    if number <= len(state.deal.picks):
        card = state.deal.picks[number - 1]
    elif state.match.seed is not None:
        card = shuffling.shuffled(play.variant.pack.sort(cards), state.match.shuffle_key(f" pick {number}"))[0]
    elif len(set(cards)) == 1:
        card = cards[0]
    else:
        raise NeedsCard('The record does not say which card was picked at random. Give it under "picks".')
    if card not in cards:
        if UNKNOWN not in cards or card not in unaccounted(play):
            raise RecordError(f"Pick {number} is {card}, which is not in the {source.zone.name} that it is taken from.")
        cards = put(cards, cards.index(UNKNOWN), card)
    play.change(picks=number, piles=put(state.piles, state.slot(source), cards))
    play.revealed = True
    shift(play, [cards.index(card)], source, target, mover, is_random=True)


def shift(
    play: Play, positions: Sequence[int], source: Pile, target: Pile | None, mover: int, is_random: bool = False
) -> Cards:
    if not positions:
        return ()
    state, origin = play.state, source.zone
    piles, turn, discarders, slot = list(state.piles), state.turn, state.discarders, state.slot(source)
    play.effort.spend(len(positions))
    cards, piles[slot] = _parted(piles[slot], positions)
    if origin.name == STOCK and UNKNOWN in cards and not (play.deals_unnamed or play.effort.is_blind):
        raise NeedsCard("The next card of the stock is not named.")
    if origin.name == DISCARD and origin.is_common:
        discarders = _parted(discarders, positions)[1]
    if target:
        piles[state.slot(target)] += cards
        if target.zone.name == DISCARD and target.zone.is_common:
            discarders += (mover if origin.name == HAND else None,) * len(cards)
        elif target.zone.name == HAND and target.seat == turn.seat:
            taken = turn.taken + cards if origin.name == DISCARD else turn.taken
            turn = replace(turn, drawn=turn.drawn + cards, taken=taken)
    play.state = replace(state, piles=tuple(piles), discarders=discarders, turn=turn)
    witness(play, state, positions, source, target, is_random)
    if target and (moment := target.zone.entering) in play.variant.triggers:
        player = mover if target.zone.is_common else target.seat
        play.entered += tuple((moment, player, {"card": card, "source": origin.name}) for card in cards)
    return cards


def return_from_the_table(play: Play, cards: Cards, target: Pile) -> None:
    """The caller takes them out of their melds."""
    state = play.state
    if cards:
        play.change(piles=put(state.piles, state.slot(target), state.cards(target) + cards))
        if target.zone.name == DISCARD and target.zone.is_common:
            play.change(discarders=state.discarders + (None,) * len(cards))
        play.events.append(CardsMoved(TABLE, zone_name(play.state, target), cards, None))


def _parted(items: tuple[T, ...], positions: Sequence[int]) -> tuple[tuple[T, ...], tuple[T, ...]]:
    """The items at the positions, and the rest."""
    if len(positions) == 1:
        return (items[at := positions[0]],), items[:at] + items[at + 1 :]
    rest = list(items)
    for index in sorted(positions, reverse=True):
        del rest[index]
    return tuple(map(items.__getitem__, positions)), tuple(rest)


def turn_over(play: Play, pile: Pile) -> None:
    _reorder(play, pile, play.state.cards(pile)[::-1])


def shuffle(play: Play, pile: Pile) -> None:
    """Shuffles a pile: into the order that the record gives, else by the seed, else into cards that are not named."""
    state, cards = play.state, play.state.cards(pile)
    if not cards:
        return
    play.effort.spend(4 * len(cards))
    seed, number = state.match.seed, state.shuffles
    if number < len(state.deal.restocks):
        order = _as_recorded(cards, state.deal.restocks[number], number + 1)
    elif seed is not None:
        key = state.match.shuffle_key(f" shuffle {number + 1}")
        order = shuffling.shuffled(play.variant.pack.sort(cards), key)
    else:
        order = cards if len(set(cards)) == 1 else (UNKNOWN,) * len(cards)
    play.change(reshuffles=state.reshuffles + 1, shuffles=number + 1)
    _reorder(play, pile, order[::-1])
    play.events.append(Shuffled(zone_name(play.state, pile), order))


def _as_recorded(cards: Cards, order: Cards, number: int) -> Cards:
    """The cards in the order that a record gives for a shuffle.

    A recorded order that ends in an unnamed card is open: the other cards follow it, unnamed.
    """
    named = [card for card in order if card != UNKNOWN]
    strangers = list((Counter(named) - Counter(cards)).elements())
    is_open = order[-1:] == (UNKNOWN,)
    if len(strangers) > cards.count(UNKNOWN) or len(order) - is_open > len(cards):
        raise RecordError(f"Restock {number} has {' '.join(strangers) or 'more cards'}, which the shuffled cards lack.")
    if not is_open and len(order) < len(cards):
        raise RecordError(
            f'Restock {number} lacks {" ".join(without(cards, named))}. End it with "..." to leave cards out.'
        )
    return (order + (UNKNOWN,) * len(cards))[: len(cards)]


def _reorder(play: Play, pile: Pile, cards: Cards) -> None:
    play.change(piles=put(play.state.piles, play.state.slot(pile), cards))
    if pile.zone.name == DISCARD and pile.zone.is_common:
        play.change(discarders=(None,) * len(cards))


def unaccounted(play: Play) -> Cards:
    """The cards of the pack that are named nowhere."""
    state = play.state
    seen = [card for pile in state.piles for card in pile] + [card for meld in state.table for card in meld.cards]
    return without(pack_counts(play.scope()).elements(), [*seen, state.deal.indicator or UNKNOWN])
