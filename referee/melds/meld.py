"""A meld as it lies, and the kinds that a variant allows."""

from collections import Counter
from collections.abc import Callable, Iterable
from enum import Enum
from operator import attrgetter

from msgspec import Struct
from msgspec.structs import astuple

from referee.cards.pack import Card, Cards

NO_LIMIT = 10_000
PLAIN_SIZE = 3

_card_of, _is_substitute = attrgetter("card"), attrgetter("substitute")


class Placed(Struct, frozen=True, array_like=True, gc=False):
    """A card in a meld, with what it stands for there. A part that does not matter is None."""

    card: Card
    rank: int | None
    suit: str | None
    substitute: bool = False
    scorer: int | None = None
    places: int = 1
    """How many cards it stands for. In a sequence, `rank` is that of the first."""
    changes_suit: bool = False

    @property
    def reading(self) -> tuple[Card, int | None, str | None]:
        return self.card, self.rank, self.suit

    @property
    def has_power(self) -> bool:
        return self.places > 1 or self.changes_suit


Row = tuple[Placed, ...]


class Meld(Struct, frozen=True, array_like=True, gc=False, cache_hash=True):
    kind: str
    placed: Row
    start: int | None = None
    """A sequence's first position. The pack's ranks are 0 to n - 1, and a high ace is n."""
    owner: int | None = None
    identity: int = 0
    """Once it is laid, a number from 1 that it keeps as it grows and as the table is renumbered."""
    variables: tuple[tuple[int, bool | int | Card | Cards | None], ...] = ()
    """Those of the variant's variables per meld that have been set, by their numbers."""

    @property
    def cards(self) -> Cards:
        return tuple(map(_card_of, self.placed))

    def is_the_same_meld(self, other: "Meld") -> bool:
        """Even if one of them is as it lay before cards were added."""
        return self.identity == other.identity if self.identity and other.identity else self == other

    @property
    def is_pure(self) -> bool:
        return not self.substitutes

    @property
    def substitutes(self) -> int:
        count: int = sum(map(_is_substitute, self.placed))
        return count

    @property
    def places(self) -> int:
        return sum([placed.places for placed in self.placed])

    @property
    def reading(self) -> frozenset[tuple[object, int]]:
        """Equal for melds whose cards mean the same, in whatever order."""
        return frozenset(Counter([placed.reading for placed in self.placed]).items())


class Ace(Enum):
    """Where the pack's first rank may stand in a sequence."""

    LOW = "low"
    HIGH = "high"
    EITHER = "high-or-low"
    WRAPS = "round-the-corner"


class Kind(Struct, frozen=True):
    """Structured, so that search can generate its melds. `condition` only filters them."""

    name: str
    least: int
    most: int = NO_LIMIT
    same_rank: bool = False
    same_suit: bool = False
    sequence: bool = False
    distinct_suits: bool = False
    ace: Ace = Ace.LOW
    most_wilds: int = NO_LIMIT
    least_naturals: int = 1
    most_naturals: int = NO_LIMIT
    named_suits: bool = False
    mirror: Card | None = None
    """The card in the middle, whose two sides must each have the shape described."""
    reserved: bool = False
    """Whether it is a meld only where a goal asks for it."""
    grows_into: tuple[str, ...] = ()
    """The kinds that it may become, when cards are added that its own shape does not take."""
    is_ordered: bool = False
    """Whether its condition asks where its cards lie."""
    condition: Callable[[Meld], bool] | None = None

    def __eq__(self, other: object) -> bool:
        """A condition is made afresh for each deal, so it is left out."""
        return isinstance(other, Kind) and astuple(self)[:-1] == astuple(other)[:-1]

    def __hash__(self) -> int:
        return hash(self.name)

    @property
    def is_unrestricted(self) -> bool:
        """Whether any cards of its shape will do, so long as one is natural."""
        has_no_limits = self.most_wilds == self.most_naturals == NO_LIMIT and self.least_naturals <= 1
        return has_no_limits and self.condition is None and self.mirror is None

    @property
    def has_pattern(self) -> bool:
        """Whether it asks anything of ranks or suits, which a card that has neither cannot give."""
        return self.same_rank or self.same_suit or self.sequence

    def starts(self, length: int, ranks: int) -> range:
        """The positions at which a sequence of this length may start."""
        if self.ace is Ace.WRAPS:
            return range(ranks if length <= ranks else 0)
        first = 1 if self.ace is Ace.HIGH else 0
        last = ranks - 1 if self.ace is Ace.LOW else ranks
        return range(first, last - length + 2)

    def room_from(self, start: int, ranks: int) -> int:
        """The most cards that a sequence can have before it comes to the top, if it starts there."""
        return ranks if self.ace is Ace.WRAPS else ranks - start + (self.ace is not Ace.LOW)

    def longest(self, ranks: int, suits: int) -> int:
        """The most cards that a meld of this kind can have.

        An open-ended size stops where the pack would have to repeat itself.
        """
        if self.most != NO_LIMIT:
            return self.most
        return ranks if self.sequence else suits if self.distinct_suits else NO_LIMIT


def plain_set_and_run(kinds: Iterable[Kind]) -> tuple[Kind, Kind] | None:
    """The two kinds, if they are an ordinary set and run of three cards or more. The quick solvers need such."""
    in_order = sorted(kinds, key=lambda kind: kind.sequence)
    if len(in_order) != 2 or not all(kind.least == PLAIN_SIZE and kind.is_unrestricted for kind in in_order):
        return None
    group, run = in_order
    return (group, run) if group.same_rank and not group.same_suit and run.sequence and run.same_suit else None
