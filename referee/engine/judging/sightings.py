"""Who sees the cards that move."""

from collections.abc import Iterable, Sequence
from itertools import groupby, repeat
from operator import itemgetter

from referee.cards.pack import Cards
from referee.engine.judging.play import Play
from referee.engine.model.events import CardsMoved, ZoneName
from referee.engine.model.scope import PUBLIC, may_look, unseen
from referee.engine.model.state import State
from referee.engine.model.zones import STOCK, Pile

TABLE = ZoneName("table")


def zone_name(state: State, pile: Pile) -> ZoneName:
    return ZoneName(pile.zone.name, None if pile.zone.is_common else state.match.players[pile.seat])


Onlookers = frozenset[str] | None
"""Players' names, or None for everyone."""


def witnesses(play: Play, *piles: Pile) -> Onlookers:
    """Those who see the cards in any of the piles, none of which is only glimpsed."""
    variant, state, names = play.variant, play.state, []
    for pile in piles:
        if may_look(variant, state, PUBLIC, pile):
            return None
        if not pile.zone.is_common:
            names += [name for seat, name in enumerate(state.match.players) if may_look(variant, state, seat, pile)]
    return frozenset(names)


def witness(
    play: Play, before: State, positions: Sequence[int], source: Pile, target: Pile | None, is_random: bool
) -> None:
    """Notes who saw the cards go that were at those positions of the source. No target means the melds."""
    variant, state, actor = play.variant, play.state, play.actor
    is_new = not source.zone.is_open and min(positions) < unseen(variant, before, actor, source)
    if is_new and (target is None or may_look(variant, state, actor, target)):
        play.revealed = True
    if play.trial:
        return
    cards = tuple([before.cards(source)[index] for index in positions])
    if target is None or target.zone.is_open:
        onlookers: Iterable[Onlookers] = repeat(None)
    elif source.zone.is_glimpsed or target.zone.is_glimpsed:
        arrivals = range(len(state.cards(target)))[-len(cards) :]
        both = zip(_onlookers(play, before, source, positions), _onlookers(play, state, target, arrivals), strict=True)
        onlookers = (None if then is None or now is None else then | now for then, now in both)
    else:
        onlookers = repeat(witnesses(play, source, target))
    _tell(
        play,
        zone_name(play.state, source),
        zone_name(play.state, target) if target else TABLE,
        cards,
        onlookers,
        is_random,
    )


def witness_the_deal(play: Play, pile: Pile) -> None:
    """Notes who saw a pile being dealt."""
    cards = play.state.cards(pile)
    onlookers = _onlookers(play, play.state, pile, range(len(cards)))
    _tell(play, ZoneName(STOCK), zone_name(play.state, pile), cards, onlookers, is_random=False)


def _onlookers(play: Play, state: State, pile: Pile, positions: Iterable[int]) -> list[Onlookers]:
    hidden = {name: unseen(play.variant, state, seat, pile) for seat, name in enumerate(state.match.players)}
    from_all = unseen(play.variant, state, PUBLIC, pile)
    return [
        None if position >= from_all else frozenset(name for name in hidden if position >= hidden[name])
        for position in positions
    ]


def _tell(
    play: Play, source: ZoneName, target: ZoneName, cards: Cards, onlookers: Iterable[Onlookers], is_random: bool
) -> None:
    for seen_by, run in groupby(zip(cards, onlookers, strict=False), key=itemgetter(1)):
        play.events.append(CardsMoved(source, target, tuple([card for card, _ in run]), seen_by, is_random))
