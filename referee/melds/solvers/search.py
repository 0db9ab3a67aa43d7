"""Finds arrangements of cards into melds and lay-offs.

Everything that an arrangement uses up is a counter in one integer: copies of each card, wilds,
the goal's slots and the melds that may be laid off on. Taking a piece is then one subtraction, with
a guard bit above each counter to show an overdraft. The search always deals with the lowest card
left, which reaches each arrangement by one path only.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import chain
from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from referee.budget import Budget
from referee.cards.pack import UNKNOWN, Card, Cards, UnknownCard, without
from referee.melds.goals import ANY_MELDS, Goal, Slot
from referee.melds.meanings import CardMeanings
from referee.melds.meld import NO_LIMIT, Meld, Row
from referee.melds.solvers.candidates import Supply, with_wilds

# Deadwood comes first; then fewer melds, then fewer substitutes.
_POINT, _MELD = 1 << 20, 1 << 10


class Layoff(NamedTuple):
    target: int
    meld: Meld
    added: Row


class Arrangement(NamedTuple):
    melds: tuple[Meld, ...]
    layoffs: tuple[Layoff, ...]
    leftover: Cards


class _Piece(Struct, frozen=True, gc=False):
    need: int
    cost: int
    worth: int
    meld: Meld
    added: Row
    target: int | None


_Path = tuple[_Piece, ...]


class Search:
    """One question about `cards`, of which `required` may not be left over."""

    def __init__(
        self,
        meanings: CardMeanings,
        cards: Sequence[Card],
        budget: Budget,
        goal: Goal = ANY_MELDS,
        *,
        onto: Sequence[Meld] = (),
        required: Sequence[Card] = (),
        longest: int = NO_LIMIT,
    ) -> None:
        if UNKNOWN in cards:
            raise UnknownCard
        self.meanings, self.goal, self.budget = meanings, goal.ways[0], budget
        self._of_other_ways = [
            Search(meanings, cards, budget, way, onto=onto, required=required, longest=longest)
            for way in goal.otherwise
        ]
        self.cards, self.required = tuple(cards), tuple(required)
        self.supply = Supply(meanings, cards, budget)
        self._lay_out_counters(len(onto))
        self.pieces: list[list[_Piece]] = [[] for _ in range(len(self.naturals) + 1)]
        if all(map(self._might_fill, self.slots)) and not self._has_too_many_strays(onto):
            self._gather(onto, longest)
        self._dead: dict[tuple[int, int], int] = {}
        self._costs: dict[tuple[int, int], tuple[int, _Path] | None] = {}

    def _lay_out_counters(self, targets: int) -> None:
        meanings, counts = self.meanings, self.supply.counts
        self.naturals = sorted(
            (c for c in counts if c not in meanings.plain_wilds), key=lambda c: meanings.faces.get(c, (-1, ""))
        )
        self.wild_faces = [card for card in counts if card in meanings.plain_wilds]
        self.slots = Counter(self.goal.slots)
        amounts = [counts[card] for card in (*self.naturals, *self.wild_faces)]
        amounts += [len(self.supply.wilds), *self.slots.values(), *[1] * targets]
        self.width = max(amounts).bit_length() + 1
        self.mask = (1 << self.width - 1) - 1
        units = [1 << self.width * index for index in range(len(amounts))]
        faces = len(counts)
        self.unit = dict(zip((*self.naturals, *self.wild_faces), units, strict=False))
        self.pool_unit = units[faces]
        self.slot_units = dict(zip(self.slots, units[faces + 1 :], strict=False))
        self.target_units = units[faces + 1 + len(self.slots) :]
        self.guard = sum(units) << self.width - 1
        self.start = sum(amount * unit for amount, unit in zip(amounts, units, strict=True))
        self.natural_bits = (1 << self.width * len(self.naturals)) - 1
        self.slot_bits = sum(self.slot_units.values()) * self.mask
        self.spare = [counts[card] - self.required.count(card) for card in self.naturals]

    def _might_fill(self, slot: Slot) -> bool:
        """False if the slot needs a pure run that the cards lack. That is common, and saves making other melds."""
        if not all(choice.pure for choice in slot.choices) or self.meanings.powers:
            return True
        kinds = [self.meanings.kinds[choice.kind] for choice in slot.choices]
        return any(kind.mirror or self.supply.has_pure_shape(kind) for kind in kinds)

    def _has_too_many_strays(self, onto: Sequence[Meld]) -> bool:
        """Whether more cards have no company than the goal may leave over. That too saves making any meld."""
        room, kinds = self.goal.leftover, self.goal.kinds(self.meanings)
        if room >= len(self.cards):
            return False
        for card in self.naturals:
            if not self.supply.may_place(card, kinds, onto) and (room := room - self.supply.counts[card]) < 0:
                return True
        return False

    def _gather(self, onto: Sequence[Meld], longest: int) -> None:
        found: dict[int, _Piece] = {}
        for target, old in enumerate(onto):
            for meld, added in self.supply.additions(old):
                self._offer(found, self.target_units[target], meld, added, target)
        for kind in self.goal.kinds(self.meanings):
            is_free, choices = self.goal.is_free(kind), (each for slot in self.slots for each in slot.choices)
            limit = longest if is_free else max(each.most for each in choices if each.kind == kind.name)
            for meld in self.supply.melds(kind, limit):
                extras = [unit for slot, unit in self.slot_units.items() if slot.takes(meld)]
                for extra in [*extras, 0] if is_free else extras:
                    self._offer(found, extra, meld, meld.placed, None)
        # Natural cards before wilds, and more of them before fewer, reaches good arrangements soonest.
        for piece in sorted(found.values(), key=lambda piece: (piece.cost % _MELD, -len(piece.added))):
            self.pieces[self._lowest(piece.need)].append(piece)

    def _offer(self, found: dict[int, _Piece], need: int, meld: Meld, added: Row, target: int | None) -> None:
        substitutes, wilds = 0, self.meanings.plain_wilds
        for placed in added:
            if placed.card not in wilds:
                need += self.unit[placed.card]
            elif placed.substitute:
                need, substitutes = need + self.pool_unit, substitutes + 1
            else:
                need += self.pool_unit + self.unit[placed.card]
        worth = self.meanings.meld_value(meld) if self.goal.worth and target is None else 0
        if need not in found or worth > found[need].worth:
            found[need] = _Piece(need, substitutes + (_MELD if target is None else 0), worth, meld, added, target)

    def _lowest(self, counters: int) -> int:
        """The first natural card among the counters, or one past the last."""
        naturals = counters & self.natural_bits
        return ((naturals & -naturals).bit_length() - 1) // self.width if naturals else len(self.naturals)

    def best(self) -> Arrangement | None:
        """The arrangement that meets the goal with the least deadwood, if any meets it."""
        if not self._of_other_ways:
            return self._best()
        found = filter(None, (search._best() for search in (self, *self._of_other_ways)))
        return min(found, key=self._deadwood, default=None)

    def _deadwood(self, arrangement: Arrangement) -> int:
        return self.meanings.value(arrangement.leftover)

    def _best(self) -> Arrangement | None:
        found = None if self.goal.worth else self._cheapest(self.start, self.goal.leftover)
        if found:
            arrangement = self._arrangement(found[1])
            if self.goal.condition is None or self.goal.condition(arrangement.melds):
                return arrangement
        elif not self.goal.worth:
            return None
        return min(self._every(NO_LIMIT, False), key=self._deadwood, default=None)

    def _cheapest(self, have: int, room: int) -> tuple[int, _Path] | None:
        if (have, room) in self._costs:
            return self._costs[have, room]
        index = self._lowest(have)
        pieces, guard = self.pieces[index], self.guard
        self.budget.spend(1 + len(pieces) // 8)
        best: tuple[int, _Path] | None = None
        if index == len(self.naturals):
            left = self._wilds_left(have, room)
            best = None if left is None else (self.meanings.value(left) * _POINT + len(left) * _MELD * 2, ())
        elif (after := self._leaving(index, have, room)) and (rest := self._cheapest(*after)):
            card = self.naturals[index]
            count = (have - after[0]) // self.unit[card]
            best = rest[0] + count * (self.meanings.values[card] * _POINT + _MELD * 2), rest[1]
        for piece in pieces:
            if (have | guard) - piece.need & guard == guard:
                rest = self._cheapest(have - piece.need, room)
                if rest and (best is None or rest[0] + piece.cost < best[0]):
                    best = rest[0] + piece.cost, (piece, *rest[1])
        self._costs[have, room] = best
        return best

    def every(self, leftover: int = NO_LIMIT, *, sparing: bool = False) -> Iterator[Arrangement]:
        """Each arrangement that meets the goal, lazily. `sparing` tries leaving cards before using them."""
        return chain.from_iterable(search._every(leftover, sparing) for search in (self, *self._of_other_ways))

    def _every(self, leftover: int, sparing: bool) -> Iterator[Arrangement]:
        for path in self._paths(self.start, min(leftover, self.goal.leftover), self.goal.worth, sparing):
            arrangement = self._arrangement(path)
            if self.goal.condition is None or self.goal.condition(arrangement.melds):
                yield arrangement

    def _leaving(self, index: int, have: int, room: int) -> tuple[int, int] | None:
        """The counters and the room once every copy of that card is left over. None if they may not be."""
        count = have >> self.width * index & self.mask
        if count > room or count > self.spare[index]:
            return None
        return have - (count << self.width * index), room if room == NO_LIMIT else room - count

    def _paths(self, have: int, room: int, worth: int, sparing: bool) -> Iterator[_Path]:
        while (index := self._lowest(have)) < len(self.naturals) and not self.pieces[index]:
            if (after := self._leaving(index, have, room)) is None:
                return
            have, room = after
        if self._dead.get((have, worth), -1) >= room:
            return
        pieces, guard = self.pieces[index], self.guard
        self.budget.spend(2 + len(pieces) // 8)
        choices: list[tuple[_Path, int, int, int]] = [
            ((piece,), have - piece.need, room, max(worth - piece.worth, 0))
            for piece in pieces
            if (have | guard) - piece.need & guard == guard
        ]
        alive = False
        if index == len(self.naturals):
            if alive := not worth and self._wilds_left(have, room) is not None:
                yield ()
        elif after := self._leaving(index, have, room):
            choices.insert(0 if sparing else len(choices), ((), *after, worth))
        for taken, rest, room_left, worth_left in choices:
            for path in self._paths(rest, room_left, worth_left, sparing):
                alive = True
                yield taken + path
        if not alive:
            self._dead[have, worth] = room

    def _wilds_left(self, have: int, room: int) -> list[Card] | None:
        """The wilds that stay unused when no natural card is left, or None if that is no way to finish."""
        count = have // self.pool_unit & self.mask
        if have & self.slot_bits or count > room:
            return None
        if not count:
            return []
        held = [card for card in self.wild_faces for _ in range(have // self.unit[card] & self.mask)]
        as_themselves = without(self.supply.wilds, held)
        spare = sorted(without(held, without(self.required, as_themselves)), key=self.meanings.values.__getitem__)
        return spare[:count] if len(spare) >= count else None

    def _arrangement(self, path: _Path) -> Arrangement:
        have = self.start - sum(piece.need for piece in path)
        natural = [placed.card for piece in path for placed in piece.added if not placed.substitute]
        unused = self._wilds_left(have & ~self.slot_bits, NO_LIMIT) or []
        wilds = list(without(self.supply.wilds, [*natural, *unused]))
        melds, layoffs, used = [], [], []
        for piece in path:
            added = with_wilds(piece.added, wilds)
            used += [placed.card for placed in added]
            if piece.target is None:
                melds.append(replace(piece.meld, placed=added))
            else:
                real = {id(stand_in): placed for stand_in, placed in zip(piece.added, added, strict=True)}
                row = tuple(real.get(id(placed), placed) for placed in piece.meld.placed)
                layoffs.append(Layoff(piece.target, replace(piece.meld, placed=row), added))
        return Arrangement(tuple(melds), tuple(layoffs), self.meanings.pack.sort(without(self.cards, used)))
