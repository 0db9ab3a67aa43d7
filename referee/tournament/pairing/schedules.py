"""Seatings that follow from a formula: round robins and knockouts."""

from collections.abc import Sequence

from referee.tournament.pairing.matching import Seats
from referee.tournament.pairing.sizes import table_sizes

_TIMES_IN_FOURS = ((0, 0, 0, 0), (0, 1, 2, 3), (0, 2, 3, 1), (0, 3, 1, 2))
"""Multiplication in the field of four elements, where addition is exclusive or."""


def circle(names: Sequence[str], turn: int) -> list[Seats]:
    """Round `turn`, from 0, of everyone against everyone. With an odd number, one sits out."""
    ring = names if len(names) % 2 else names[:-1]
    if turn >= len(ring):
        return []
    pairs: list[Seats] = [(ring[(turn + step) % len(ring)], ring[turn - step]) for step in range(1, len(ring) // 2 + 1)]
    return pairs if len(names) % 2 else [(ring[turn], names[-1]), *pairs]


def square(names: Sequence[str], size: int, turn: int) -> list[Seats]:
    """Nine in threes, sixteen in fours or twenty-five in fives all meet once: a round is a set of parallel lines."""
    if size not in (3, 4, 5) or len(names) != size * size or turn > size:
        return []
    if turn == size:
        return [tuple(names[x * size : (x + 1) * size]) for x in range(size)]

    def height(x: int, start: int) -> int:
        return _TIMES_IN_FOURS[turn][x] ^ start if size == 4 else (turn * x + start) % size

    return [tuple(names[x * size + height(x, start)] for x in range(size)) for start in range(size)]


def bracket(seeded: Sequence[str], full: int, allowed: Sequence[int]) -> list[Seats]:
    """The top seeds are kept apart, and have any byes."""
    if full == 2:
        sizes = [2] * (len(seeded) - 2 ** ((len(seeded) - 1).bit_length() - 1))
    else:
        sizes = table_sizes(len(seeded), full, allowed)
    tables: list[list[str]] = [[] for _ in sizes]
    for index, name in enumerate(seeded[len(seeded) - sum(sizes) :]):
        row, column = divmod(index, len(tables))
        tables[-1 - column if row % 2 else column].append(name)
    return [tuple(table) for table in tables]
