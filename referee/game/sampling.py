"""Deals afresh whatever one player cannot know, for a bot that searches."""

import random
from collections import Counter
from collections.abc import Mapping

from msgspec.structs import replace

from referee.cards.pack import UNKNOWN, Card, without
from referee.engine.deals.meanings import work_out_meanings
from referee.engine.judging.judge import within_budget
from referee.engine.listing.lookahead import can_end_the_turn
from referee.engine.model.events import CardsMoved, Event, Revealed, Ruled, Shuffled, ZoneName
from referee.engine.model.scope import Effort, Scope, unseen
from referee.engine.model.state import State
from referee.engine.model.variant import Variant
from referee.engine.model.zones import HAND, Pile
from referee.game.log import LogEntry

_MOST_TRIES = 100


def dealt_afresh(variant: Variant, log: LogEntry, seat: int, chance: random.Random) -> State:
    """A player who is in mid-turn had a way to end it, so a deal that leaves them none is tried again."""
    state, turn = _dealt_once(variant, log, seat, chance), log.state.turn
    is_another_in_mid_turn = turn.seat != seat and turn.steps and not state.ending
    for _ in range(_MOST_TRIES if is_another_in_mid_turn else 0):
        with within_budget(variant):
            if can_end_the_turn(Scope(variant, state, turn.seat, Effort(), turn.seat)):
                break
        state = _dealt_once(variant, log, seat, chance)
    return state


def _dealt_once(variant: Variant, log: LogEntry, seat: int, chance: random.Random) -> State:
    state = log.state
    memory, piles = _Memory(variant, log, seat, chance), list(state.piles)
    hidden = {pile: depth for pile in memory.piles.values() if (depth := unseen(variant, state, seat, pile))}
    # Which cards are out of sight is no secret. They are sorted, so that nothing is left of where each lay.
    pool = Counter(sorted(card for pile, depth in hidden.items() for card in state.cards(pile)[:depth]))
    recalled = {pile: [_taken(pool, card) for card in memory.of(pile, depth)] for pile, depth in hidden.items()}
    rest = list(pool.elements())
    chance.shuffle(rest)
    for pile, cards in recalled.items():
        dealt = (rest.pop() if card == UNKNOWN else card for card in cards)
        piles[state.slot(pile)] = (*dealt, *state.cards(pile)[len(cards) :])
    return _without_traces(variant, replace(state, piles=tuple(piles)), seat, set(hidden))


def _taken(pool: Counter[Card], card: Card) -> Card:
    if pool[card] < 1:
        return UNKNOWN
    pool[card] -= 1
    return card


def _without_traces(variant: Variant, state: State, seat: int, hidden: set[Pile]) -> State:
    """The other places in a state that name a hidden card."""
    hands = [variant.pile(HAND, each) for each in range(len(state.turns))]
    first_cards = (
        next(iter(state.cards(hand)), None) if hand in hidden and card else card
        for hand, card in zip(hands, state.deal.first_cards, strict=False)
    )
    state = replace(state, deal=replace(state.deal, first_cards=tuple(first_cards), restocks=(), picks=(), shown=()))
    if hands[state.turn.seat] in hidden:
        turn, hand = state.turn, state.cards(hands[state.turn.seat])
        blind = len(turn.drawn) - len(turn.taken)
        drawn = (*turn.taken, *hand[len(hand) - blind :]) if blind > 0 else turn.taken
        # A move that is held has not been shown, so one that names cards is left for its player to choose again.
        held = (
            None if state.pending and any(step.cards or step.melds for step in state.pending.steps) else state.pending
        )
        state = replace(state, turn=replace(turn, drawn=drawn), pending=held, owed=())
    if variant.cards.secrets:
        meanings = work_out_meanings(Scope(variant, state, seat, Effort()))
        state = replace(state, deal=replace(state.deal, meanings=meanings))
    return state


class _Memory:
    """Each pile as the player has followed it through the deal. Where they saw nothing move, it guesses."""

    def __init__(self, variant: Variant, log: LogEntry, seat: int, chance: random.Random) -> None:
        self._chance, self._player = chance, log.state.match.players[seat]
        players, later = log.state.match.players, []
        self.piles = {
            ZoneName(zone, None if pile.zone.is_common else players[pile.seat]): pile
            for zone, piles in variant.piles.items()
            for pile in piles[: len(players)]
        }
        while log.earlier and log.earlier.state.deal.number and not log.dealt and not _undoes(log):
            later.append(log)
            log = log.earlier
        start = Scope(variant, log.state, seat, Effort(), seat)
        self._cards = {pile: list(start.cards(pile)) for pile in self.piles.values()}
        for entry in reversed(later):
            for index, event in enumerate(entry.events):
                if not isinstance(event, Revealed):
                    self._follow(event)
                elif event.seen_by is None or self._player in event.seen_by:
                    self._note_shown(event, self._piles_before(entry, index))

    def of(self, pile: Pile, depth: int) -> list[Card]:
        return [*self._cards[pile], *[UNKNOWN] * depth][:depth]

    def _follow(self, event: Event) -> None:
        match event:
            case CardsMoved(source, target, cards, seen_by):
                is_seen = seen_by is None or self._player in seen_by
                moved = [self._take(source, card if is_seen else UNKNOWN) for card in cards]
                self._at(target).extend(moved)
            case Shuffled(zone):
                self._chance.shuffle(self._at(zone))

    def _note_shown(self, shown: Revealed, piles: Mapping[ZoneName, list[Card]]) -> None:
        """The event does not say where the cards lay. They are followed only if one hand or one pile's top fits."""
        cards, count = Counter(shown.cards), len(shown.cards)
        places = [
            name for name, pile in piles.items() if cards <= Counter(pile if name.zone == HAND else pile[-count:])
        ]
        own = ZoneName(HAND, shown.player)
        if own in places:
            places = [own]
        if len(places) != 1:
            return
        (place,) = places
        recalled = self._at(place)
        if place.zone != HAND:
            recalled[-count:] = piles[place][-count:]
            return
        for card in (cards - Counter(recalled)).elements():
            if UNKNOWN in recalled:
                recalled[recalled.index(UNKNOWN)] = card

    def _piles_before(self, entry: LogEntry, index: int) -> dict[ZoneName, list[Card]]:
        """As they really were when one of its events came. The order of a pile that it has shuffled is left unknown."""
        assert entry.earlier
        piles = {name: list(entry.earlier.state.cards(pile)) for name, pile in self.piles.items()}
        for event in entry.events[:index]:
            if isinstance(event, Shuffled):
                piles[event.zone] = []
            elif isinstance(event, CardsMoved):
                piles[event.source] = list(without(piles.get(event.source, ()), event.cards))
                piles.setdefault(event.target, []).extend(event.cards)
        return {name: piles[name] for name in self.piles}

    def _at(self, zone: ZoneName) -> list[Card]:
        """The melds are no pile, and are always in view."""
        return self._cards[self.piles[zone]] if zone in self.piles else []

    def _take(self, source: ZoneName, card: Card) -> Card:
        cards = self._at(source)
        if not cards:
            return card
        if card == UNKNOWN:
            return cards.pop(self._chance.randrange(len(cards)) if source.zone == HAND else -1)
        like = card if card in cards else UNKNOWN if UNKNOWN in cards else cards[-1]
        del cards[len(cards) - 1 - cards[::-1].index(like)]
        return card


def _undoes(entry: LogEntry) -> bool:
    return any(isinstance(event, Ruled) and event.ruling.kind == "undo" for event in entry.events)
