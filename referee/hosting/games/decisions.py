"""What each request makes of a game. Nothing here is kept until its session has committed it."""

import random
import secrets
from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from referee.bots.simple import choose
from referee.cards.shuffle import derive
from referee.documents.text import tidy_value
from referee.engine.model.moves import CALL_DIRECTOR
from referee.engine.model.results import Irregularity, Refusal
from referee.engine.model.rulings import Ruling
from referee.engine.model.variant import Variant
from referee.engine.model.wordings import filled
from referee.engine.notation import read_move
from referee.errors import RecordError, RefereeError, RulingError, SetupError, VariantError
from referee.game.live import Game, MoveResult
from referee.hosting.access import Role, TokenHolder, hashed, mint
from referee.hosting.errors import RequestError, RulesError, SetAsideError
from referee.hosting.games.entries import (
    GameEntry,
    Joined,
    Played,
    RefusalLogged,
    RulingLogged,
    Stalled,
    Stamp,
    TokenReplaced,
    read_refusal,
    write_refusal,
)
from referee.hosting.games.hosted_game import HostedGame, Phase
from referee.hosting.retries import Reply

STALE = "stale"
MOST_SEED_LENGTH = 200
MOST_REFUSALS_LOGGED = 20
"""For one seat in one turn, so that a stubborn client cannot swell the log."""
MOST_MOVES_UNPROMPTED = 50_000
"""Past this many moves the referee makes none of its own in a game, or bots could play for ever."""
_MOST_NOTATION_LOGGED = 500


class Submission(NamedTuple):
    """A move, and the sequence or claim window that it is meant for."""

    notation: str
    sequence: int | None = None
    window: int | None = None


class Decision(Struct, frozen=True):
    """With no entry, the game is as it was."""

    hosted: HostedGame
    entry: GameEntry | None
    answer: Reply
    error: RulesError | None = None
    """Raised in place of the answer, once the entry is kept."""


class BlamingTheRules:
    """Once a game is running, the engine's only complaint against the caller is a move that cannot be read."""

    def __enter__(self) -> None:
        pass

    def __exit__(self, kind: object, error: BaseException | None, traceback: object) -> None:
        if error and isinstance(error, VariantError | SetupError | RecordError):
            message = f"The game's rules broke down, and nothing was changed. {error.message}"
            raise RulesError(message, error.place) from None


def move(token: str, submission: Submission, hosted: HostedGame, stamp: Stamp) -> Decision:
    seat, game = hosted.seat_of(token), hosted.started_game().copy()
    if stale := _staleness(hosted, seat, submission):
        return Decision(hosted, None, _write_result(MoveResult(stale), hosted.sequence))
    with BlamingTheRules():
        try:
            result = game.play(hosted.players[seat], submission.notation)
        except VariantError as error:
            # If a dry run passes, the fault may tell of a hidden card. Nobody is to learn that unnoticed.
            if hosted.stalled or not game.check(hosted.players[seat], submission.notation).accepted:
                raise
            fault = SetAsideError(
                f"The game's rules broke down, and the move was not made. {error.message}", error.place
            )
            return replace(_logged(hosted, Stalled(seat), stamp, {}), error=fault)
        answer = _write_result(result, game.sequence)
        if result.move == CALL_DIRECTOR and seat in hosted.calling:
            return Decision(hosted, None, _write_result(result, hosted.sequence))
        if result.refusal is None:
            return _logged(hosted, Played(seat, result.log), stamp, answer, game)
    if hosted.phase is Phase.OVER or hosted.divergence or hosted.refusals.get(seat, 0) >= MOST_REFUSALS_LOGGED:
        return Decision(hosted, None, answer)
    return _logged(
        hosted, RefusalLogged(seat, submission.notation[:_MOST_NOTATION_LOGGED], answer["refusal"]), stamp, answer
    )


def rule(token: str, ruling: Ruling, hosted: HostedGame, stamp: Stamp) -> Decision:
    hosted.admit(token, [Role.DIRECTOR])
    if ruling.kind in ("pause", "resume", "clock") and not any(hosted.timers.limits):
        raise RulingError("This game has no clocks.")
    return carry_out(ruling, hosted, stamp)


def carry_out(ruling: Ruling, hosted: HostedGame, stamp: Stamp) -> Decision:
    game = hosted.started_game().copy()
    with BlamingTheRules():
        result = game.rule(replace(ruling, at=stamp.text))
    answer = {"number": len(game.rulings), "sequence": game.sequence, "seen": dict(result.seen)}
    return _logged(hosted, RulingLogged(result.log), stamp, answer, game)


def join(invitation: str, seed: str, secret: bytes, hosted: HostedGame, stamp: Stamp) -> Decision:
    seat, salt = hosted.seat_of(invitation, Role.INVITATION), secrets.token_hex(32)
    if len(seed) > MOST_SEED_LENGTH or not seed.isprintable():
        raise RequestError(f"A player's seed is up to {MOST_SEED_LENGTH} printable characters.")
    entry = Joined(seat, hashed(mint(secret, salt, TokenHolder(Role.SEAT, seat))), tidy_value(seed).strip())
    with BlamingTheRules():
        return _logged(hosted, entry, stamp, {"salt": salt, "seat": seat, "player": hosted.players[seat]})


def replace_token(token: str, holder: TokenHolder, secret: bytes, hosted: HostedGame, stamp: Stamp) -> Decision:
    hosted.admit(token, [Role.DIRECTOR])
    if holder.seat in hosted.invited:
        holder = TokenHolder(Role.INVITATION, holder.seat)
    if holder not in hosted.keys.values():
        raise RequestError(f"The seats' ids are 1 to {len(hosted.players)}, and a bot's seat has no token.")
    salt = secrets.token_hex(32)
    entry = TokenReplaced(holder.role, holder.seat, hashed(mint(secret, salt, holder)))
    return _logged(hosted, entry, stamp, {"salt": salt, "role": holder.role})


def unprompted(hosted: HostedGame, stamp: Stamp) -> Decision:
    """The move of a bot, or the time-out of the player whose deadline passed first, if either is due."""
    if hosted.divergence:
        on_turn = hosted.players.index(hosted.started_game().view().turn or hosted.players[0])
        if hosted.must_stall:
            return _logged(hosted, Stalled(on_turn), stamp, {"acted": True})
        return Decision(hosted, None, {"acted": False})
    late = [(due, seat) for seat, due in hosted.timers.deadlines.items() if due <= stamp.service_time]
    seat = hosted.bot_to_act
    if seat is None and not late:
        return Decision(hosted, None, {"acted": False})
    seat = min(late)[1] if seat is None else seat
    game, player = hosted.started_game().copy(), hosted.players[seat]
    if game.sequence >= MOST_MOVES_UNPROMPTED:
        return _logged(hosted, Stalled(seat), stamp, {"acted": True})
    try:
        is_bot = seat in hosted.opened.bots
        result = _bot_move(hosted, game, player) if is_bot else game.time_out(player, seat in hosted.refusals)
        if result.accepted:
            return _logged(hosted, Played(seat, result.log), stamp, {"acted": True}, game)
    except RefereeError:
        pass
    return _logged(hosted, Stalled(seat), stamp, {"acted": True})


def read_result(variant: Variant, answer: Reply) -> tuple[MoveResult, int]:
    """The verdict that `move` gave, and the sequence after it."""
    refusal = read_refusal(answer["refusal"]) if answer["refusal"] else None
    resolved = read_move(variant, answer["move"]) if answer["move"] else None
    penalties = tuple(Irregularity(who, read_refusal(breach), remedy) for who, breach, remedy in answer["penalties"])
    return MoveResult(refusal, resolved, answer["held"], penalties), answer["sequence"]


def _write_result(result: MoveResult, sequence: int) -> Reply:
    return {
        "sequence": sequence,
        "refusal": write_refusal(result.refusal) if result.refusal else None,
        "move": str(result.move or ""),
        "held": result.held,
        "penalties": [(each.player, write_refusal(each.breach), each.remedy) for each in result.irregularities],
    }


def _logged(hosted: HostedGame, entry: GameEntry, stamp: Stamp, answer: Reply, played: Game | None = None) -> Decision:
    return Decision(hosted.after(entry, stamp, played), entry, answer)


def _staleness(hosted: HostedGame, seat: int, submission: Submission) -> Refusal | None:
    is_for_a_closed_window = submission.window is not None and submission.window != hosted.window
    sent = submission.sequence
    if not is_for_a_closed_window and (sent is None or hosted.fresh_from(seat) <= sent <= hosted.sequence):
        return None
    template, place = hosted.variant.refusals[STALE]
    arguments = {"sequence": str(hosted.sequence)} | ({} if sent is None else {"sent": str(sent)})
    return Refusal(STALE, filled(template, arguments), place.citation, (), arguments)


def _bot_move(hosted: HostedGame, game: Game, player: str) -> MoveResult:
    moves = game.moves(player).moves
    if not moves:
        raise VariantError(f"{player} has no legal move.")
    chance = random.Random(derive(bytes.fromhex(hosted.opened.seed), f"bot {game.sequence}"))
    return game.play(player, choose(hosted.variant.pack, game.view(player), moves, chance))
