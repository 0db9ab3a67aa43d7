"""What a director can ask for. A round or game of 0 is the one that is due."""

from collections.abc import Mapping

from msgspec import Struct

from referee.verdicts.typed_positions import TypedPosition


class Enter(Struct, frozen=True):
    """Also brings back one who has withdrawn."""

    names: tuple[str, ...]
    csv: str = ""
    """More names, as a spreadsheet saves them."""


class Withdraw(Struct, frozen=True):
    name: str


class Pair(Struct, frozen=True):
    """The next round."""


class Unpair(Struct, frozen=True):
    """The latest round, if it has no result yet."""


class Report(Struct, frozen=True):
    """One game's result, from `points`, a `deal` or a `record`. The names say which table it is."""

    points: Mapping[str, int] = {}
    deal: TypedPosition = TypedPosition()
    """Its `hands` are the racks: by player, which in a tournament of pairs is not by entrant."""
    record: str = ""
    winners: tuple[str, ...] = ()
    round: int = 0
    game: int = 0
    is_correction: bool = False
    is_confirmed: bool = False


class Forfeit(Struct, frozen=True):
    name: str
    round: int = 0
    game: int = 0


class Adjust(Struct, frozen=True):
    name: str
    points: int


Order = Enter | Withdraw | Pair | Unpair | Report | Forfeit | Adjust
