"""What a host needs to keep a game in a store, and to get it back."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from msgspec import Struct

from referee.engine.deals.matches import blank_match
from referee.engine.model.editions import first_edition
from referee.engine.model.variant import Variant
from referee.game.dealer import Dealer, read_stacked
from referee.game.live import Game
from referee.game.log import LogEntry
from referee.game.outcomes import StoredOutcome, read_outcome, write_outcome
from referee.game.review import Divergence, review


class Stored(Struct, frozen=True):
    """What is kept of one move or ruling, or of the start of a game, besides its text."""

    outcomes: Sequence[StoredOutcome] = ()
    """Empty in a log of format 1 that has not been upgraded."""
    is_first_edition: bool = False
    is_in_play: bool = False
    """Whether its last outcome belongs to the deal that is being played. Nothing else is ever judged again."""


def latest_outcomes(game: Game) -> list[StoredOutcome]:
    """The stored outcomes of the latest move, or of the start of the game."""
    return [write_outcome(entry) for entry in game._log.since(game.sequence) if entry.earlier]


def restore_start(
    variant: Variant,
    players: Sequence[str],
    seed: bytes,
    player_seeds: Sequence[str],
    deals: Iterable[Mapping[str, Any]],
    stored: Stored,
) -> Game:
    if not stored.outcomes:
        game = Game(first_edition(variant), players, seed=seed, player_seeds=player_seeds, deals=deals)
        game.variant = variant
        return game
    dealer = Dealer(seed, tuple(player_seeds), read_stacked(variant, players, deals))
    game = Game._from_log(variant, dealer, LogEntry(0, blank_match(variant, players, dealer.match_key)))
    _extend(game, 0, None, "", stored)
    return game


def restore_move(game: Game, seat: int | None, text: str, stored: Stored) -> Game:
    """A new game, one move on. A ruling has no seat."""
    variant, game = game.variant, game.copy()
    if stored.outcomes:
        _extend(game, game.sequence + 1, seat, text, stored)
    else:
        game.variant = first_edition(variant)
        game.redo("" if seat is None else game.players[seat], text)
        game.variant = variant
    if stored.is_first_edition:
        game._last_in_format_1 = game.sequence
    return game


def _extend(game: Game, sequence: int, seat: int | None, text: str, stored: Stored) -> None:
    log = game._log
    for outcome in stored.outcomes:
        log = read_outcome(game.variant, game._dealer, log, sequence, outcome)
    reviewed: LogEntry | Divergence = log
    if stored.is_in_play and not log.state.ending:
        reviewed = review(first_edition(game.variant) if stored.is_first_edition else game.variant, log, seat, text)
    game._advance(log if isinstance(reviewed, Divergence) else reviewed)
    if isinstance(reviewed, Divergence) and not game._divergence:
        game._divergence = reviewed
