"""A game's clocks as a value. Every time here is service time."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from referee.engine.model.rulings import Ruling
from referee.game.live import Game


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


class Timers(Struct, frozen=True):
    limits: TimeLimits
    banks: tuple[float, ...]
    since: float = 0
    running: tuple[Period, ...] = ()
    left: Mapping[Period, float] = {}
    paused: bool = False

    @classmethod
    def unstarted(cls, limits: TimeLimits, seats: int) -> Timers:
        return cls(limits, (limits.bank or 0,) * seats)

    @property
    def deadlines(self) -> dict[int, float]:
        """When each seat whose clock is running will be out of time."""
        return {
            period.seat: self.since + self.left[period] + (self.banks[period.seat] if self._has_bank(period) else 0)
            for period in self.running
            if not self.paused
        }

    def stopped(self, now: float) -> Timers:
        """The clocks stopped, with the time since the last move charged to everyone who was being waited for."""
        spent, left, banks = max(now - self.since, 0), dict(self.left), list(self.banks)
        for period in () if self.paused else self.running:
            if self._has_bank(period):
                banks[period.seat] = max(banks[period.seat] - max(spent - left[period], 0), 0)
            left[period] = max(left[period] - spent, 0)
        return Timers(self.limits, tuple(banks), now, (), left, self.paused)

    def after_move(self, game: Game, now: float) -> Timers:
        if not any(self.limits):
            return self
        stopped = self.stopped(now)
        running = tuple(period for period in _periods(game) if not self._is_untimed(period))
        # A turn's allowance is kept while its clock is not running, as when a move is held for a claim.
        left = {each: rest for each, rest in stopped.left.items() if not each.is_claim and each.id == game.turn_id}
        left |= {period: stopped.left.get(period, self._allowance(period)) for period in running}
        return replace(stopped, running=running, left=left)._with_debts_paid()

    def after_ruling(self, game: Game, now: float) -> Timers:
        """Seconds go into the bank or come out of it. A ruling that is superseded gives them back."""
        ruling, timers = game.rulings[-1], self.after_move(game, now)
        superseded = [(game.rulings[ruling.supersedes - 1], -1)] if ruling.supersedes else []
        for each, sign in [*superseded, (ruling, 1)]:
            if each.kind == "clock":
                timers = timers._credited(game.players.index(each.player), sign * each.amount)
        return replace(timers, paused=_is_paused(game.rulings))._with_debts_paid()

    def _credited(self, seat: int, seconds: float) -> Timers:
        for period in self.running:
            if period.seat == seat and not self._has_bank(period):
                return replace(self, left={**self.left, period: max(self.left[period] + seconds, 0)})
        return replace(
            self, banks=tuple(bank + seconds if each == seat else bank for each, bank in enumerate(self.banks))
        )

    def _with_debts_paid(self) -> Timers:
        """What a ruling takes beyond the bank comes off the player's present or next turn."""
        left, banks = dict(self.left), list(self.banks)
        for period in self.running:
            if self._has_bank(period) and banks[period.seat] < 0:
                left[period], banks[period.seat] = max(left[period] + banks[period.seat], 0), 0
        return replace(self, banks=tuple(banks), left=left)

    def _has_bank(self, period: Period) -> bool:
        return not (period.is_claim and self.limits.claim)

    def _is_untimed(self, period: Period) -> bool:
        return self._has_bank(period) and not self.limits.turn and not self.limits.bank

    def _allowance(self, period: Period) -> float:
        return (self.limits.turn if self._has_bank(period) else self.limits.claim) or 0


def _is_paused(rulings: Sequence[Ruling]) -> bool:
    superseded = {ruling.supersedes for ruling in rulings}
    standing = [ruling.kind for number, ruling in enumerate(rulings, 1) if number not in superseded]
    return [kind for kind in standing if kind in ("pause", "resume")][-1:] == ["pause"]


def _periods(game: Game) -> list[Period]:
    window = game.window_id
    if window is None:
        return [Period(game.players.index(player), False, game.turn_id) for player in game.to_act]
    on_turn = game.view().turn
    return [
        Period(game.players.index(player), player != on_turn, game.turn_id if player == on_turn else window)
        for player in game.to_act
    ]
