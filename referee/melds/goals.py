"""A goal: melds that must be there, as in a contract, an opening or a declaration."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import astuple, replace

from referee.melds.meanings import CardMeanings
from referee.melds.meld import NO_LIMIT, Kind, Meld


class Slot(NamedTuple):
    kind: str
    least: int = 0
    most: int = NO_LIMIT
    pure: bool = False

    def takes(self, meld: Meld) -> bool:
        return (
            meld.kind == self.kind and self.least <= len(meld.placed) <= self.most and (meld.is_pure or not self.pure)
        )

    def __str__(self) -> str:
        name = f"a pure {self.kind}" if self.pure else f"a {self.kind}"
        if not self.least:
            return name
        upper = "" if self.most == self.least else " or more" if self.most == NO_LIMIT else f" to {self.most}"
        return f"{name} of {self.least}{upper}"


class Goal(Struct, frozen=True):
    slots: tuple[Slot, ...] = ()
    others: bool = True
    """Whether melds beyond the slots are allowed."""
    leftover: int = NO_LIMIT
    worth: int = 0
    condition: Callable[[Sequence[Meld]], bool] | None = None

    def __eq__(self, other: object) -> bool:
        """A condition is made afresh each time that its goal is named, so it is left out."""
        return isinstance(other, Goal) and astuple(self)[:-1] == astuple(other)[:-1]

    def __hash__(self) -> int:
        return hash(self.slots)

    def kinds(self, meanings: CardMeanings) -> list[Kind]:
        named = {slot.kind for slot in self.slots}
        return [kind for kind in meanings.kinds.values() if kind.name in named or (self.others and not kind.reserved)]

    def with_longer_melds(self) -> "Goal":
        return replace(self, slots=tuple(slot._replace(most=NO_LIMIT) for slot in self.slots))

    def at_its_least(self) -> "Goal":
        """This goal with no melds allowed beyond its slots, if those are enough to meet it."""
        return replace(self, others=self.others and bool(self.worth or not self.slots))

    def is_met(self, meanings: CardMeanings, melds: Sequence[Meld], leftover: int = 0) -> bool:
        return (
            leftover <= self.leftover
            and (not self.worth or sum(map(meanings.meld_value, melds)) >= self.worth)
            and _most_matched(self.slots, melds) == len(self.slots)
            and self.has_room_for(meanings, melds)
            and (self.condition is None or self.condition(melds))
        )

    def has_room_for(self, meanings: CardMeanings, melds: Sequence[Meld]) -> bool:
        """Whether the melds could be part of a layout that meets the goal."""
        bound = [meld for meld in melds if not self.others or meanings.kinds[meld.kind].reserved]
        return _most_matched(self.slots, bound) == len(bound)

    def __str__(self) -> str:
        parts = [str(slot) for slot in self.slots]
        text = " and ".join([", ".join(parts[:-1]), parts[-1]] if len(parts) > 1 else parts) or "melds"
        if self.worth:
            text += f" worth {self.worth} or more"
        if self.leftover == 0:
            text += ", using the whole hand"
        elif self.leftover != NO_LIMIT:
            text += f", with no more than {self.leftover} left over"
        return text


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
