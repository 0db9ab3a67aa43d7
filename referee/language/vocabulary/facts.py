"""The built-in names: facts about the game, most of them from the point of view of `player`."""

from typing import Any

from referee.cards.pack import UNKNOWN, Cards, UnknownCard
from referee.engine.lookahead import can_go_out
from referee.engine.rules import Expression
from referee.engine.scope import Scope
from referee.language.vocabulary.functions import laid_cards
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


def _known(figure: int | None) -> int:
    if figure is None:
        raise UnknownCard
    return figure


def _others(scope: Scope, same_side: bool) -> tuple[int, ...]:
    side, player = scope.variant.side, scope.player
    ring = scope.state.round_from(player)
    return tuple(seat for seat in ring if seat != player and (side(seat) == side(player)) == same_side)


def _this_turn(scope: Scope, value: Any, otherwise: Any) -> Any:
    return value if scope.player == scope.state.turn.seat else otherwise


def _private(scope: Scope, cards: Cards) -> Cards:
    return cards if scope.sees_hand() else (UNKNOWN,) * len(cards)


def _first_card(scope: Scope) -> str | None:
    cards = scope.state.deal.first_cards
    return (cards[scope.player] if scope.sees_hand() else UNKNOWN) if cards else None


def _side_melds(scope: Scope) -> tuple[Any, ...]:
    side = scope.variant.side
    return tuple(
        meld for meld in scope.state.table if meld.owner is not None and side(meld.owner) == side(scope.player)
    )


def _laid(scope: Scope) -> Cards:
    return tuple(
        card
        for meld in scope.state.table
        for card, placed in zip(laid_cards(scope, meld), meld.placed, strict=True)
        if placed.scorer == scope.player
    )


FACTS: dict[str, tuple[Sort, Expression]] = {
    "player": (PLAYER, lambda s: s.player),
    "players": (PLAYERS, lambda s: tuple(s.state.in_match)),
    "playing": (PLAYERS, lambda s: tuple(s.state.in_deal)),
    "seats": (PLAYERS, lambda s: tuple(range(len(s.state.turns)))),
    "opponents": (PLAYERS, lambda s: _others(s, same_side=False)),
    "opponent": (PLAYER, lambda s: next(iter(_others(s, same_side=False)), (s.player + 1) % len(s.state.turns))),
    "partners": (PLAYERS, lambda s: _others(s, same_side=True)),
    "side": (PLAYERS, lambda s: (s.player, *_others(s, same_side=True))),
    "next": (PLAYER, lambda s: s.state.neighbour(s.player, s.state.in_deal)),
    "previous": (PLAYER, lambda s: s.state.neighbour(s.player, s.state.in_deal, -1)),
    "on_turn": (PLAYER, lambda s: s.state.turn.seat),
    "dealer": (PLAYER, lambda s: s.state.deal.dealer),
    "starter": (PLAYER, lambda s: s.state.deal.starter),
    "discarder": (PLAYER, lambda s: s.state.discarders[-1] if s.state.discarders else None),
    "finisher": (PLAYER, lambda s: s.state.finisher),
    "just_out": (PLAYERS, lambda s: tuple(sorted(s.state.match.just_out))),
    "winners": (PLAYERS, lambda s: s.state.match.winners),
    "table_size": (NUMBER, lambda s: len(s.state.turns)),
    "deal_number": (NUMBER, lambda s: max(s.state.deal.number, 1)),
    "turns": (NUMBER, lambda s: s.state.turns[s.player]),
    "turns_played": (NUMBER, lambda s: sum(s.state.turns)),
    "timeouts": (NUMBER, lambda s: s.state.match.timeouts[s.player]),
    "timed_out": (FLAG, lambda s: _this_turn(s, s.state.turn.timed_out, False)),
    "reshuffles": (NUMBER, lambda s: s.state.reshuffles),
    "stage": (STAGE, lambda s: s.state.turn.stage),
    "ending": (ENDING, lambda s: s.state.ending),
    "points": (NUMBER, lambda s: _known(s.state.points[s.player])),
    "total": (NUMBER, lambda s: _known(s.state.match.totals[s.player])),
    "adjusted": (NUMBER, lambda s: sum(each.points for each in s.state.match.adjustments if each.seat == s.player)),
    "opened": (FLAG, lambda s: s.player in s.state.opened),
    "opened_before": (FLAG, lambda s: s.player in s.state.turn.opened_before),
    "contract": (GOAL, lambda s: s.variant.opening.goal(s) if s.variant.opening else ANY_MELDS),
    "table": (MELDS, lambda s: s.state.table),
    "melds": (MELDS, lambda s: tuple(meld for meld in s.state.table if meld.owner == s.player)),
    "side_melds": (MELDS, _side_melds),
    "laid": (CARDS, _laid),
    "played": (CARDS, lambda s: _this_turn(s, s.state.turn.played, ())),
    "just_played": (CARDS, lambda s: s.state.just_played),
    "melds_laid": (NUMBER, lambda s: _this_turn(s, s.state.turn.melds_laid, 0)),
    "drawn": (CARDS, lambda s: _private(s, _this_turn(s, s.state.turn.drawn, ()))),
    "taken": (CARDS, lambda s: _this_turn(s, s.state.turn.taken, ())),
    "upcard": (CARD, lambda s: s.state.deal.upcard),
    "indicator": (CARD, lambda s: s.state.deal.indicator),
    "first_card": (CARD, _first_card),
    "can_go_out": (FLAG, can_go_out),
}
