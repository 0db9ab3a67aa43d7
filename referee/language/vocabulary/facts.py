"""The built-in names: facts about the game, most of them from the point of view of `player`."""

from enum import IntEnum, auto
from typing import Any, NamedTuple

from referee.cards.pack import UNKNOWN, Cards, UnknownCard
from referee.engine.listing.lookahead import can_go_out
from referee.engine.model.scope import PUBLIC, REFEREE, Code, Scope, may_know_points
from referee.engine.model.zones import DISCARD
from referee.language.vocabulary.of_melds import laid_cards
from referee.language.vocabulary.sorts import (
    CARD,
    CARDS,
    ENDING,
    FLAG,
    GOAL,
    MELDS,
    NUMBER,
    PLAYER,
    PLAYERS,
    STAGE,
    Sort,
)
from referee.melds.goals import ANY_MELDS


class Known(IntEnum):
    """From when a name has a value that is worth reading."""

    AT_THE_DEAL = auto()
    IN_PLAY = auto()
    AT_THE_END_OF_THE_DEAL = auto()
    AT_THE_END_OF_THE_MATCH = auto()


class BuiltInName(NamedTuple):
    sort: Sort
    known: Known
    is_personal: bool
    """Whether it differs from player to player."""
    run: Code


def _known(figure: int | None) -> int:
    if figure is None:
        raise UnknownCard
    return figure


def _others(scope: Scope, same_side: bool) -> tuple[int, ...]:
    state, player, sides = scope.state, scope.player, scope.variant.sides
    absent, own = () if state.match.over else state.deal.idle, state.side(player, sides)
    ring = (seat for seat in state.round_from(player) if seat != player and seat not in absent)
    return tuple(seat for seat in ring if (state.side(seat, sides) == own) == same_side)


def _this_turn(scope: Scope, value: Any, otherwise: Any) -> Any:
    return value if scope.player == scope.state.turn.seat else otherwise


def _private(scope: Scope, cards: Cards) -> Cards:
    return cards if scope.sees_hand() else (UNKNOWN,) * len(cards)


def _first_card(scope: Scope) -> str | None:
    cards = scope.state.deal.first_cards
    return (cards[scope.player] if scope.sees_hand() else UNKNOWN) if cards else None


def _side_melds(scope: Scope) -> tuple[Any, ...]:
    side = scope.state.side_of(scope.player, scope.variant.sides)
    return tuple([meld for meld in scope.state.table if meld.owner in side])


def _taken(scope: Scope) -> Cards:
    cards: Cards = _this_turn(scope, scope.state.turn.taken, ())
    return cards if scope.variant.zones[DISCARD].is_open else _private(scope, cards)


def _laid(scope: Scope) -> Cards:
    return tuple(
        card
        for meld in scope.state.table
        for card, placed in zip(laid_cards(scope, meld), meld.placed, strict=True)
        if placed.scorer == scope.player
    )


def _points(scope: Scope) -> int:
    # An effect sees every card that is named, but blind play has no way to leave points unnamed.
    viewer = PUBLIC if scope.effort.is_blind and scope.viewer == REFEREE else scope.viewer
    if not may_know_points(scope.variant, scope.state, viewer, scope.player):
        raise UnknownCard
    return _known(scope.state.points[scope.player])


def _last_points(scope: Scope) -> int:
    match = scope.state.match
    return _known(match.results[-1].points.get(match.players[scope.player], 0)) if match.results else 0


def _common(sort: Sort, known: Known, run: Code) -> BuiltInName:
    return BuiltInName(sort, known, False, run)


def _own(sort: Sort, known: Known, run: Code) -> BuiltInName:
    return BuiltInName(sort, known, True, run)


_DEAL, _PLAY, _END_OF_DEAL, _END_OF_MATCH = Known

FACTS: dict[str, BuiltInName] = {
    "player": _own(PLAYER, _DEAL, lambda s: s.player),
    "players": _common(PLAYERS, _DEAL, lambda s: tuple(s.state.in_match)),
    "playing": _common(PLAYERS, _DEAL, lambda s: tuple(s.state.in_deal)),
    "seats": _common(PLAYERS, _DEAL, lambda s: tuple(range(len(s.state.turns)))),
    "opponents": _own(PLAYERS, _DEAL, lambda s: _others(s, same_side=False)),
    "opponent": _own(
        PLAYER, _DEAL, lambda s: next(iter(_others(s, same_side=False)), (s.player + 1) % len(s.state.turns))
    ),
    "partners": _own(PLAYERS, _DEAL, lambda s: _others(s, same_side=True)),
    "side": _own(PLAYERS, _DEAL, lambda s: (s.player, *_others(s, same_side=True))),
    "captain": _own(PLAYER, _DEAL, lambda s: min((s.player, *_others(s, same_side=True)))),
    "next": _own(PLAYER, _DEAL, lambda s: s.state.neighbour(s.player, s.state.in_deal)),
    "previous": _own(PLAYER, _DEAL, lambda s: s.state.neighbour(s.player, s.state.in_deal, -1)),
    "on_turn": _common(PLAYER, _PLAY, lambda s: s.state.turn.seat),
    "dealer": _common(PLAYER, _DEAL, lambda s: s.state.deal.dealer),
    "starter": _common(PLAYER, _DEAL, lambda s: s.state.deal.starter),
    "discarder": _common(PLAYER, _PLAY, lambda s: s.state.discarders[-1] if s.state.discarders else None),
    "finisher": _common(PLAYER, _END_OF_DEAL, lambda s: s.state.finisher),
    "just_out": _common(PLAYERS, _DEAL, lambda s: tuple(sorted(s.state.match.just_out))),
    "winners": _common(PLAYERS, _END_OF_MATCH, lambda s: s.state.match.winners),
    "table_size": _common(NUMBER, _DEAL, lambda s: len(s.state.turns)),
    "deal_number": _common(NUMBER, _DEAL, lambda s: max(s.state.deal.number, 1)),
    "turns": _own(NUMBER, _PLAY, lambda s: s.state.turns[s.player]),
    "turns_played": _common(NUMBER, _PLAY, lambda s: sum(s.state.turns)),
    "timeouts": _own(NUMBER, _PLAY, lambda s: s.state.match.timeouts[s.player]),
    "timed_out": _own(FLAG, _PLAY, lambda s: _this_turn(s, s.state.turn.timed_out, False)),
    "reshuffles": _common(NUMBER, _PLAY, lambda s: s.state.reshuffles),
    "stage": _common(STAGE, _PLAY, lambda s: s.state.turn.stage),
    "ending": _common(ENDING, _END_OF_DEAL, lambda s: s.state.ending),
    "points": _own(NUMBER, _PLAY, _points),
    "total": _own(NUMBER, _DEAL, lambda s: _known(s.state.match.totals[s.player])),
    "last_points": _own(NUMBER, _DEAL, _last_points),
    "adjusted": _own(
        NUMBER, _DEAL, lambda s: sum(each.points for each in s.state.match.adjustments if each.seat == s.player)
    ),
    "opened": _own(FLAG, _PLAY, lambda s: s.player in s.state.opened),
    "opened_before": _own(FLAG, _PLAY, lambda s: s.player in s.state.turn.opened_before),
    "contract": _own(GOAL, _DEAL, lambda s: s.variant.opening.goal(s) if s.variant.opening else ANY_MELDS),
    "table": _common(MELDS, _PLAY, lambda s: s.state.table),
    "melds": _own(MELDS, _PLAY, lambda s: tuple(meld for meld in s.state.table if meld.owner == s.player)),
    "side_melds": _own(MELDS, _PLAY, _side_melds),
    "laid": _own(CARDS, _PLAY, _laid),
    "played": _own(CARDS, _PLAY, lambda s: _this_turn(s, s.state.turn.played, ())),
    "just_played": _common(CARDS, _PLAY, lambda s: s.state.just_played),
    "melds_laid": _own(NUMBER, _PLAY, lambda s: _this_turn(s, s.state.turn.melds_laid, 0)),
    "drawn": _own(CARDS, _PLAY, lambda s: _private(s, _this_turn(s, s.state.turn.drawn, ()))),
    "taken": _own(CARDS, _PLAY, _taken),
    "upcard": _common(CARD, _DEAL, lambda s: s.state.deal.upcard),
    "indicator": _common(CARD, _DEAL, lambda s: s.state.deal.indicator),
    "cut_card": _own(CARD, _DEAL, lambda s: s.state.deal.cuts[s.player] if s.state.deal.cuts else None),
    "first_card": _own(CARD, _DEAL, _first_card),
    "can_go_out": _own(FLAG, _PLAY, can_go_out),
}
