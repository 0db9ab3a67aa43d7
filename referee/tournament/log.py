"""A whole log as text, one entry to a line."""

from collections.abc import Iterable

from referee.errors import Place, RefereeError
from referee.tournament.entries import TournamentEntry, read_entry, write_entry
from referee.tournament.errors import TournamentError
from referee.tournament.state import Tournament

MOST_BYTES = 64 * 1024 * 1024


def write_log(entries: Iterable[TournamentEntry]) -> str:
    return "".join(write_entry(entry) + "\n" for entry in entries)


def read_log(text: str, file: str) -> Tournament:
    tournament = None
    for number, line in enumerate(text.split("\n"), 1):
        try:
            if line.strip():
                entry = read_entry(line)
                tournament = tournament.after(entry) if tournament else Tournament.open(entry)
        except (RefereeError, ValueError, LookupError):
            what = "This entry is damaged, or from a later referee." if tournament else "This is no tournament's plan."
            raise TournamentError(what, Place(file, number)) from None
    if tournament is None:
        raise TournamentError("The file is empty.", Place(file))
    return tournament
