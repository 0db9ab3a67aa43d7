"""What a director can ask for. A round or game of 0 is the one that is due."""

from collections.abc import Mapping
from dataclasses import dataclass, field


@dataclass(frozen=True)
class Enter:
    """Also brings back one who has withdrawn."""

    names: tuple[str, ...]
    csv: str = ""
    """More names, as a spreadsheet saves them."""


@dataclass(frozen=True)
class Withdraw:
    name: str


@dataclass(frozen=True)
class Pair:
    """The next round."""


@dataclass(frozen=True)
class Unpair:
    """The latest round, if it has no result yet."""


@dataclass(frozen=True)
class Report:
    """One game's result, from `points`, `racks` or a `record`. The names say which table it is."""

    points: Mapping[str, int] = field(default_factory=dict)
    racks: Mapping[str, str] = field(default_factory=dict)
    """By player, which in a tournament of pairs is not by entrant."""
    unopened: tuple[str, ...] = ()
    record: str = ""
    winners: tuple[str, ...] = ()
    round: int = 0
    game: int = 0
    is_correction: bool = False
    is_confirmed: bool = False


@dataclass(frozen=True)
class Forfeit:
    name: str
    round: int = 0
    game: int = 0


@dataclass(frozen=True)
class Adjust:
    name: str
    points: int


Order = Enter | Withdraw | Pair | Unpair | Report | Forfeit | Adjust
