"""How many tables there are, and of what size."""

from collections.abc import Sequence


def table_sizes(entrants: int, full: int, allowed: Sequence[int]) -> list[int]:
    """The fewest tables, as even as they can be, largest first. Anyone left over has a bye."""
    for seated in range(entrants, 1, -1):
        count = -(-seated // full)
        small, larger = divmod(seated, count)
        if small in allowed:
            return [small + 1] * larger + [small] * (count - larger)
    return []
