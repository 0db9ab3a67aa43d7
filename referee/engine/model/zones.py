"""The places where cards lie, whose they are, and who sees them."""

from __future__ import annotations

from enum import Enum, auto

from msgspec import Struct

# The engine knows these three by name.
HAND, STOCK, DISCARD = "hand", "stock", "discard"
MOST_PLAYERS = 12


class Holder(Enum):
    TABLE = auto()
    PLAYER = auto()
    SIDE = auto()


class Sight(Enum):
    FACE_UP = auto()
    TOP_ONLY = auto()
    OWNER_ONLY = auto()
    SIDE_ONLY = auto()
    FACE_DOWN = auto()


class Zone(Struct, frozen=True):
    name: str
    number: int
    holder: Holder
    sight: Sight
    is_common: bool
    """Whether it is the table's."""
    is_open: bool
    """Whether everyone has seen its cards. In a pile that shows only its top card, each was once on top."""
    entering: str
    """The moment at which a card enters it."""

    @classmethod
    def declared(cls, name: str, number: int, holder: Holder, sight: Sight) -> Zone:
        is_open = sight in (Sight.FACE_UP, Sight.TOP_ONLY)
        return cls(name, number, holder, sight, holder is Holder.TABLE, is_open, f"card enters {name}")

    def piles(self, sides: int) -> tuple[Pile, ...]:
        """Each seat's pile of this zone. Seats that share one have the same."""
        return tuple(Pile(self, holder_seat(self.holder, seat, sides)) for seat in range(MOST_PLAYERS))


class Pile(Struct, frozen=True):
    """One holder's part of a zone. The table's is seat 0, and a side's is its first seat."""

    zone: Zone
    seat: int


def holder_seat(holder: Holder, seat: int, sides: int) -> int:
    return 0 if holder is Holder.TABLE else seat % sides if sides and holder is Holder.SIDE else seat
