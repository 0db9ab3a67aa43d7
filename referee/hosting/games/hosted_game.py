"""A hosted game at one moment. It follows from the log alone, and never changes: an entry gives a new one."""

from __future__ import annotations

from collections.abc import Collection, Mapping
from enum import StrEnum

from msgspec import Struct
from msgspec.structs import replace

from referee.engine.model.events import CardsMoved, ClaimOpened, DealEnded, TableChanged, TurnStarted
from referee.engine.model.moves import CALL_DIRECTOR
from referee.engine.model.variant import Variant
from referee.errors import listing
from referee.game.live import Game, divergence_of, latest_events
from referee.game.outcomes import StoredOutcome
from referee.game.review import Divergence
from referee.game.storing import Stored, latest_outcomes, restore_move, restore_start
from referee.hosting.access import ONLOOKERS, Role, TokenHolder, hashed
from referee.hosting.errors import PhaseError, RoleError, TokenError
from referee.hosting.games.clocks import TimeLimits, Timers
from referee.hosting.games.entries import (
    GameEntry,
    Joined,
    Opened,
    Played,
    RefusalLogged,
    RulingLogged,
    Stalled,
    Stamp,
    TokenReplaced,
    read_refusal,
)
from referee.hosting.games.feed import Feed, MoveRefused, PlayStalled, SeatTaken, SeatTokenReplaced

# The process that made a bot's turn come moves for it at once. Any other does so only if that one has not.
BOT_RESCUE_SECONDS = 2

_CHANGES_THE_POSITION = (CardsMoved, TableChanged, TurnStarted, ClaimOpened, DealEnded)


class Phase(StrEnum):
    WAITING = "waiting"
    PLAYING = "playing"
    OVER = "over"


class HostedGame(Struct, frozen=True):
    opened: Opened
    variant: Variant
    keys: Mapping[str, TokenHolder]
    """By the hash of each token that works now."""
    timers: Timers
    stamp: Stamp
    length: int = 1
    """How many entries the log has."""
    seeds: Mapping[int, str] = {}
    game: Game | None = None
    """None until everyone has joined. It is copied before any move is made in it."""
    feed: Feed = Feed()
    position_since: int = 0
    """The sequence since which nothing has happened but answers to a claim."""
    moved_at: Mapping[int, int] = {}
    refusals: Mapping[int, int] = {}
    """How many moves each seat has had refused in this turn."""
    stalled: bool = False
    calling: frozenset[int] = frozenset()
    """The seats that have called the director since the latest ruling."""
    unsealed: bool = False
    """Set by the host once a sealed game's round has ended, which the game's own log does not show."""

    def __repr__(self) -> str:
        """Without the seed."""
        return f"<HostedGame of {self.variant.name}>"

    @classmethod
    def open(cls, opened: Opened, variant: Variant, stamp: Stamp, stored: Stored | None = None) -> HostedGame:
        keys = {key: TokenHolder(Role(role), seat) for key, role, seat in opened.keys}
        timers = Timers.unstarted(TimeLimits(*opened.clocks), len(opened.players))
        return cls(opened, variant, keys, timers, stamp)._started_if_full(stored)

    @property
    def players(self) -> tuple[str, ...]:
        return tuple(self.opened.players)

    @property
    def phase(self) -> Phase:
        return Phase.WAITING if self.game is None else Phase.OVER if self.game.over else Phase.PLAYING

    @property
    def is_revealed(self) -> bool:
        """Whether everyone may have the seed and the record."""
        return self.phase is Phase.OVER and (self.unsealed or not self.opened.sealed)

    @property
    def sequence(self) -> int:
        return self.game.sequence if self.game else 0

    @property
    def window(self) -> int:
        """The id of the open claim window, or 0."""
        return 0 if self.game is None or self.game.window_id is None else self.game.window_id + 1

    @property
    def divergence(self) -> Divergence | None:
        return divergence_of(self.game) if self.game else None

    @property
    def must_stall(self) -> bool:
        """Whether the game has been found to need its director, and the log has yet to stop its clocks."""
        return self.divergence is not None and not self.stalled

    @property
    def invited(self) -> list[int]:
        """The seats that are not yet taken."""
        return sorted(seat for role, seat in self.keys.values() if role is Role.INVITATION and seat is not None)

    @property
    def callers(self) -> list[str]:
        return [self.players[seat] for seat in sorted(self.calling)]

    @property
    def player_seeds(self) -> tuple[str, ...]:
        return tuple(self.seeds.get(seat, "") for seat in range(len(self.players)))

    @property
    def bot_to_act(self) -> int | None:
        if self.game is None or self.stalled or not self.opened.bots:
            return None
        return next((seat for seat in map(self.players.index, self.game.to_act) if seat in self.opened.bots), None)

    @property
    def due(self) -> float | None:
        """The service time at which the referee must act, if nobody else has."""
        if not self.opened.bots and not self.timers.running:
            return None
        rescue = [] if self.bot_to_act is None else [self.stamp.service_time + BOT_RESCUE_SECONDS]
        return min([*rescue, *self.timers.deadlines.values()], default=None)

    def admit(self, token: str, roles: Collection[Role] = ONLOOKERS) -> TokenHolder:
        holder = self.keys.get(hashed(token))
        if holder is None:
            raise TokenError("The token is not one of this game's. It may have been replaced or used up.")
        if holder.role not in roles:
            raise RoleError(f"This call needs a {listing(roles)} token, and was sent the {holder.role} token.")
        return holder

    def seat_of(self, token: str, role: Role = Role.SEAT) -> int:
        seat = self.admit(token, [role]).seat
        assert seat is not None
        return seat

    def player(self, holder: TokenHolder) -> str:
        assert holder.seat is not None
        return self.players[holder.seat]

    def started_game(self) -> Game:
        if self.game is None:
            names = listing((self.players[seat] for seat in self.invited), "and")
            raise PhaseError(f"The game has not started: it is waiting for {names} to join.")
        return self.game

    def fresh_from(self, seat: int) -> int:
        """The earliest sequence at which the seat saw the position that it faces now."""
        return max(self.position_since, self.moved_at.get(seat, 0))

    def after(self, entry: GameEntry, stamp: Stamp, outcome: Game | Stored | None = None) -> HostedGame:
        """`outcome` is the game that a move or ruling has just given, or what the store holds of the entry."""
        hosted = replace(self, length=self.length + 1, stamp=stamp)
        match entry:
            case Played():
                step = hosted._called if entry.log == CALL_DIRECTOR.notation else hosted._moved
                return step(entry.seat, self._game_after(entry.seat, entry.log, outcome))
            case RulingLogged(log):
                return hosted._ruled(self._game_after(None, log, outcome))
            case RefusalLogged(seat):
                notice = MoveRefused(self.players[seat], entry.notation, read_refusal(entry.refusal))
                refusals = {**self.refusals, seat: self.refusals.get(seat, 0) + 1}
                return replace(hosted, feed=self.feed.with_notice(notice, stamp.time), refusals=refusals)
            case Joined(seat):
                keys = self._rekeyed(TokenHolder(Role.INVITATION, seat), TokenHolder(Role.SEAT, seat), entry.key)
                feed = self.feed.with_notice(SeatTaken(self.players[seat]), stamp.time)
                hosted = replace(hosted, keys=keys, feed=feed, seeds={**self.seeds, seat: entry.seed})
                return hosted._started_if_full(outcome if isinstance(outcome, Stored) else None)
            case TokenReplaced(role, owner):
                holder, feed = TokenHolder(Role(role), owner), self.feed
                if owner is not None:
                    feed = feed.with_notice(SeatTokenReplaced(self.players[owner]), stamp.time)
                return replace(hosted, keys=self._rekeyed(holder, holder, entry.key), feed=feed)
            case Stalled(seat):
                feed = self.feed.with_notice(PlayStalled(self.players[seat]), stamp.time)
                return replace(hosted, feed=feed, timers=self.timers.stopped(stamp.service_time), stalled=True)
            case Opened():
                raise ValueError("A game is opened only once.")

    def _rekeyed(self, old: TokenHolder, new: TokenHolder, key: str) -> dict[str, TokenHolder]:
        return {**{other: holder for other, holder in self.keys.items() if holder != old}, key: new}

    def _started_if_full(self, stored: Stored | None) -> HostedGame:
        if self.invited:
            return self
        seed = bytes.fromhex(self.opened.seed)
        if stored:
            game = restore_start(self.variant, self.players, seed, self.player_seeds, self.opened.deals, stored)
        else:
            game = Game(self.variant, self.players, seed=seed, player_seeds=self.player_seeds, deals=self.opened.deals)
        feed = self.feed.with_move(0, len(latest_events(game)), self.stamp.time)
        return replace(self, game=game, feed=feed, timers=self.timers.after_move(game, self.stamp.service_time))

    def _game_after(self, seat: int | None, log: str, outcome: Game | Stored | None) -> Game:
        assert outcome
        return restore_move(self.started_game(), seat, log, outcome) if isinstance(outcome, Stored) else outcome

    def outcomes_since(self, before: HostedGame | None) -> list[StoredOutcome]:
        """What the entry that made this game out of `before` brought about in the game."""
        return latest_outcomes(self.game) if self.game and self.game is not (before and before.game) else []

    def _called(self, seat: int, game: Game) -> HostedGame:
        """The game after a player calls the director.

        A call makes no move stale, and the clocks run on until the director stops them.
        """
        feed = self.feed.with_move(game.sequence, len(latest_events(game)), self.stamp.time)
        return replace(self, game=game, feed=feed, calling=self.calling | {seat})

    def _ruled(self, game: Game) -> HostedGame:
        events = latest_events(game)
        return replace(
            self,
            game=game,
            feed=self.feed.with_move(game.sequence, len(events), self.stamp.time),
            timers=self.timers.after_ruling(game, self.stamp.service_time),
            # A ruling that brings about nothing more leaves the cards as they were.
            position_since=game.sequence if len(events) > 1 else self.position_since,
            refusals=self.refusals if game.turn_id == self.started_game().turn_id else {},
            stalled=False,
            calling=frozenset(),
        )

    def _moved(self, seat: int, game: Game) -> HostedGame:
        before, events = self.started_game(), latest_events(game)
        is_answer = before.window_id is not None and not any(isinstance(e, _CHANGES_THE_POSITION) for e in events)
        return replace(
            self,
            game=game,
            feed=self.feed.with_move(game.sequence, len(events), self.stamp.time),
            timers=self.timers.after_move(game, self.stamp.service_time),
            position_since=self.position_since if is_answer else game.sequence,
            moved_at={**self.moved_at, seat: game.sequence},
            refusals=self.refusals if game.turn_id == before.turn_id else {},
            stalled=False,
        )
