"""What each request makes of a table. Nothing here is kept until its room has committed it."""

import random
import secrets
from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from referee.bots.simple import choose
from referee.cards.shuffle import derive
from referee.documents.text import tidy_value
from referee.engine.directing.rulings import Ruling
from referee.engine.moves import CALL_DIRECTOR
from referee.engine.notation import read_move
from referee.engine.results import Irregularity, Refusal
from referee.engine.variant import Variant
from referee.errors import RecordError, RefereeError, RulingError, SetupError, VariantError
from referee.game.live import Game, MoveResult
from referee.hosting.access import Holder, Role, hashed, mint
from referee.hosting.entries import (
    Entry,
    Joined,
    Played,
    Refused,
    Ruled,
    Stalled,
    Stamp,
    TokenReplaced,
    read_refusal,
    write_refusal,
)
from referee.hosting.errors import RequestError, RulesError
from referee.hosting.retries import Answer
from referee.hosting.table import Phase, Table

STALE = "stale"
MOST_SEED_LENGTH = 200
MOST_REFUSALS_LOGGED = 20
"""For one seat in one turn, so that a stubborn client cannot swell the log."""
_MOST_NOTATION_LOGGED = 500


class Submission(NamedTuple):
    """A move, and the sequence or claim window that it is meant for."""

    notation: str
    sequence: int | None = None
    window: int | None = None


class Decision(Struct, frozen=True):
    """With no entry, the table is as it was."""

    table: Table
    entry: Entry | None
    answer: Answer


@contextmanager
def blaming_the_rules() -> Iterator[None]:
    """Once a game is running, the engine's only complaint against the caller is a move that cannot be read."""
    try:
        yield
    except (VariantError, SetupError, RecordError) as error:
        raise RulesError(
            f"The game's rules broke down, and nothing was changed. {error.message}", error.place
        ) from None


def move(token: str, submission: Submission, table: Table, stamp: Stamp) -> Decision:
    seat, game = table.seat_of(token), table.started_game().copy()
    if stale := _staleness(table, seat, submission):
        return Decision(table, None, _write_result(MoveResult(stale), table.sequence))
    with blaming_the_rules():
        result = game.play(table.players[seat], submission.notation)
        answer = _write_result(result, game.sequence)
        if result.move == CALL_DIRECTOR and seat in table.calling:
            return Decision(table, None, _write_result(result, table.sequence))
        if result.refusal is None:
            return _logged(table, Played(seat, result.log), stamp, answer, game)
    if table.phase is Phase.OVER or table.divergence or table.refusals.get(seat, 0) >= MOST_REFUSALS_LOGGED:
        return Decision(table, None, answer)
    return _logged(table, Refused(seat, submission.notation[:_MOST_NOTATION_LOGGED], answer["refusal"]), stamp, answer)


def rule(token: str, ruling: Ruling, table: Table, stamp: Stamp) -> Decision:
    table.admit(token, [Role.DIRECTOR])
    if ruling.kind in ("pause", "resume", "clock") and not any(table.timers.limits):
        raise RulingError("This game has no clocks.")
    return carry_out(ruling, table, stamp)


def carry_out(ruling: Ruling, table: Table, stamp: Stamp) -> Decision:
    game = table.started_game().copy()
    with blaming_the_rules():
        result = game.rule(replace(ruling, at=stamp.text))
    answer = {"number": len(game.rulings), "sequence": game.sequence, "seen": dict(result.seen)}
    return _logged(table, Ruled(result.log), stamp, answer, game)


def join(invitation: str, seed: str, secret: bytes, table: Table, stamp: Stamp) -> Decision:
    seat, salt = table.seat_of(invitation, Role.INVITATION), secrets.token_hex(32)
    if len(seed) > MOST_SEED_LENGTH or not seed.isprintable():
        raise RequestError(f"A player's seed is up to {MOST_SEED_LENGTH} printable characters.")
    entry = Joined(seat, hashed(mint(secret, salt, Holder(Role.SEAT, seat))), tidy_value(seed).strip())
    with blaming_the_rules():
        return _logged(table, entry, stamp, {"salt": salt, "seat": seat, "player": table.players[seat]})


def replace_token(token: str, holder: Holder, secret: bytes, table: Table, stamp: Stamp) -> Decision:
    table.admit(token, [Role.DIRECTOR])
    if holder.seat in table.invited:
        holder = Holder(Role.INVITATION, holder.seat)
    if holder not in table.keys.values():
        raise RequestError(f"The seats' ids are 1 to {len(table.players)}, and a bot's seat has no token.")
    salt = secrets.token_hex(32)
    entry = TokenReplaced(holder.role, holder.seat, hashed(mint(secret, salt, holder)))
    return _logged(table, entry, stamp, {"salt": salt, "role": holder.role})


def unprompted(table: Table, stamp: Stamp) -> Decision:
    """The move of a bot, or the time-out of the player whose deadline passed first, if either is due."""
    if table.divergence:
        on_turn = table.players.index(table.started_game().view().turn or table.players[0])
        if table.must_stall:
            return _logged(table, Stalled(on_turn), stamp, {"acted": True})
        return Decision(table, None, {"acted": False})
    late = [(due, seat) for seat, due in table.timers.deadlines.items() if due <= stamp.service_time]
    seat = table.bot_to_act
    if seat is None and not late:
        return Decision(table, None, {"acted": False})
    seat = min(late)[1] if seat is None else seat
    game, player = table.started_game().copy(), table.players[seat]
    try:
        is_bot = seat in table.opened.bots
        result = _bot_move(table, game, player) if is_bot else game.time_out(player, seat in table.refusals)
        if result.accepted:
            return _logged(table, Played(seat, result.log), stamp, {"acted": True}, game)
    except RefereeError:
        pass
    return _logged(table, Stalled(seat), stamp, {"acted": True})


def read_result(variant: Variant, answer: Answer) -> tuple[MoveResult, int]:
    """The verdict that `move` gave, and the sequence after it."""
    refusal = read_refusal(answer["refusal"]) if answer["refusal"] else None
    resolved = read_move(variant, answer["move"]) if answer["move"] else None
    penalties = tuple(Irregularity(who, read_refusal(breach), remedy) for who, breach, remedy in answer["penalties"])
    return MoveResult(refusal, resolved, answer["held"], penalties), answer["sequence"]


def _write_result(result: MoveResult, sequence: int) -> Answer:
    return {
        "sequence": sequence,
        "refusal": write_refusal(result.refusal) if result.refusal else None,
        "move": str(result.move or ""),
        "held": result.held,
        "penalties": [(each.player, write_refusal(each.breach), each.remedy) for each in result.irregularities],
    }


def _logged(table: Table, entry: Entry, stamp: Stamp, answer: Answer, played: Game | None = None) -> Decision:
    return Decision(table.after(entry, stamp, played), entry, answer)


def _staleness(table: Table, seat: int, submission: Submission) -> Refusal | None:
    if submission.window is not None and submission.window != table.window:
        return Refusal(STALE, "The claim window that this move answers is no longer open.", "", (), {})
    if submission.sequence is not None and not table.fresh_from(seat) <= submission.sequence <= table.sequence:
        message = f"This move is for sequence {submission.sequence}, and the game is at {table.sequence}."
        return Refusal(STALE, message, "", (), {"sent": str(submission.sequence), "sequence": str(table.sequence)})
    return None


def _bot_move(table: Table, game: Game, player: str) -> MoveResult:
    moves = game.moves(player).moves
    if not moves:
        raise VariantError(f"{player} has no legal move.")
    chance = random.Random(derive(bytes.fromhex(table.opened.seed), f"bot {game.sequence}"))
    return game.play(player, choose(table.variant.pack, game.view(player), moves, chance))
