"""A tournament kept in one local file."""

import argparse
import os
import re
import secrets
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import UTC, datetime
from pathlib import Path

from filelock import FileLock, Timeout

from referee.cli.shared import catalogue_of, options_of
from referee.documents.text import read_file
from referee.errors import Place
from referee.tournament.decisions import decide
from referee.tournament.entries import Planned
from referee.tournament.errors import TournamentError
from referee.tournament.log import MOST_BYTES, read_log, write_log
from referee.tournament.orders import Order
from referee.tournament.plan import Format, make_plan
from referee.tournament.state import Tournament

_SECONDS_TO_WAIT = 20


class EventFile:
    def __init__(self, path: Path) -> None:
        self._name, self._path = str(path), Path(os.path.realpath(path))

    def create(self, chosen: Format, arguments: argparse.Namespace) -> Tournament:
        variant = catalogue_of(arguments).load_file(arguments.variant, options_of(arguments))
        plan = make_plan(chosen, variant, arguments.seed or secrets.token_hex(16))
        tournament = Tournament.open(Planned(plan, at=_now()))
        with self._locked():
            if self._path.exists():
                raise TournamentError("The file exists already, and is left as it is.", Place(self._name))
            self._write(tournament)
        return tournament

    def read(self) -> Tournament:
        if re.fullmatch(r"[0-9a-f]{32}", self._name) and not self._path.exists():
            raise TournamentError("There is no such file. For a tournament on a server, add --server HOST:PORT.")
        return read_log(read_file(Path(self._name), MOST_BYTES), self._name)

    def send(self, order: Order, why: str) -> Tournament:
        with self._locked():
            before = self.read()
            after = before.after(decide(before, order, _now(), why))
            self._write(after)
        return after

    @contextmanager
    def _locked(self) -> Iterator[None]:
        """Two people may be entering results at once."""
        try:
            if not self._path.parent.is_dir() or self._path.is_dir():
                raise TournamentError("This should name a file, in a folder that exists.", Place(self._name))
            with FileLock(self._beside("lock"), timeout=_SECONDS_TO_WAIT):
                yield
        except Timeout:
            raise TournamentError("Another command is using the file. Try again.", Place(self._name)) from None
        except OSError as error:
            message = f"The file cannot be written: {error.strerror}. Nothing was changed."
            raise TournamentError(message, Place(self._name)) from None

    def _write(self, tournament: Tournament) -> None:
        """Whole or not at all, whenever the power fails."""
        data, draft = write_log(tournament.log).encode(), self._beside("new")
        if len(data) > MOST_BYTES:
            raise TournamentError(f"The file would pass its limit of {MOST_BYTES:,} bytes.", Place(self._name))
        try:
            with draft.open("wb") as file:
                file.write(data)
                file.flush()
                os.fsync(file.fileno())
            draft.replace(self._path)
        finally:
            draft.unlink(missing_ok=True)

    def _beside(self, suffix: str) -> Path:
        return self._path.with_name(f".{self._path.name}.{suffix}")


def _now() -> str:
    return datetime.now(UTC).isoformat(timespec="seconds")
