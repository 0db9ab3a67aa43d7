"""What a sweep may do with the copies of one card.

Choices and points of the search are integers in which each suit has a lane of counts. So the choices for all the suits
of a rank are combined by adding them up, and a mask picks out any one count for every suit at once.
"""

from collections.abc import Iterator, Sequence
from functools import cache, lru_cache
from itertools import product
from typing import Any, NamedTuple

from referee.melds.meld import PLAIN_SIZE
from referee.melds.solvers.swept_melds import sets_for

_BITS = 8
_COUNT = (1 << _BITS) - 1

_RUNS = (1 << 3 * _BITS) - 1
"""A lane starts with the suit's open runs: those that need two more cards, one more, and none."""
_IN_SETS, _IN_RUNS, _WILDS = 3 * _BITS, 4 * _BITS, 5 * _BITS
"""Then come the copies that go in sets and in runs, and the wilds that join those runs."""

COMMON = (1 << 2 * _BITS) - 1
"""Below the lanes, a choice has how many cards it leaves over, and a point has the wilds in hand."""
SPARING = 1 << _BITS
"""Added to a point, it asks for the choices that leave cards to come first."""

_MOST_REMEMBERED = 8_192


class Lanes:
    """The masks for so many suits."""

    def __init__(self, suits: int) -> None:
        self.starts = range(2 * _BITS, (2 + 6 * suits) * _BITS, 6 * _BITS)
        self.of_each_suit = [COMMON | (_RUNS | _COUNT << _IN_RUNS) << start for start in self.starts]
        """The parts of a point on which that suit's choices depend."""
        every_lane = sum(1 << start for start in self.starts)
        self.open_runs, self.in_runs = _RUNS * every_lane, (_COUNT << _IN_RUNS) * every_lane
        self.wanting_wilds = (_COUNT << _IN_SETS | _COUNT << _WILDS) * every_lane
        self.wilds_needed = _WildsNeeded(self)

    def spelt_out(self, way: int) -> tuple[Sequence[tuple[int, int, int]], int]:
        """The `shares` and the `wilds_in_sets` of a `RankUse`."""
        return _spelt_out(way & (self.wanting_wilds | self.in_runs), self.starts)


lanes_for = cache(Lanes)


@lru_cache(_MOST_REMEMBERED)
def _spelt_out(way: int, starts: range) -> tuple[Sequence[tuple[int, int, int]], int]:
    lanes = [way >> start for start in starts]
    shares = tuple((lane >> _IN_SETS & _COUNT, lane >> _IN_RUNS & _COUNT, lane >> _WILDS & _COUNT) for lane in lanes)
    copies = [in_sets for in_sets, _, _ in shares]
    return shares, max(PLAIN_SIZE * sets_for(sum(copies), max(copies), len(starts)) - sum(copies), 0)


class _WildsNeeded(dict[int, int]):
    """For the runs and the sets of a rank together, by the parts of a way that are `wanting_wilds`."""

    def __init__(self, lanes: Lanes) -> None:
        self.lanes = lanes

    def __missing__(self, way: int) -> int:
        if len(self) >= _MOST_REMEMBERED:
            self.clear()
        shares, in_sets = self.lanes.spelt_out(way)
        self[way] = needed = in_sets + sum(in_runs for _, _, in_runs in shares)
        return needed


class Cell(NamedTuple):
    """One card of the pack, at its place in the sweep."""

    held: int
    spare: int
    """How many of its copies may be left over."""
    ahead: tuple[int, ...]
    """The copies of the next three cards of its suit, as far as the ranks go."""
    is_low_ace: bool
    """Whether the copies that no run takes here come round again at the top."""
    lying: int
    """How many copies lie in sets now; for a low ace, how many start runs."""
    suits_held: int
    """In how many suits its rank is held, up to the size of a set."""
    lane: int
    """The bit at which its suit's lane starts."""


class _Choice(NamedTuple):
    left: int
    in_sets: int
    in_runs: int
    wilds: int
    runs: int


class CellChoices(dict[int, tuple[int, ...]]):
    """For one cell, the likeliest first. The key is a point with only its common part and the cell's own lane."""

    def __init__(self, cell: Cell) -> None:
        self.cell = cell

    def __missing__(self, point: int) -> tuple[int, ...]:
        cell, lane, wilds = self.cell, point >> self.cell.lane, point & _COUNT
        held = cell.held - (lane >> _IN_RUNS & _COUNT)  # At the top, less the aces that went low.
        self[point] = tuple(
            left + ((runs | in_sets << _IN_SETS | in_runs << _IN_RUNS | used << _WILDS) << cell.lane)
            for left, in_sets, in_runs, used, runs in _choices(
                cell._replace(held=held, suits_held=0, lane=0), lane & _RUNS, wilds, bool(point & SPARING)
            )
            if not in_sets or cell.suits_held + wilds >= PLAIN_SIZE
        )
        return self[point]


@lru_cache(_MOST_REMEMBERED)
def choices_of(*cell: Any) -> CellChoices:
    return CellChoices(Cell(*cell))


@lru_cache(_MOST_REMEMBERED)
def _choices(cell: Cell, runs: int, wilds: int, sparing: bool) -> list[_Choice]:
    """They are the same in every suit, so they are worked out once for all."""
    found = [
        _Choice(left, in_sets, in_runs, used, after)
        for left, in_sets, in_runs, used in _shares(cell, wilds)
        if (after := _grown(runs, in_runs, used, wilds - used, cell.ahead)) is not None
    ]
    if not sparing:
        # A card that could lengthen a whole run gains nothing by being left.
        by_effect = {(each.in_sets, each.wilds, each.runs >> _BITS): each for each in reversed(found)}
        found = list(reversed(by_effect.values()))

    def unlikeliness(choice: _Choice) -> tuple[int, ...]:
        change = abs((choice.in_runs if cell.is_low_ace else choice.in_sets) - cell.lying)
        return choice.wilds, -choice.left if sparing else choice.left, change

    return sorted(found, key=unlikeliness)


def _shares(cell: Cell, wilds: int) -> Iterator[tuple[int, int, int, int]]:
    """How many copies are left, go in sets and go in runs, and how many wilds join those in runs. Fewest left first."""
    held = cell.held
    if cell.is_low_ace:
        yield from ((0, 0, in_runs, 0) for in_runs in range(held + 1))
        return
    for left, in_sets in product(range(min(cell.spare, held) + 1), range(held + 1)):
        if left + in_sets <= held:
            yield left, in_sets, held - left - in_sets, 0
    # A wild stands for this card in a run only if every real copy is in a run too. Otherwise the two could swap.
    yield from ((0, 0, held, used) for used in range(1, wilds + 1))


def _grown(runs: int, naturals: int, wilds: int, wilds_left: int, ahead: tuple[int, ...]) -> int | None:
    """The runs after those cards have joined them. None if that leads nowhere, or spends a wild to no purpose."""
    need_two, need_one, whole = runs >> 2 * _BITS, runs >> _BITS & _COUNT, runs & _COUNT
    extra = naturals + wilds - need_two - need_one
    started = max(extra - whole, 0)
    # A wild that starts a run could as well end it, unless the run reaches the top rank.
    if extra < 0 or (wilds and started and len(ahead) != PLAIN_SIZE - 1):
        return None
    # A wild that lengthens a whole run is needed only to reach a card beyond.
    bridges = 0 if started else min(wilds, extra)
    wanted = started + need_two + bridges, started
    lacking = sum(max(want - have, 0) for want, have in zip(wanted, ahead, strict=False))
    if lacking > wilds_left or any(wanted[len(ahead) :]):
        return None
    stand_ins = wilds_left if any(ahead[1 : 1 + wilds_left]) else 0
    may_go_on = min(need_one + extra - started - bridges, max(ahead[0] + stand_ins - wanted[0], 0)) if ahead else 0
    return (started << _BITS | need_two + bridges) << _BITS | may_go_on
