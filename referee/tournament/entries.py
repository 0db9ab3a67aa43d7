"""The entries of a tournament's log, and their stored form. Logs outlive releases: only add to this."""

import json
from collections.abc import Mapping

from msgspec import Struct, convert, to_builtins

from referee.tournament.plan import Plan


class _Noted(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    at: str = ""
    why: str = ""


class Planned(_Noted, frozen=True):
    """The first entry."""

    plan: Plan


class Entered(_Noted, frozen=True):
    names: tuple[str, ...]


class Withdrew(_Noted, frozen=True):
    name: str


class Paired(_Noted, frozen=True):
    """The pairing itself is logged, so that a better method never changes an old tournament."""

    stage: int
    tables: tuple[tuple[str, ...], ...]
    byes: tuple[str, ...]


class Unpaired(_Noted, frozen=True):
    """Takes back the latest round."""


class Scored(_Noted, frozen=True):
    """Replaces any earlier result of the game. Whoever sat there and has no points has forfeited it."""

    round: int
    table: int
    game: int
    points: Mapping[str, int]
    winners: tuple[str, ...]
    racks: Mapping[str, str]
    source: str = ""
    """The id of the served game that gave the result."""


class Forfeited(_Noted, frozen=True):
    """From this game to the end of the round."""

    round: int
    game: int
    name: str


class Adjusted(_Noted, frozen=True):
    round: int
    name: str
    points: int


TournamentEntry = Planned | Entered | Withdrew | Paired | Unpaired | Scored | Forfeited | Adjusted

_KINDS: dict[str, type[TournamentEntry]] = {
    "planned": Planned,
    "entered": Entered,
    "withdrew": Withdrew,
    "paired": Paired,
    "unpaired": Unpaired,
    "scored": Scored,
    "forfeited": Forfeited,
    "adjusted": Adjusted,
}
_NAMES = {kind: name for name, kind in _KINDS.items()}


def write_entry(entry: TournamentEntry) -> str:
    return json.dumps({"kind": _NAMES[type(entry)], **to_builtins(entry)})


def read_entry(text: str) -> TournamentEntry:
    """Raises `ValueError` for anything but an entry, so that an edited log is refused here and not where it is used."""
    try:
        fields = json.loads(text)
        return convert(fields, _KINDS[fields.pop("kind")])
    except (LookupError, TypeError, AttributeError, RecursionError) as error:
        raise ValueError("not an entry") from error
