"""A game in play: the latest state, and the log from which it and its record follow."""

from __future__ import annotations

import json
import secrets
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from msgspec import Struct

from referee.cards.pack import Cards
from referee.cards.shuffle import combined
from referee.documents.nodes import DocumentError, Node, Source
from referee.documents.parse import from_data
from referee.documents.shapes import as_fields
from referee.documents.text import tidy_value
from referee.engine import views
from referee.engine.deals.dealing import start_deal
from referee.engine.deals.matches import new_match
from referee.engine.deals.setups import Setup
from referee.engine.deals.shuffling import check_every_deal, shuffled_setup
from referee.engine.directing import director, timeouts
from referee.engine.directing.rulings import Ruling, check_ruling
from referee.engine.events import ClaimOpened, DealEnded, Event, Penalised, Ruled, TurnStarted
from referee.engine.judge import Outcome, judge
from referee.engine.listing import MoveList, legal_moves
from referee.engine.moves import Move
from referee.engine.notation import read_move
from referee.engine.results import Irregularity, Refusal
from referee.engine.state import State
from referee.engine.variant import Variant
from referee.errors import RecordError, RulingError, SetupError, VariantError, listing, quoted
from referee.records.chain import final_hash
from referee.records.deals import SETUP_KEYS, DealReader
from referee.records.reading import RECORD_KEYS, read_with, seed_bytes
from referee.records.replay import judge_entry
from referee.records.ruling_entries import read_ruling, write_ruling
from referee.records.writing import Dealt, next_entry, write_record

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


class _Entry(Struct, frozen=True):
    """What one move brought about. Entries are linked, so that a copy of a game shares its past."""

    sequence: int
    state: State
    happenings: tuple[Event | Dealt, ...]
    earlier: _Entry | None
    turn_began: int = 0
    window_opened: int = 0


class Game:
    """A match under live rules. Each deal is dealt as soon as the one before it is over.

    With no `seed` the shuffles cannot be predicted. `deals` stacks the first deals, each in the
    keys of a record; whatever they leave out comes from the shuffle.
    """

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
        self._seed, self._player_seeds = key, tuple(map(tidy_value, player_seeds))
        state = new_match(variant, self.players, combined(key, self._player_seeds))
        self._stacked = tuple(self._read_stacked(deal) for deal in deals)
        check_every_deal(variant, state)
        self._state, happenings = self._deal_on(state)
        self._hashed: tuple[_Entry | None, str] = None, ""
        self._log = _Entry(0, self._state, happenings, None)

    def __repr__(self) -> str:
        return f"<Game of {self.variant.name}, move {self.sequence}>"

    def copy(self) -> Game:
        """An independent game from this point, made in constant time."""
        twin = object.__new__(Game)
        twin.__dict__ = self.__dict__.copy()
        return twin

    def __deepcopy__(self, memo: dict[int, Any]) -> Game:
        return self.copy()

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
        return tuple(map(self.players.__getitem__, self._state.to_act))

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
        return views.view(self.variant, self._state, None if player is None else self._seat(player))

    def moves(self, player: str) -> MoveList:
        """Legal moves. The list is bounded, and never empty for a player in `to_act`."""
        return legal_moves(self.variant, self._state, self._seat(player))

    def check(self, player: str, move: str | Move) -> MoveResult:
        """Judges a move without making it, and without showing any card that it would turn up."""
        return self._judge(player, move)[0]

    def play(self, player: str, move: str | Move) -> MoveResult:
        """Makes a move, unless it is refused. A move that cannot be read raises `NotationError`."""
        result, outcome = self._judge(player, move)
        if outcome:
            self._commit(outcome.state, outcome.events)
        return result

    def time_out(self, player: str, attempted: bool = False) -> MoveResult:
        """Applies the variant's policy to a player who is out of time, and then its default moves.

        `attempted` says that the player has had a move refused in this turn.
        """
        seat, state = self._seat(player), self._state
        outcome = timeouts.time_out(self.variant, state, seat, attempted)
        if isinstance(outcome, Refusal):
            return MoveResult(outcome)
        moves, events, is_answer = [outcome.move], outcome.events, seat != state.turn.seat or bool(state.ending)
        while seat in outcome.state.to_act and not any(isinstance(e, TurnStarted | DealEnded) for e in events):
            move = timeouts.default_move(self.variant, outcome.state, seat)
            outcome = judge(self.variant, outcome.state, seat, move, live=True)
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
        # Through its written form, so that the game holds just what its record will.
        entry = write_ruling(ruling)
        ruling = read_ruling(DealReader(self.variant, self.players), _data(entry), is_logged=True).ruling
        outcome = director.rule(
            self.variant, self._state, ruling, self._past(ruling.amount) if ruling.kind == "undo" else None
        )
        self._commit(outcome.state, outcome.events)
        seen = next(event.seen for event in outcome.events if isinstance(event, Ruled))
        return MoveResult(None, log=json.dumps(entry), seen=seen)

    def _past(self, sequence: int) -> director.Past:
        if not 0 <= sequence < self.sequence:
            raise RulingError(f"An undo goes back to a move before the latest, which is {self.sequence}.")
        entries = self._entries(0)
        deal, move = next_entry(each for entry in entries[: sequence + 1] for each in entry.happenings)
        since = [each for entry in entries[sequence + 1 :] for each in entry.happenings if not isinstance(each, Dealt)]
        return director.Past(entries[sequence].state, deal, move, since)

    @property
    def rulings(self) -> tuple[Ruling, ...]:
        return self._state.match.rulings

    @property
    def final_hash(self) -> str | None:
        """The end of the record's hash chain, once the match is over. A later ruling changes it."""
        if self.over and self._hashed[0] is not self._log:
            self._hashed = self._log, self.record()["hash"]
        return self._hashed[1] if self.over else None

    def redo(self, player: str, log: str) -> None:
        """Repeats what a `MoveResult.log` of this game says, without choosing anything afresh."""
        if not player:
            self.rule(
                read_ruling(DealReader(self.variant, self.players), _data(json.loads(log)), is_logged=True).ruling
            )
            return
        seat, state = self._seat(player), self._state
        events: tuple[Event, ...] = ()
        for line in log.split("\n"):
            outcome = judge_entry(self.variant, state, seat, read_move(self.variant, line), live=True)
            if isinstance(outcome, Refusal):
                raise RecordError(f"Move {self.sequence + 1} of the log is refused: {outcome.message}")
            state, events = outcome.state, events + outcome.events
        self._commit(state, events)

    def _commit(self, state: State, events: tuple[Event, ...]) -> None:
        happenings: tuple[Event | Dealt, ...] = events
        if state.ending:
            state, dealt = self._deal_on(state)
            happenings += dealt
        log, sequence, kinds = self._log, self._log.sequence + 1, set(map(type, happenings))
        turn_began = sequence if TurnStarted in kinds else log.turn_began
        window_opened = sequence if ClaimOpened in kinds else log.window_opened
        self._state, self._log = state, _Entry(sequence, state, happenings, log, turn_began, window_opened)

    def events(self, player: str | None = None, since: int = 0) -> list[tuple[int, Event]]:
        """What a player or spectator saw from move `since` on, each with its move's number. The first deal is 0."""
        name = None if player is None else self.players[self._seat(player)]
        return [
            (entry.sequence, views.filtered(event, name))
            for entry in self._entries(since)
            for event in entry.happenings
            if not isinstance(event, Dealt)
        ]

    def record(self) -> dict[str, Any]:
        """The game so far, with every hand. The seed and the undrawn stock are in it only once the match is over."""
        happenings = (each for entry in self._entries(0) for each in entry.happenings)
        record = write_record(self.variant, self._state, self._seed, self._player_seeds, happenings)
        if self.over:
            node = _data({key: value for key, value in record.items() if key != "rules"})
            record["hash"] = final_hash(read_with(node, as_fields(node, RECORD_KEYS, "A record"), self.variant))
        return record

    def _entries(self, since: int) -> list[_Entry]:
        entries: list[_Entry] = []
        entry: _Entry | None = self._log
        while entry and entry.sequence >= since:
            entries.append(entry)
            entry = entry.earlier
        return entries[::-1]

    def _seat(self, player: str) -> int:
        if player in self.players:
            return self.players.index(player)
        raise SetupError(f"{quoted(player)} is not a player; they are {listing(self.players, 'and')}.")

    def _judge(self, player: str, move: str | Move) -> tuple[MoveResult, Outcome | None]:
        seat, before = self._seat(player), self._state
        # A typed move goes through its notation too, so that one reader checks every card and name.
        given = read_move(self.variant, tidy_value(str(move)))
        result = judge(self.variant, before, seat, given, live=True)
        if not isinstance(result, Refusal) and result.move != given:
            # The log holds the move as it was read, so that form decides, or the game might not replay.
            result = judge(self.variant, before, seat, read_move(self.variant, result.move.notation), live=True)
        if isinstance(result, Refusal):
            return MoveResult(result), None
        is_held = result.state.pending is not None and before.pending is None
        own = _penalties(result.events, player) if Penalised in map(type, result.events) else ()
        return MoveResult(None, result.move, is_held, own, result.move.notation), result

    def _read_stacked(self, deal: Mapping[str, Any]) -> tuple[Setup, dict[str, Any]]:
        try:
            fields = as_fields(_data(dict(deal)), SETUP_KEYS, "A stacked deal")
            return DealReader(self.variant, self.players).setup(fields), {
                key: node.plain() for key, node in fields.items()
            }
        except (DocumentError, RecordError) as error:
            raise SetupError(error.message) from None

    def _deal_on(self, state: State) -> tuple[State, tuple[Event | Dealt, ...]]:
        happenings: list[Event | Dealt] = []
        while not state.deal.number or (state.ending and not state.match.over and not state.windows):
            index = len(state.match.results)
            stacked, keys = self._stacked[index] if index < len(self._stacked) else (Setup({}), {})
            setup = shuffled_setup(self.variant, state, stacked)
            started = start_deal(self.variant, state, setup)
            state = started.state
            happenings += [Dealt(setup, stacked.open_stock, keys), *started.events]
        return state, tuple(happenings)


def latest_events(game: Game) -> list[Event]:
    """Those of the latest move, for a host. They hold hidden cards."""
    return [event for event in game._log.happenings if not isinstance(event, Dealt)]


def _penalties(events: Iterable[Event], player: str) -> tuple[Irregularity, ...]:
    return tuple(e.irregularity for e in events if isinstance(e, Penalised) and e.irregularity.player == player)


def _data(data: object) -> Node:
    return from_data(data, Source("game", []))
