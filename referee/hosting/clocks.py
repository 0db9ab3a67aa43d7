"""A game's clocks as a value. Every time here is service time."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from referee.records.game import Game


class TimeLimits(NamedTuple):
    """In seconds."""

    turn: float | None = None
    claim: float | None = None
    bank: float | None = None


class Period(NamedTuple):
    """A turn or a claim window, in which a player has one allowance however many moves it takes."""

    seat: int
    is_claim: bool
    id: int


@dataclass(frozen=True, slots=True)
class Timers:
    limits: TimeLimits
    banks: tuple[float, ...]
    since: float = 0
    running: tuple[Period, ...] = ()
    left: Mapping[Period, float] = field(default_factory=dict)

    @classmethod
    def unstarted(cls, limits: TimeLimits, seats: int) -> Timers:
        return cls(limits, (limits.bank or 0,) * seats)

    @property
    def deadlines(self) -> dict[int, float]:
        """By seat, for those whose clocks are running."""
        return {
            period.seat: self.since + self.left[period] + (self.banks[period.seat] if self._has_bank(period) else 0)
            for period in self.running
        }

    def stopped(self, now: float) -> Timers:
        """With the time since the last move charged to everyone who was being waited for."""
        spent, left, banks = max(now - self.since, 0), dict(self.left), list(self.banks)
        for period in self.running:
            if self._has_bank(period):
                banks[period.seat] = max(banks[period.seat] - max(spent - left[period], 0), 0)
            left[period] = max(left[period] - spent, 0)
        return Timers(self.limits, tuple(banks), now, (), left)

    def after_move(self, game: Game, now: float) -> Timers:
        if not any(self.limits):
            return self
        stopped = self.stopped(now)
        running = tuple(period for period in _periods(game) if not self._is_untimed(period))
        # A turn's allowance is kept while its clock is not running, as when a move is held for a claim.
        left = {each: rest for each, rest in stopped.left.items() if not each.is_claim and each.id == game.turn_id}
        left |= {period: stopped.left.get(period, self._allowance(period)) for period in running}
        return Timers(self.limits, stopped.banks, now, running, left)

    def _has_bank(self, period: Period) -> bool:
        return not (period.is_claim and self.limits.claim)

    def _is_untimed(self, period: Period) -> bool:
        return self._has_bank(period) and not self.limits.turn and not self.limits.bank

    def _allowance(self, period: Period) -> float:
        return (self.limits.turn if self._has_bank(period) else self.limits.claim) or 0


def _periods(game: Game) -> list[Period]:
    window = game.window_id
    if window is None:
        return [Period(game.players.index(player), False, game.turn_id) for player in game.to_act]
    on_turn = game.view().turn
    return [
        Period(game.players.index(player), player != on_turn, game.turn_id if player == on_turn else window)
        for player in game.to_act
    ]
