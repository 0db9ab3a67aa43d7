"""Moves cards between zones. Every card that changes place goes through here."""

from collections import Counter
from collections.abc import Callable, Sequence
from functools import lru_cache

from msgspec.structs import replace

from referee.cards import shuffle as shuffling
from referee.cards.pack import UNKNOWN, Card, Cards, without
from referee.engine.events import CardsMoved, Shuffled, ZoneName
from referee.engine.play import NeedsCard, Play
from referee.engine.scope import PUBLIC, has_seen
from referee.engine.state import T, put
from referee.engine.variant import DISCARD, HAND, STOCK, Holder, Moment, Pile
from referee.errors import RecordError

TABLE = ZoneName("table")


def zone_name(play: Play, pile: Pile) -> ZoneName:
    return _shared_name(pile.zone.name, None if pile.zone.holder is Holder.TABLE else play.name(pile.seat))


_shared_name = lru_cache(maxsize=4096)(ZoneName)


def draw(play: Play, count: int, source: Pile, target: Pile, mover: int) -> Cards:
    """Moves up to `count` cards off the top, giving the rules a chance to refill an empty stock."""
    drawn: Cards = ()
    while len(drawn) < count:
        if not play.state.cards(source) and source.zone.name == STOCK:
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
    return shift(play, positions, source, target, mover)


def shift(play: Play, positions: Sequence[int], source: Pile, target: Pile | None, mover: int) -> Cards:
    if not positions:
        return ()
    state, origin = play.state, source.zone.name
    piles, turn, discarders, slot = list(state.piles), state.turn, state.discarders, state.slot(source)
    play.effort.spend(len(positions))
    cards = tuple(map(piles[slot].__getitem__, positions))
    if origin == STOCK and UNKNOWN in cards and not play.deals_unnamed:
        raise NeedsCard("The next card of the stock is not named.")
    piles[slot] = _less(piles[slot], positions)
    if _is_common_discard(source):
        discarders = _less(discarders, positions)
    if target:
        piles[state.slot(target)] += cards
        if _is_common_discard(target):
            discarders += (mover if origin == HAND else None,) * len(cards)
        elif target.zone.name == HAND and target.seat == turn.seat:
            turn = replace(
                turn, drawn=turn.drawn + cards, taken=turn.taken + cards if origin == DISCARD else turn.taken
            )
    play.state = replace(state, piles=tuple(piles), discarders=discarders, turn=turn)
    _witness(play, cards, source, target, mover)
    return cards


def _less(items: tuple[T, ...], positions: Sequence[int]) -> tuple[T, ...]:
    if len(positions) == 1:
        return items[: positions[0]] + items[positions[0] + 1 :]
    return tuple(item for index, item in enumerate(items) if index not in positions)


def _is_common_discard(pile: Pile) -> bool:
    return pile.zone.name == DISCARD and pile.zone.holder is Holder.TABLE


def witnesses(play: Play, saw: Callable[[int], bool]) -> frozenset[str] | None:
    """None if everyone saw."""
    return None if saw(PUBLIC) else frozenset(name for seat, name in enumerate(play.state.match.players) if saw(seat))


def _witness(play: Play, cards: Cards, source: Pile, target: Pile | None, mover: int) -> None:
    """Notes who saw the cards go, for the events and the triggers to come."""
    variant, state = play.variant, play.state

    def saw(viewer: int) -> bool:
        return target is None or has_seen(variant, state, viewer, target) or has_seen(variant, state, viewer, source)

    if not has_seen(variant, state, play.actor, source) and saw(play.actor):
        play.revealed = True
    if not play.trial:
        seen_by = witnesses(play, saw)
        play.events.append(
            CardsMoved(zone_name(play, source), zone_name(play, target) if target else TABLE, cards, seen_by)
        )
    if target and (moment := f"card enters {target.zone.name}") in variant.triggers:
        player = mover if target.zone.holder is Holder.TABLE else target.seat
        play.entered += tuple((moment, player, {"card": card, "source": source.zone.name}) for card in cards)


def turn_over(play: Play, pile: Pile) -> None:
    _reorder(play, pile, play.state.cards(pile)[::-1])


def shuffle(play: Play, pile: Pile) -> None:
    """In the order that the record gives, else by the seed, else into cards that are not named."""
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
    play.events.append(Shuffled(zone_name(play, pile), order))


def _as_recorded(cards: Cards, order: Cards, number: int) -> Cards:
    """A recorded order that ends in an unnamed card is open: the other cards follow it, unnamed."""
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
    if _is_common_discard(pile):
        play.change(discarders=(None,) * len(cards))
