"""A quick way to rebuild a table whose melds are plain sets and runs. It is tested against `Search`.

It goes through the cards one rank at a time and remembers only how many runs of each suit are
one, two or more cards long, so that tables which differ in nothing else are searched once.
It uses a wild only where one is needed. Those that are over are added to the melds afterwards.
"""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import product, repeat
from operator import getitem, sub

from referee.budget import Budget
from referee.cards.pack import Card, Pack
from referee.melds.meanings import CardMeanings
from referee.melds.meld import NO_LIMIT, PLAIN_SIZE, Ace, Kind, Meld, plain_set_and_run
from referee.melds.solvers.candidates import kinds_within_reach
from referee.melds.solvers.search import Arrangement
from referee.melds.solvers.sweep_choices import COMMON, SPARING, CellChoices, choices_of, lanes_for
from referee.melds.solvers.swept_melds import RankUse, SweptMelds

MOST_WILDS = PLAIN_SIZE - 1
"""With more, a meld might be all wild."""

_WAYS_PER_CHARGE, _STEPS_PER_CHARGE = 16, 8


def plain_kinds(meanings: CardMeanings, cards: Sequence[Card]) -> tuple[Kind, Kind] | None:
    """The set and the run, if the melds and the cards are such that a sweep is exact."""
    plain, suits = plain_set_and_run(kinds_within_reach(meanings, cards)), len(meanings.pack.suits)
    others = [card for card in cards if card in meanings.wilds or card not in meanings.pack.faces]
    if plain is None or len(others) > MOST_WILDS or not meanings.plain_wilds.issuperset(others):
        return None
    group, run = plain
    has_full_sizes = group.distinct_suits and group.longest(0, suits) == suits >= PLAIN_SIZE and run.most == NO_LIMIT
    return plain if has_full_sizes and run.ace is not Ace.WRAPS and len(meanings.pack.ranks) >= 2 * PLAIN_SIZE else None


class Sweep:
    """One question about `cards`, of which `required` may not be left over. The `table` is how some of them lie.

    A way is the sum of one choice for each suit of a rank. A point is how things stand between two ranks: the open
    runs and the wilds in hand. The room is how many cards may yet be left over.
    """

    def __init__(
        self,
        meanings: CardMeanings,
        kinds: tuple[Kind, Kind],
        cards: Sequence[Card],
        required: Sequence[Card],
        budget: Budget,
        table: Sequence[Meld] = (),
    ) -> None:
        pack, ace = meanings.pack, kinds[1].ace
        self.budget, self.lanes = budget, lanes_for(len(pack.suits))
        self.ranks = [*range(ace is Ace.HIGH, len(pack.ranks)), *([] if ace is Ace.LOW else [0])]
        self.melds = SweptMelds(meanings, kinds, cards, required)
        self.has_low_aces = ace is Ace.EITHER
        """Whether the first rank comes round again as the last."""
        self.cells = self._laid_out(pack, [card for card in cards if card not in meanings.wilds], required, table)
        """By rank and then suit."""
        self.sparing = False
        self.dead: list[dict[int | tuple[int, int], int]] = [{} for _ in self.ranks]
        """Before each rank, the points from which there is no way on, each with the most room tried."""
        self.pinches = 0
        """Counts ways dropped for lack of room. A point that fails without one would fail with any room."""
        self.aces_read = 0
        """Counts the looks at which aces went low. A point that fails without one would fail whichever did."""

    def _laid_out(
        self, pack: Pack, naturals: Sequence[Card], required: Sequence[Card], table: Sequence[Meld]
    ) -> list[tuple[CellChoices, ...]]:
        names, ranks = [pack.ranks[rank] + suit for suit in pack.suit_names for rank in self.ranks], len(self.ranks)

        def copies(cards: Iterable[Card]) -> list[list[int]]:
            """By suit and then rank."""
            counts = list(map(Counter(cards).get, names, repeat(0)))
            return [counts[first : first + ranks] for first in range(0, len(counts), ranks)]

        all_held, all_needed = copies(naturals), copies(required)
        all_lying = copies([placed.card for meld in table if meld.start is None for placed in meld.placed])
        if self.has_low_aces:
            all_starting = copies(meld.placed[0].card for meld in table if meld.start == 0)
            all_lying = [starting[:1] + lying[1:] for starting, lying in zip(all_starting, all_lying, strict=True)]
        suits_held = [min(len(of_rank) - of_rank.count(0), PLAIN_SIZE) for of_rank in zip(*all_held, strict=True)]
        is_low, by_suit = [self.has_low_aces, *repeat(False, ranks - 1)], []
        for held, needed, lying, lane in zip(all_held, all_needed, all_lying, self.lanes.starts, strict=True):
            spare = map(sub, held, needed)
            ahead = [*zip(held[1:], held[2:], held[3:], strict=False), tuple(held[-2:]), (held[-1],), ()]
            by_suit.append(map(choices_of, held, spare, ahead, is_low, lying, suits_held, repeat(lane)))
        return list(zip(*by_suit, strict=True))

    def find(self, leftover: int, sparing: bool) -> Arrangement | None:
        """An arrangement that leaves at most this many cards. `sparing` tries leaving cards before using them.

        Raises `NoPlaceForAWild` if it cannot tell.
        """
        self.sparing = sparing
        self.budget.spend(len(self.ranks) * len(self.lanes.starts))
        ways = self._from(0, 0, len(self.melds.wilds), 0, leftover)
        if ways is None:
            return None
        numbered = enumerate(zip(self.ranks, ways, strict=True), self.ranks[0])
        uses = [RankUse(rank, position, *self.lanes.spelt_out(way)) for position, (rank, way) in numbered]
        room = leftover - sum([way & COMMON for way in ways])
        return self.melds.laid(uses, room if sparing else 0, room)

    def _from(self, index: int, runs: int, wilds: int, low: int, room: int) -> list[int] | None:
        """A way for each rank from this one on. `low` has how many aces of each suit went low."""
        if index == len(self.ranks):
            return []
        dead, point, lanes = self.dead[index], runs + wilds, self.lanes
        if (tried := dead.get(point, -1)) >= room:
            self.pinches += tried != NO_LIMIT
            return None
        if self.has_low_aces and (tried := dead.get((point, low), -1)) >= room:
            self.pinches += tried != NO_LIMIT
            self.aces_read += 1
            return None
        pinches, aces_read = self.pinches, self.aces_read
        for count, way in enumerate(self._ways(index, point, low)):
            if not count % _WAYS_PER_CHARGE:
                self.budget.spend(_STEPS_PER_CHARGE)
            if (rest := wilds - lanes.wilds_needed[way & lanes.wanting_wilds]) < 0:
                continue
            if (left := way & COMMON) > room:
                self.pinches += 1
                continue
            now_low = low if index else way & lanes.in_runs
            if (later := self._from(index + 1, way & lanes.open_runs, rest, now_low, room - left)) is not None:
                return [way, *later]
        room = NO_LIMIT if pinches == self.pinches else room
        for fewer in range(runs, point + 1):  # Fewer wilds would do no better.
            key = fewer if aces_read == self.aces_read else (fewer, low)
            if dead.get(key, -1) < room:
                dead[key] = room
        return None

    def _ways(self, index: int, point: int, low: int) -> Iterator[int]:
        """The likeliest first."""
        if self.has_low_aces and index == len(self.ranks) - 1:
            point += low
            self.aces_read += 1
        keys = map((point + SPARING if self.sparing else point).__and__, self.lanes.of_each_suit)
        return map(sum, product(*map(getitem, self.cells[index], keys)))
