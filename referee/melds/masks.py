"""A quick count of the least deadwood in a hand with no wilds and no twins. It is tested against `Search`.

A hand is one integer with a bit for each card, so that the runs and sets in it are found by shifts.
"""

from collections.abc import Collection, Mapping, Sequence
from itertools import combinations

from referee.cards.pack import Card, Pack
from referee.melds.meld import PLAIN_SIZE, Ace, Kind, plain_set_and_run

MOST_CARDS = 16
"""Larger hands go to the search that has a budget."""


class Masks:
    def __init__(self, pack: Pack, values: Mapping[Card, int], wilds: Collection[Card], set_size: int) -> None:
        self.set_size = set_size
        # The spare bit after each suit keeps a run from going on into the next.
        self.lane = len(pack.ranks) + 1
        lanes = {suit: number * self.lane for number, suit in enumerate(pack.suit_names)}
        bits = {card: 1 << lanes[suit] + rank for card, (rank, suit) in pack.faces.items() if card not in wilds}
        self.worth = {bit: values[card] for card, bit in bits.items()}
        # Each card's value lies above the lanes and what twins could carry out of them, so one sum gives both.
        self.values_from = len(lanes) * self.lane + MOST_CARDS.bit_length()
        self.all_lanes = (1 << self.values_from) - 1
        self.codes = {card: values[card] << self.values_from | bit for card, bit in bits.items()}
        self.column = sum(1 << start for start in lanes.values())
        self.first_lane = (1 << self.lane) - 1

    def least_deadwood(self, cards: Sequence[Card]) -> int | None:
        """The least deadwood, or None if these cards need the general search."""
        try:
            coded = sum(map(self.codes.__getitem__, cards))
        except KeyError:
            return None
        hand, total, lane = coded & self.all_lanes, coded >> self.values_from, self.lane
        if hand.bit_count() != len(cards) or len(cards) > MOST_CARDS:
            return None
        starts = hand & hand >> 1 & hand >> 2
        in_runs = starts | starts << 1 | starts << 2
        a, b, c, d = hand, hand >> lane, hand >> 2 * lane, hand >> 3 * lane
        ranks = (a & b & (c | d) | c & d & (a | b)) & self.first_lane
        in_sets = ranks * self.column & hand
        if not in_runs & in_sets and self.set_size > PLAIN_SIZE:
            return total - self._worth(in_runs | in_sets)
        return total - self._most_melded(hand, ranks)

    def _most_melded(self, hand: int, ranks: int) -> int:
        """Tries each way with the sets. Whatever is then in a run may as well be melded."""
        if not ranks:
            starts = hand & hand >> 1 & hand >> 2
            return self._worth(starts | starts << 1 | starts << 2)
        rank = ranks & -ranks
        whole = rank * self.column & hand
        sets = [whole]
        if whole.bit_count() > PLAIN_SIZE:
            bits = [bit for bit in (rank << self.lane * suit for suit in range(4)) if bit & whole]
            sets = [*(sets if self.set_size > PLAIN_SIZE else ()), *map(sum, combinations(bits, PLAIN_SIZE))]
        best = self._most_melded(hand, ranks ^ rank)
        for chosen in sets:
            best = max(best, self._worth(chosen) + self._most_melded(hand ^ chosen, ranks ^ rank))
        return best

    def _worth(self, cards: int) -> int:
        total, worth = 0, self.worth
        while cards:
            bit = cards & -cards
            total += worth[bit]
            cards ^= bit
        return total


def masks_for(pack: Pack, kinds: list[Kind], values: Mapping[Card, int], wilds: Collection[Card]) -> Masks | None:
    """The quick counter of deadwood for these melds.

    None unless the melds are plain sets and low-ace runs in four suits, and no card is worth less than nothing.
    """
    plain = plain_set_and_run(kinds)
    if plain is None or len(pack.suits) != 4 or min(values.values()) < 0:
        return None
    group, run = plain
    return Masks(pack, values, wilds, group.most) if run.most >= 2 * PLAIN_SIZE - 1 and run.ace is Ace.LOW else None
