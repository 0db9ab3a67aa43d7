"""Generates the melds, and the additions to a meld, that some cards can make.

Which wild card stands in is left open: every substitute is the first wild held, until
`with_wilds` hands out the real ones.
"""

from collections.abc import Collection, Iterable, Iterator, Sequence
from functools import reduce
from itertools import chain
from operator import attrgetter, or_

from msgspec.structs import replace

from referee.budget import Budget
from referee.cards.pack import Card
from referee.melds.laying import company_for, is_of_a_kind_with
from referee.melds.meanings import CardMeanings
from referee.melds.meld import NO_LIMIT, Ace, Kind, Meld, Placed, Row
from referee.melds.readings import limit_flaw
from referee.melds.solvers.special_candidates import SpecialSupply

_card_of, _suit_of = attrgetter("card"), attrgetter("suit")


class Supply:
    """Cards sorted for generating melds."""

    def __init__(self, meanings: CardMeanings, cards: Sequence[Card], budget: Budget) -> None:
        self.meanings = meanings
        self.budget = budget
        self.cards = cards
        self.counts: dict[Card, int] = {}
        self.wilds: list[Card] = []
        self.by_rank: dict[int | None, list[Placed]] = {}
        """Each card once, as itself. Those with no face are under None."""
        self.by_suit: dict[str | None, int] = {}
        """The ranks that are held, one bit each."""
        self.ranks = len(meanings.pack.ranks)
        counts, wilds, as_itself = self.counts, meanings.plain_wilds, meanings.as_itself
        for card in meanings.pack.sort(cards):
            if card in wilds:
                self.wilds.append(card)
            if card in counts:
                counts[card] += 1
                continue
            counts[card], placed = 1, as_itself.get(card) or Placed(card, None, None)
            if placed.suit or card not in wilds:
                self.by_rank.setdefault(placed.rank, []).append(placed)
            if placed.rank is not None:
                self.by_suit[placed.suit] = self.by_suit.get(placed.suit, 0) | 1 << placed.rank

    @property
    def _holds_a_power(self) -> bool:
        return bool(self.meanings.powers) and not self.counts.keys().isdisjoint(self.meanings.powers)

    def melds(self, kind: Kind, longest: int = NO_LIMIT) -> Iterator[Meld]:
        pack = self.meanings.pack
        longest = min(longest, kind.longest(len(pack.ranks), len(pack.suits)))
        shapes = self._sequences(kind, longest) if kind.sequence else self._groups(kind, longest)
        if kind.mirror or self._holds_a_power:
            special = SpecialSupply(self.meanings, self.counts, self.budget)
            bare = replace(kind, least=1, least_naturals=min(kind.least_naturals, 1))
            found = (
                special.sequences(kind, longest) if kind.sequence else special.groups(kind, self._groups(bare, longest))
            )
            shapes = found if kind.mirror else chain(shapes, found)
        return (meld for meld in shapes if not limit_flaw(self.meanings, kind, meld))

    def additions(self, meld: Meld) -> Iterator[tuple[Meld, Row]]:
        """Each way to lengthen a meld, with the cards added."""
        kind, pack = self.meanings.kinds[meld.kind], self.meanings.pack
        longest = kind.longest(len(pack.ranks), len(pack.suits))
        is_special = kind.mirror or any(placed.has_power for placed in meld.placed)
        if is_special or kind.grows_into or self._holds_a_power:
            yield from SpecialSupply(self.meanings, self.counts, self.budget).additions(meld)
        if is_special:
            return
        grown = (
            self._longer_sequences(kind, meld, longest) if kind.sequence else self._larger_groups(kind, meld, longest)
        )
        yield from ((new, added) for new, added in grown if added and not limit_flaw(self.meanings, kind, new))

    def may_place(self, card: Card, kinds: Iterable[Kind], onto: Iterable[Meld]) -> bool:
        """False only if the card can go neither in a new meld of those kinds nor on one of those melds."""
        meanings = self.meanings
        if meanings.powers or card not in meanings.faces or any(kind.mirror for kind in meanings.kinds.values()):
            return True
        for kind in kinds:
            company = possible_company(meanings, kind, [card], self.cards)
            naturals = len(company) - len(self.wilds)
            if len(company) >= kind.least and naturals >= min(kind.least_naturals, kind.most_naturals):
                return True
        return any(is_of_a_kind_with(meanings, meld, card) for meld in onto)

    def has_pure_shape(self, kind: Kind) -> bool:
        """False only if no sequence of the kind can be made without a substitute."""
        window = (1 << min(kind.least, self.ranks)) - 1
        held = map(self._ranks_held, self._suits(kind))
        return not kind.sequence or any(
            ranks >> start & window == window for ranks in held for start in range(self.ranks)
        )

    def _ranks_held(self, suit: str | None) -> int:
        """The ranks held in the suit, one bit each, three times over so that a run may turn the corner."""
        held = self.by_suit.get(suit, 0) if suit else reduce(or_, self.by_suit.values(), 0)
        return held | held << self.ranks | held << 2 * self.ranks

    def _suits(self, kind: Kind) -> list[str | None]:
        if not kind.same_suit:
            return [None]
        faces = self.meanings.faces
        held = [faces[card].suit for card in self.cards if card in faces]
        return [suit for suit in self.meanings.pack.suit_names if held.count(suit) + len(self.wilds) >= kind.least]

    def _sequences(self, kind: Kind, longest: int) -> Iterator[Meld]:
        count, least, wilds = self.ranks, kind.least, len(self.wilds)
        window, naturals_needed = (1 << least) - 1, min(least, count) - wilds
        for suit in self._suits(kind):
            held = self._ranks_held(suit)
            for start in kind.starts(least, count):
                if (held >> start & window).bit_count() >= naturals_needed:
                    room = min(longest, kind.room_from(start, count))
                    rows = self._walk(suit, start, 1, room, wilds)
                    yield from (Meld(kind.name, row, start) for row in rows if len(row) >= least)

    def _longer_sequences(self, kind: Kind, meld: Meld, longest: int) -> Iterator[tuple[Meld, Row]]:
        assert meld.start is not None
        count, size = self.ranks, len(meld.placed)
        suit = meld.placed[0].suit if kind.same_suit else None
        for below in ((), *self._walk(suit, meld.start - 1, -1, longest - size, len(self.wilds))):
            wilds = len(self.wilds) - sum(placed.card in self.meanings.wilds for placed in below)
            start = meld.start - len(below)
            start = start % count if kind.ace is Ace.WRAPS else start
            for above in ((), *self._walk(suit, meld.start + size, 1, longest - size - len(below), wilds)):
                row = (*reversed(below), *meld.placed, *above)
                if start in kind.starts(len(row), count):
                    yield replace(meld, placed=row, start=start), below + above

    def _walk(self, suit: str | None, first: int, step: int, room: int, wilds: int) -> Iterator[Row]:
        """Every unbroken row from a position, each before its longer ones. The caller decides where one may end."""
        waiting: list[tuple[Row, int]] = [((), wilds)]
        while waiting:
            row, wilds = waiting.pop()
            if row:
                self.budget.spend()
                yield row
            if len(row) >= room:
                continue
            rank = (first + step * len(row)) % self.ranks
            if wilds:
                waiting.append(((*row, Placed(self.wilds[0], rank, suit, True)), wilds - 1))
            for placed in reversed(self.by_rank.get(rank, ())):
                if suit in (None, placed.suit) and (
                    len(row) < self.ranks or row.count(placed) < self.counts[placed.card]
                ):
                    left = wilds - (placed.card in self.meanings.wilds)
                    if left >= 0:
                        waiting.append(((*row, placed), left))

    def _groups(self, kind: Kind, longest: int) -> Iterator[Meld]:
        faces = self.meanings.faces
        held = sorted([faces[card].rank for card in self.cards if card in faces])
        fewest = max(kind.least - min(len(self.wilds), kind.most_wilds), min(kind.least_naturals, kind.most_naturals))
        enough = [rank for rank in dict.fromkeys(held) if held.count(rank) >= fewest]
        for rank in enough if kind.same_rank else [None] if kind.most_naturals else []:
            for suit in self._suits(kind):
                rows = self._subsets(kind, rank, suit, (), kind.least, longest)
                yield from (Meld(kind.name, row) for row in rows if not row[0].substitute)
        if min(kind.least_naturals, kind.most_naturals) == 0:
            for size in range(kind.least, min(longest, len(self.wilds)) + 1):
                yield Meld(kind.name, (Placed(self.wilds[0], None, None, True),) * size)

    def _larger_groups(self, kind: Kind, meld: Meld, longest: int) -> Iterator[tuple[Meld, Row]]:
        rank = meld.placed[0].rank if kind.same_rank else None
        suit = meld.placed[0].suit if kind.same_suit else None
        open_ended = (kind.same_rank and rank is None) or (kind.same_suit and suit is None)
        shape = replace(kind, most_naturals=0) if open_ended else kind
        for row in self._subsets(shape, rank, suit, meld.placed, 1, longest - len(meld.placed)):
            yield replace(meld, placed=meld.placed + row), row

    def _subsets(
        self, kind: Kind, rank: int | None, suit: str | None, base: Row, least: int, most: int
    ) -> Iterator[Row]:
        """Rows of cards as themselves, followed by substitutes."""
        ranks = [*range(self.ranks), None] if rank is None else [rank]
        faces = [placed for each in ranks for placed in self.by_rank.get(each, ()) if suit in (None, placed.suit)]
        if sum(self.counts[placed.card] for placed in faces) + len(self.wilds) < least:
            return
        rows: list[Row] = [()]
        for placed in faces if kind.most_naturals else ():
            if kind.distinct_suits:
                rows += [(*r, placed) for r in rows if len(r) < most and placed.suit not in map(_suit_of, base + r)]
            else:
                additions = [(placed,) * copies for copies in range(1, self.counts[placed.card] + 1)]
                rows += [r + added for r in rows for added in additions if len(r) + len(added) <= most]
            self.budget.spend(len(rows))
        are_natural = self.meanings.wilds.isdisjoint(map(_card_of, faces))
        for row in rows:
            spare = len(self.wilds) - (0 if are_natural else sum(p.card in self.meanings.wilds for p in row))
            for wilds in range(max(least - len(row), 0), min(spare, most - len(row), kind.most_wilds) + 1):
                self.budget.spend()
                suits = self._missing_suits(base + row) if kind.named_suits else [suit] * wilds
                if len(suits) >= wilds:
                    yield row + tuple([Placed(self.wilds[0], rank, each, True) for each in suits[:wilds]])

    def _missing_suits(self, row: Row) -> list[str | None]:
        return [suit for suit in self.meanings.pack.suit_names if all(placed.suit != suit for placed in row)]


def possible_company(meanings: CardMeanings, kind: Kind, some: Sequence[Card], cards: Sequence[Card]) -> list[Card]:
    """Those of the cards that could be in a meld of this kind with one of `some`."""
    company = company_for(meanings, kind.name, tuple(map(str, some)))
    return [card for card in cards if card in company]


def with_wilds(row: Iterable[Placed], wilds: list[Card]) -> Row:
    """The row with real wild cards for its substitutes, taken from the front of `wilds`."""
    return tuple([replace(one, card=wilds.pop(0)) if one.substitute and not one.has_power else one for one in row])


def kinds_within_reach(meanings: CardMeanings, cards: Collection[Card]) -> list[Kind]:
    """The kinds that need no goal, less those that need a mirror which the cards lack."""
    return [kind for kind in meanings.free_kinds if kind.mirror is None or kind.mirror in cards]
