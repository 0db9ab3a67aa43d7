"""A served tournament at one moment: the tournament's own log, and what only the host may know."""

from __future__ import annotations

import json
from collections.abc import Mapping, Sequence
from functools import cached_property
from typing import Any, NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from referee.hosting.access import hashed
from referee.hosting.errors import RoleError, TokenError
from referee.hosting.games.clocks import TimeLimits
from referee.hosting.variant_registry import VariantChoice
from referee.tournament.entries import TournamentEntry, read_entry, write_entry
from referee.tournament.plan import Format
from referee.tournament.rounds import TableGame
from referee.tournament.standings import Standing, standings
from referee.tournament.state import Tournament

DIRECTOR = ""
"""Among the holders of tokens, who are otherwise players."""


class Booking(NamedTuple):
    """The order for a new tournament."""

    format: Format
    variant: VariantChoice
    variant_clocks: bool = False
    clocks: TimeLimits = TimeLimits()
    seed: str = ""


class Arrangements(NamedTuple):
    """What every game of the tournament is made from."""

    seed: str
    seed_chosen: bool
    salt: str
    version: int
    clocks: Sequence[float | None]


def write_page(entry: TournamentEntry | None, keys: Mapping[str, str] | None = None, **more: Any) -> str:
    """`keys` has the hash of each new token, by its holder. Stores outlive releases: only add to this."""
    return json.dumps({"entry": write_entry(entry) if entry else "", "keys": keys or {}, **more})


class HostedTournament(Struct, frozen=True, dict=True):
    id: str
    arrangements: Arrangements
    tournament: Tournament
    keys: Mapping[str, str] = {}
    length: int = 1
    """How many pages the store has."""

    def __repr__(self) -> str:
        """Without the seed."""
        return f"<Ledger {self.id}>"

    @classmethod
    def open(cls, tournament_id: str, page: str) -> HostedTournament:
        fields = json.loads(page)
        tournament = Tournament.open(read_entry(fields["entry"]))
        return cls(tournament_id, Arrangements(*fields["arrangements"]), tournament, fields["keys"])

    def after(self, page: str) -> HostedTournament:
        fields = json.loads(page)
        tournament = self.tournament.after(read_entry(fields["entry"])) if fields["entry"] else self.tournament
        keys = {**self.keys, **fields["keys"]} if fields["keys"] else self.keys
        return replace(self, tournament=tournament, keys=keys, length=self.length + 1)

    def holder(self, token: str) -> str:
        key = hashed(token)
        for holder, known in self.keys.items():
            if known == key:
                return holder
        raise TokenError("The token is not one of this tournament's. It may have been replaced.")

    def require_director(self, token: str) -> None:
        if self.holder(token) != DIRECTOR:
            raise RoleError("This call needs the director's token, and was sent an entrant's.")

    @property
    def is_sealed(self) -> bool:
        """Whether some table has still to play deals that another may have seen."""
        tournament = self.tournament
        return tournament.plan.format.same_deals and bool(tournament.rounds) and not tournament.round().is_finished

    @cached_property
    def whole(self) -> tuple[Tournament, list[Standing]]:
        return self.tournament, standings(self.tournament)

    @cached_property
    def public(self) -> tuple[Tournament, list[Standing]]:
        """One table's score would tell the others what their cards are worth."""
        if not self.is_sealed:
            return self.whole
        *earlier, latest = self.tournament.rounds
        tables = tuple(replace(table, games=(TableGame(table.seats),) * len(table.games)) for table in latest.tables)
        veiled = replace(self.tournament, rounds=(*earlier, replace(latest, tables=tables)), log=())
        return veiled, standings(veiled)
