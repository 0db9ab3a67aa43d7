"""Rebuilds a table from its stored log."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from referee.errors import RefereeError, VariantError
from referee.hosting.entries import Opened, read_entry
from referee.hosting.errors import DamagedLogError
from referee.hosting.shelf import read_rules
from referee.hosting.table import Table
from referee.language.catalogue import Catalogue


def first_table(rules: str, first_entry: str) -> Table:
    """By the game's own copy of its rules, whatever has become of their files."""
    try:
        variant = Catalogue().compile(*read_rules(rules))
    except VariantError as error:
        raise DamagedLogError(f"This referee cannot read the game's rules. {error.message}", error.place) from None
    with _reading(0):
        opened, stamp = read_entry(first_entry)
        if not isinstance(opened, Opened):
            raise ValueError("The log does not start with the game's opening.")
        return Table.open(opened, variant, stamp)


def replayed(table: Table, entries: Sequence[str]) -> Table:
    for text in entries:
        with _reading(table.length):
            table = table.after(*read_entry(text))
    return table


@contextmanager
def _reading(number: int) -> Iterator[None]:
    try:
        yield
    except (RefereeError, ValueError, LookupError, TypeError):
        # The cause is left out because it may name a hidden card.
        raise DamagedLogError(f"Entry {number} of the game's log cannot be replayed by this referee.") from None
