"""A game in play: the latest state, and the log from which it and its record follow."""

from __future__ import annotations

import json
import random
import secrets
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from referee.budget import capped
from referee.cards.pack import Cards
from referee.cards.shuffle import combined
from referee.documents.text import tidy_value
from referee.engine import views
from referee.engine.deals.matches import blank_match, new_match
from referee.engine.deals.pack_size import pack_counts
from referee.engine.deals.shuffling import check_every_deal
from referee.engine.directing import timeouts
from referee.engine.directing.live_moves import Accepted, judge_live, made
from referee.engine.directing.logged_moves import play_logged
from referee.engine.judging.enforcing import refuse
from referee.engine.judging.interludes import facing
from referee.engine.judging.judge import within_budget
from referee.engine.judging.play import Play
from referee.engine.listing.move_lists import MoveList, legal_moves
from referee.engine.model.events import DealEnded, Event, Penalised, Ruled, TurnStarted
from referee.engine.model.moves import CALL_DIRECTOR, Move
from referee.engine.model.results import Irregularity, Refusal
from referee.engine.model.rulings import Ruling, check_ruling
from referee.engine.model.scope import STEPS_PER_CALL, Effort, Scope
from referee.engine.model.state import State
from referee.engine.model.variant import Variant
from referee.engine.notation import read_groups, read_move, within_limit
from referee.errors import RecordError, RulingError, SetupError, VariantError, listing, quoted
from referee.game.dealer import Dealer, read_stacked
from referee.game.log import LogEntry
from referee.game.outcomes import read_whole_log, write_whole_log
from referee.game.redoing import carry_out, redo
from referee.game.review import Divergence
from referee.game.sampling import dealt_afresh
from referee.melds.prospects import Prospect, prospect
from referee.records.reading import FIRST_FORMAT, FORMAT, seed_bytes
from referee.records.ruling_entries import write_ruling
from referee.records.writing import write_record

MOST_DEFAULT_MOVES = 1_000


class MoveResult(Struct, frozen=True):
    """`move` is the move as the referee read it. A `held` one happens once a claim is decided."""

    refusal: Refusal | None
    move: Move | None = None
    held: bool = False
    irregularities: tuple[Irregularity, ...] = ()
    log: str = ""
    """What `Game.redo` takes to do exactly the same again."""
    seen: Mapping[str, Cards] = {}
    """For a director's undo: the cards that each player has seen, and that are now hidden again."""

    @property
    def accepted(self) -> bool:
        return self.refusal is None


class Game:
    """A match under live rules. Each deal is dealt as soon as the one before it is over.

    With no `seed` the shuffles cannot be predicted. `deals` stacks the first deals, each in the
    keys of a record; whatever they leave out comes from the shuffle.
    """

    _divergence: Divergence | None = None
    """Set when a stored game is loaded, if it must wait for its director."""
    _last_in_format_1: int | None = None
    """The latest move that was logged in that format. If it ended the match, the hash that it gave must stand."""
    _is_sample = False
    _hashed: tuple[LogEntry | None, str] = None, ""

    def __init__(
        self,
        variant: Variant,
        players: Sequence[str],
        *,
        seed: str | int | bytes | None = None,
        player_seeds: Sequence[str] = (),
        deals: Iterable[Mapping[str, Any]] = (),
    ) -> None:
        if isinstance(players, str):
            raise SetupError("The players are a list of names, not one text.")
        self.variant = variant
        self.players = tuple(" ".join(tidy_value(name).split()) for name in players)
        key = secrets.token_bytes(32) if seed is None else seed if isinstance(seed, bytes) else seed_bytes(str(seed))
        if len(key) != 32:
            raise SetupError(f"A seed given as bytes has 32 of them, not {len(key)}.")
        seeds = tuple(map(tidy_value, player_seeds))
        state = new_match(variant, self.players, combined(key, seeds))
        self._dealer = Dealer(key, seeds, read_stacked(variant, self.players, deals))
        if variant.deal.has_schedule or variant.opening or self._dealer.stacked:
            check_every_deal(variant, state)  # Otherwise the first deal shows whatever any could.
        self._dealer.try_later_deals(variant, state)
        seated = LogEntry(0, blank_match(variant, self.players, state.match.seed)).followed_by(0, state, ())
        self._advance(self._dealer.deal_on(variant, seated))

    @classmethod
    def _from_log(cls, variant: Variant, dealer: Dealer, log: LogEntry) -> Game:
        game = object.__new__(cls)
        game.variant, game.players, game._dealer = variant, log.state.match.players, dealer
        game._advance(log)
        return game

    def __repr__(self) -> str:
        return f"<Game of {self.variant.name}, move {self.sequence}>"

    def copy(self) -> Game:
        """An independent game from this point, made in constant time."""
        twin = object.__new__(Game)
        twin.__dict__ = self.__dict__.copy()
        return twin

    def __deepcopy__(self, memo: dict[int, Any]) -> Game:
        return self.copy()

    def __getstate__(self) -> dict[str, Any]:
        """The log goes in its stored form, since its states hold compiled rules."""
        kept = {name: value for name, value in self.__dict__.items() if name not in ("_state", "_hashed")}
        return kept | {"_log": write_whole_log(self._log)}

    def __setstate__(self, state: dict[str, Any]) -> None:
        self.__dict__ = state
        self._advance(read_whole_log(self.variant, self._dealer, self.players, state["_log"]))

    def sample(self, player: str, seed: str | int) -> Game:
        """A game that looks the same to the player, in which all that they cannot know has been dealt afresh.

        Later shuffles come from `seed` too. It has no past: no events so far, and no record.
        """
        if not isinstance(seed, str | int):
            raise SetupError(f"A sample's seed is a text or a whole number, not {type(seed).__name__}.")
        dealer = Dealer(seed_bytes(f"sample {seed}"), (), ())
        state = dealt_afresh(self.variant, self._log, self._seat(player), random.Random(dealer.seed))
        state = replace(state, match=replace(state.match, seed=dealer.match_key))
        start = LogEntry(0, blank_match(self.variant, self.players, dealer.match_key))
        log = replace(self._log, state=state, events=(), dealt=None, earlier=start)
        game = Game._from_log(self.variant, dealer, log)
        game._is_sample = True
        return game

    @property
    def sequence(self) -> int:
        """How many moves have been accepted."""
        return self._log.sequence

    @property
    def over(self) -> bool:
        return self._state.match.over

    @property
    def to_act(self) -> tuple[str, ...]:
        """The players whose moves the game is waiting for."""
        seats = () if self._divergence else self._state.to_act
        return (self.players[seats[0]],) if len(seats) == 1 else tuple(self.players[seat] for seat in seats)

    @property
    def turn_id(self) -> int:
        """The number of the move with which the present turn began."""
        return self._log.turn_began

    @property
    def window_id(self) -> int | None:
        """The number of the move with which the latest claim window opened, if one is open."""
        return self._log.window_opened if self._state.windows else None

    def view(self, player: str | None = None) -> views.View:
        """What a player sees; with no player, what a spectator sees."""
        view = views.view(self.variant, self._state, None if player is None else self._seat(player))
        return replace(view, to_act=()) if self._divergence else view

    def moves(self, player: str) -> MoveList:
        """Legal moves. The list is bounded, and never empty for a player in `to_act`."""
        seat = self._seat(player)
        return MoveList((), cut=False) if self._divergence else legal_moves(self.variant, self._state, seat)

    def check(self, player: str, move: str | Move) -> MoveResult:
        """Judges a move without making it, and without showing any card that it would turn up."""
        return self._judge(self._seat(player), move)[0]

    def play(self, player: str, move: str | Move) -> MoveResult:
        """Makes a move, unless it is refused. A move that cannot be read raises `NotationError`."""
        seat = self._seat(player)
        result, accepted = self._judge(seat, move)
        if accepted:
            outcome = made(self.variant, self._state, seat, accepted)
            if accepted.is_blind:
                result = replace(result, irregularities=_penalties(outcome.events, player))
            self._commit(outcome.state, outcome.events)
        return result

    def time_out(self, player: str, attempted: bool = False) -> MoveResult:
        """Applies the variant's policy to a player who is out of time, and then its default moves.

        `attempted` says that the player has had a move refused in this turn.
        """
        seat = self._seat(player)
        with within_budget(self.variant), capped(STEPS_PER_CALL):
            return self._time_out(seat, attempted)

    def _time_out(self, seat: int, attempted: bool) -> MoveResult:
        state = facing(self._state, seat)
        outcome = timeouts.time_out(self.variant, state, seat, attempted)
        if isinstance(outcome, Refusal):
            return MoveResult(outcome)
        moves, events, is_answer = [outcome.move], outcome.events, seat != state.turn.seat or bool(state.ending)
        while seat in outcome.state.to_act and not any(isinstance(e, TurnStarted | DealEnded) for e in events):
            move = timeouts.default_move(self.variant, outcome.state, seat)
            outcome = play_logged(self.variant, outcome.state, seat, move, live=True)
            if isinstance(outcome, Refusal) or len(moves) > MOST_DEFAULT_MOVES:
                raise VariantError("The default moves do not bring a timed-out turn to an end.", self.variant.place)
            moves, events = [*moves, outcome.move], events + outcome.events
            if is_answer:
                break
        self._commit(outcome.state, events)
        return MoveResult(
            None, moves[-1], outcome.state.pending is not None and not is_answer, log="\n".join(map(str, moves))
        )

    def rule(self, ruling: Ruling) -> MoveResult:
        """Carries out a director's ruling, or raises `RulingError`. Its log is redone with no player."""
        check_ruling(ruling, self.players)
        if ruling.kind == "uphold" and not self._divergence:
            raise RulingError("Every move comes out as it was logged, so there is nothing to uphold.")
        entry = write_ruling(ruling)
        outcome = carry_out(self.variant, self._log, entry)
        self._commit(outcome.state, outcome.events)
        seen = next(event.seen for event in outcome.events if isinstance(event, Ruled))
        return MoveResult(None, log=json.dumps(entry), seen=seen)

    @property
    def rulings(self) -> tuple[Ruling, ...]:
        return self._state.match.rulings

    @property
    def final_hash(self) -> str | None:
        """The end of the record's hash chain, once the match is over. A later ruling changes it."""
        if self._is_sample:
            return None
        if self.over and self._hashed[0] is not self._log:
            self._hashed = self._log, self.record()["hash"]
        return self._hashed[1] if self.over else None

    def redo(self, player: str, log: str) -> None:
        """Repeats what a `MoveResult.log` of this game says. The move stands, even if it would now be refused."""
        outcome = redo(self.variant, self._log, self._seat(player) if player else None, log)
        if isinstance(outcome, Refusal):
            raise RecordError(f"Move {self.sequence + 1} of the log cannot be made: {outcome.message}")
        self._commit(outcome.state, outcome.events)

    def _commit(self, state: State, events: tuple[Event, ...]) -> None:
        log = self._log.followed_by(self._log.sequence + 1, state, events)
        self._advance(self._dealer.deal_on(self.variant, log) if state.ending else log)

    def _advance(self, log: LogEntry) -> None:
        self._log, self._state = log, log.state
        if self._divergence and self._divergence.is_settled_by(log):
            self._divergence = None

    def events(self, player: str | None = None, since: int = 0) -> list[tuple[int, Event]]:
        """What a player or spectator saw from move `since` on, each with its move's number. The first deal is 0."""
        name = None if player is None else self.players[self._seat(player)]
        return [
            (entry.sequence, views.filtered(event, name)) for entry in self._log.since(since) for event in entry.events
        ]

    def record(self) -> dict[str, Any]:
        """The game so far, with every hand. The seed and the undrawn stock are in it only once the match is over."""
        if self._is_sample:
            raise RecordError("A sample has no record, since its cards were never dealt so.")
        log, dealer = self._log, self._dealer
        # Otherwise a loser could change the hash that everyone has noted down.
        while log.earlier and log.is_a_call_after_the_match and log.sequence != self._last_in_format_1:
            log = log.earlier
        form = FIRST_FORMAT if self.over and log.sequence == self._last_in_format_1 else FORMAT
        return write_record(self.variant, self._state, dealer.seed, dealer.player_seeds, log.history(), form)

    def _seat(self, player: str) -> int:
        if player in self.players:
            return self.players.index(player)
        raise SetupError(f"{quoted(str(player))} is not a player; they are {listing(self.players, 'and')}.")

    def _judge(self, seat: int, move: str | Move) -> tuple[MoveResult, Accepted | None]:
        before = self._state
        # A typed move goes through its notation too, so that one reader checks every card and name.
        given = read_move(self.variant, tidy_value(str(move)))
        if self._divergence and given != CALL_DIRECTOR:
            play = Play(self.variant, before, seat, Effort())
            return MoveResult(refuse(play, "awaiting-director", sequence=self._divergence.sequence).word()), None
        verdict = judge_live(self.variant, before, seat, given)
        if not isinstance(verdict, Refusal) and verdict.outcome.move != given:
            # The log holds the move as it was read, so that form decides, or the game might not replay.
            verdict = judge_live(self.variant, before, seat, read_move(self.variant, verdict.outcome.move.notation))
        if isinstance(verdict, Refusal):
            return MoveResult(verdict), None
        outcome = verdict.outcome
        is_held = outcome.state.pending is not None and before.pending is None
        own = _penalties(outcome.events, self.players[seat]) if Penalised in map(type, outcome.events) else ()
        return MoveResult(None, outcome.move, is_held, own, outcome.move.notation), verdict


def latest_events(game: Game) -> list[Event]:
    """The events of the latest move, for a host. They hold hidden cards."""
    return [event for entry in game._log.since(game.sequence) for event in entry.events]


def states_since(game: Game, sequence: int) -> dict[int, State]:
    """The state after that move and each later one, by their numbers. They hold hidden cards."""
    return {entry.sequence: entry.state for entry in game._log.since(sequence)}


def latest_state(game: Game) -> State:
    """For a tool that judges a move again. It holds hidden cards."""
    return game._state


def prospects_of(game: Game, player: str | None, notation: str) -> list[Prospect]:
    """Of groups of cards as the player knows the wilds, whoever holds them and whoever is on turn."""
    variant, state, effort = game.variant, game._state, Effort()
    with within_budget(variant):
        meanings = Scope(variant, state, game._seat(player), effort).meanings if player else state.deal.meanings
        pack = pack_counts(Scope(variant, state, 0, effort))
        groups = read_groups(variant, tidy_value(within_limit(notation)))
        return [prospect(meanings, group.cards, pack, effort, group.kind) for group in groups]


def divergence_of(game: Game) -> Divergence | None:
    """Why a stored game is waiting for its director, if it is."""
    return game._divergence


def _penalties(events: Iterable[Event], player: str) -> tuple[Irregularity, ...]:
    return tuple(e.irregularity for e in events if isinstance(e, Penalised) and e.irregularity.player == player)
