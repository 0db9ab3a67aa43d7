"""Rebuilds a table from its stored log."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from msgspec.structs import replace

from referee.errors import RefereeError, VariantError
from referee.hosting.entries import Logged, Opened, read_entry
from referee.hosting.errors import DamagedLogError
from referee.hosting.shelf import read_rules
from referee.hosting.table import Table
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


def first_table(rules: str, first: Logged) -> Table:
    """By the game's own copy of its rules, whatever has become of their files."""
    try:
        variant = Catalogue().compile(*read_rules(rules))
    except VariantError as error:
        raise DamagedLogError(f"This referee cannot read the game's rules. {error.message}", error.place) from None
    with _reading(0):
        if not isinstance(first.entry, Opened):
            raise ValueError("The log does not start with the game's opening.")
        return Table.open(first.entry, variant, first.stamp, first.stored)


def replayed(table: Table, log: Sequence[Logged]) -> Table:
    for logged in log:
        with _reading(table.length):
            table = table.after(logged.entry, logged.stamp, logged.stored)
    return table


@contextmanager
def _reading(number: int) -> Iterator[None]:
    try:
        yield
    except (RefereeError, ValueError, LookupError, TypeError):
        # The cause is left out because it may name a hidden card.
        raise DamagedLogError(f"Entry {number} of the game's log cannot be replayed by this referee.") from None
