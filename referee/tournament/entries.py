"""The entries of a tournament's log, and their stored form. Logs outlive releases: only add to this."""

import json
from collections.abc import Mapping
from dataclasses import asdict, dataclass, is_dataclass
from functools import cache
from typing import Any, get_args, get_origin, get_type_hints

from referee.tournament.plan import Plan


@dataclass(frozen=True, kw_only=True)
class _Noted:
    at: str = ""
    why: str = ""


@dataclass(frozen=True)
class Planned(_Noted):
    """The first entry."""

    plan: Plan


@dataclass(frozen=True)
class Entered(_Noted):
    names: tuple[str, ...]


@dataclass(frozen=True)
class Withdrew(_Noted):
    name: str


@dataclass(frozen=True)
class Paired(_Noted):
    """The pairing itself is logged, so that a better method never changes an old tournament."""

    stage: int
    tables: tuple[tuple[str, ...], ...]
    byes: tuple[str, ...]


@dataclass(frozen=True)
class Unpaired(_Noted):
    """Takes back the latest round."""


@dataclass(frozen=True)
class Scored(_Noted):
    """Replaces any earlier result of the game. Whoever sat there and has no points has forfeited it."""

    round: int
    table: int
    game: int
    points: Mapping[str, int]
    winners: tuple[str, ...]
    racks: Mapping[str, str]
    source: str = ""
    """The id of the served game that gave the result."""


@dataclass(frozen=True)
class Forfeited(_Noted):
    """From this game to the end of the round."""

    round: int
    game: int
    name: str


@dataclass(frozen=True)
class Adjusted(_Noted):
    round: int
    name: str
    points: int


Entry = Planned | Entered | Withdrew | Paired | Unpaired | Scored | Forfeited | Adjusted

_KINDS: dict[str, type[Entry]] = {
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
_hints = cache(get_type_hints)


def write_entry(entry: Entry) -> str:
    return json.dumps({"kind": _NAMES[type(entry)], **asdict(entry)})


def read_entry(text: str) -> Entry:
    """Raises `ValueError` for anything but an entry."""
    try:
        fields = json.loads(text)
        entry: Entry = _shaped(_KINDS[fields.pop("kind")], fields)
    except (LookupError, TypeError, AttributeError, RecursionError) as error:
        raise ValueError("not an entry") from error
    return entry


def _shaped(shape: Any, value: Any) -> Any:
    """JSON as the annotated type, so that an edited log is refused here and not where it is used."""
    origin, parts = get_origin(shape), get_args(shape)
    if isinstance(shape, type) and is_dataclass(shape):
        return shape(**{name: _shaped(_hints(shape)[name], item) for name, item in value.items()})
    if origin is Mapping:
        return {key: _shaped(parts[1], item) for key, item in value.items()}
    if origin is tuple and isinstance(value, list):
        shapes = parts[:1] * len(value) if parts[-1] is Ellipsis else parts
        return tuple(_shaped(part, item) for part, item in zip(shapes, value, strict=True))
    if type(value) is not shape:
        raise TypeError(shape)
    return value
