"""A goal: melds that must be there, as in a contract, an opening or a declaration."""

from collections.abc import Callable, Iterable, Sequence

from msgspec import Struct
from msgspec.structs import astuple, replace

from referee.melds.meanings import CardMeanings
from referee.melds.meld import NO_LIMIT, Kind, Meld

MOST_SLOTS = 30


class Slot(Struct, frozen=True):
    kind: str
    least: int = 0
    most: int = NO_LIMIT
    pure: bool = False
    otherwise: "tuple[Slot, ...]" = ()
    """The other melds that would do in its place."""

    @property
    def choices(self) -> "tuple[Slot, ...]":
        return self, *self.otherwise

    def takes(self, meld: Meld) -> bool:
        if meld.kind == self.kind and self.least <= len(meld.placed) <= self.most and (not self.pure or meld.is_pure):
            return True
        return bool(self.otherwise) and any(other.takes(meld) for other in self.otherwise)

    def with_longer_melds(self) -> "Slot":
        return replace(self, most=NO_LIMIT, otherwise=tuple(other.with_longer_melds() for other in self.otherwise))


class Goal(Struct, frozen=True):
    slots: tuple[Slot, ...] = ()
    others: bool = True
    """Whether melds beyond the slots are allowed."""
    leftover: int = NO_LIMIT
    worth: int = 0
    more_of: frozenset[str] = frozenset()
    """The kinds of which there may be more than the slots ask for, even if they are reserved."""
    otherwise: "tuple[Goal, ...]" = ()
    """The other ways to meet it, none of which has others of its own."""
    condition: Callable[[Sequence[Meld]], bool] | None = None

    def __eq__(self, other: object) -> bool:
        """A condition is made afresh each time that its goal is named, so it is left out."""
        return isinstance(other, Goal) and astuple(self)[:-1] == astuple(other)[:-1]

    def __hash__(self) -> int:
        return hash(self.slots)

    @property
    def ways(self) -> "tuple[Goal, ...]":
        return (replace(self, otherwise=()), *self.otherwise) if self.otherwise else (self,)

    @property
    def kinds_asked(self) -> set[str]:
        return {choice.kind for way in self.ways for slot in way.slots for choice in slot.choices}

    def changed(self, change: "Callable[[Goal], Goal]") -> "Goal":
        """The goal with the same change made to each of its ways."""
        return either(map(change, self.ways))

    def is_free(self, kind: Kind) -> bool:
        """Whether a meld of this kind needs no slot, in the goal's first way."""
        return (self.others and not kind.reserved) or kind.name in self.more_of

    def kinds(self, meanings: CardMeanings) -> list[Kind]:
        if self is ANY_MELDS:
            return meanings.free_kinds
        asked, ways = self.kinds_asked, self.ways
        return [kind for kind in meanings.kinds.values() if kind.name in asked or any(w.is_free(kind) for w in ways)]

    def with_longer_melds(self) -> "Goal":
        return self.changed(lambda way: replace(way, slots=tuple(slot.with_longer_melds() for slot in way.slots)))

    def at_its_least(self) -> "Goal":
        """This goal with no melds allowed beyond its slots, if those are enough to meet it."""
        return self.changed(lambda way: replace(way, others=way.others and bool(way.worth or not way.slots)))

    def is_met(self, meanings: CardMeanings, melds: Sequence[Meld], leftover: int = 0) -> bool:
        return any(
            leftover <= way.leftover
            and (not way.worth or sum(map(meanings.meld_value, melds)) >= way.worth)
            and _most_matched(way.slots, melds) == len(way.slots)
            and (len(melds) == len(way.slots) or way.has_room_for(meanings, melds))
            and (way.condition is None or way.condition(melds))
            for way in self.ways
        )

    def has_room_for(self, meanings: CardMeanings, melds: Sequence[Meld]) -> bool:
        """Whether the melds could be part of a layout that meets the goal."""
        bound = [
            meld for meld in melds if meld.kind not in meanings.kinds or not self.is_free(meanings.kinds[meld.kind])
        ]
        if _most_matched(self.slots, bound) == len(bound):
            return True
        return any(way.has_room_for(meanings, melds) for way in self.otherwise)


def either(goals: Iterable[Goal]) -> Goal:
    first, *others = (way for goal in goals for way in goal.ways)
    return replace(first, otherwise=tuple(others)) if others else first


ANY_MELDS = Goal()


def _most_matched(slots: Sequence[Slot], melds: Sequence[Meld]) -> int:
    options = [[index for index, slot in enumerate(slots) if slot.takes(meld)] for meld in melds]
    return len(largest_matching(options))


def largest_matching(options: Sequence[Sequence[int]]) -> dict[int, int]:
    """Gives as many askers as possible one each of their options. Maps option to asker."""
    holder: dict[int, int] = {}

    def seat(asker: int, tried: set[int]) -> bool:
        for option in options[asker]:
            if option not in tried:
                tried.add(option)
                if option not in holder or seat(holder[option], tried):
                    holder[option] = asker
                    return True
        return False

    for asker in range(len(options)):
        seat(asker, set())
    return holder
