"""Holds each stored entry of the deal in play against what this referee would make of the same move."""

from collections.abc import Callable
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from referee.engine.deals.dealing import start_deal
from referee.engine.model.events import DealEnded, MatchEnded, Ruled
from referee.engine.model.results import Refusal
from referee.engine.model.state import State
from referee.engine.model.variant import Variant
from referee.errors import RefereeError, listing
from referee.game.log import LogEntry
from referee.game.redoing import redo

_COMPARED: dict[str, Callable[[State], Any]] = {
    "the hands and piles": lambda state: state.piles,
    "the melds": lambda state: state.table,
    "the wilds": lambda state: state.deal.meanings.wilds,
    "who is to play": lambda state: (state.turn.seat, state.turn.stage, state.to_act, state.in_deal),
    "who has opened": lambda state: state.opened,
    "the score": lambda state: (state.points, state.match.totals),
    "the variables": lambda state: state.variables,
    "the end of the deal": lambda state: state.ending,
}


class Divergence(Struct, frozen=True):
    """A logged move that this referee would play out differently. It names no card, as every seat is told of it."""

    sequence: int
    parts: tuple[str, ...]

    def __str__(self) -> str:
        return (
            f"Move {self.sequence} no longer comes out as it was logged: "
            f"this referee would change {listing(self.parts, 'and')}."
        )

    def is_settled_by(self, latest: LogEntry) -> bool:
        """Whether the director has upheld the move, undone it, or put an end to its deal."""
        for event in (event for entry in latest.since(latest.sequence) for event in entry.events):
            if isinstance(event, DealEnded | MatchEnded):
                return True
            if isinstance(event, Ruled):
                kind, kept = event.ruling.kind, event.ruling.amount
                if kind == "uphold" or (kind == "undo" and kept < self.sequence):
                    return True
        return False


def review(variant: Variant, entry: LogEntry, seat: int | None, text: str) -> LogEntry | Divergence:
    """Gives the entry if the move or deal still comes to it, or if the move can no longer be made and just stands."""
    before, logged = entry.earlier, entry.state
    assert before
    try:
        again = (
            start_deal(variant, before.state, entry.dealt.setup) if entry.dealt else redo(variant, before, seat, text)
        )
    except RefereeError:
        return Divergence(entry.sequence, ("the whole move, on which its rules break down",))
    if isinstance(again, Refusal):
        return entry
    if parts := tuple(name for name, part in _COMPARED.items() if part(again.state) != part(logged)):
        return Divergence(entry.sequence, parts)
    # These hold compiled rules, or what a card was worth in its meld, which the stored form can only approach.
    deal = replace(logged.deal, meanings=again.state.deal.meanings)
    return replace(entry, state=replace(logged, deal=deal, owed=again.state.owed, variables=again.state.variables))
