"""Rebuilds a game from its stored log."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from msgspec.structs import replace

from referee.errors import RefereeError, VariantError
from referee.hosting.errors import DamagedLogError
from referee.hosting.games.entries import Logged, Opened, read_entry
from referee.hosting.games.hosted_game import HostedGame
from referee.hosting.variant_registry import read_rules
from referee.language.catalogue import Catalogue


def read_log(texts: Sequence[str], start: int = 0) -> list[Logged]:
    """Entries from number `start` to the latest, with those of the deal in play marked for review."""
    log = []
    for number, text in enumerate(texts, start):
        with _reading(number):
            log.append(read_entry(text))
    for index in reversed(range(len(log))):
        stored = log[index].stored
        log[index] = replace(log[index], stored=replace(stored, is_in_play=True))
        if any(outcome.closes_a_deal for outcome in stored.outcomes):
            break
    return log


def first_hosted_game(rules: str, first: Logged) -> HostedGame:
    """The game as its first entry opens it, under its own copy of its rules, whatever has become of their files."""
    try:
        variant = Catalogue().compile(*read_rules(rules))
    except VariantError as error:
        raise DamagedLogError(f"This referee cannot read the game's rules. {error.message}", error.place) from None
    with _reading(0):
        if not isinstance(first.entry, Opened):
            raise ValueError("The log does not start with the game's opening.")
        return HostedGame.open(first.entry, variant, first.stamp, first.stored)


def replayed(hosted: HostedGame, log: Sequence[Logged]) -> HostedGame:
    for logged in log:
        with _reading(hosted.length):
            hosted = hosted.after(logged.entry, logged.stamp, logged.stored)
    return hosted


@contextmanager
def _reading(number: int) -> Iterator[None]:
    try:
        yield
    except (RefereeError, ValueError, LookupError, TypeError):
        # The cause is left out because it may name a hidden card.
        raise DamagedLogError(f"Entry {number} of the game's log cannot be replayed by this referee.") from None
