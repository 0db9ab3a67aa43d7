"""The most cards that a player can play by rebuilding the table, as a move that the rules accept."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import islice, product
from typing import NamedTuple

from referee.cards.pack import Card, Cards
from referee.engine.actions import holdings
from referee.engine.actions.action import Partial
from referee.engine.actions.melding import opening_goal
from referee.engine.actions.rearranging import as_step
from referee.engine.enforcing import Refused
from referee.engine.lookahead import has_way_out, moves_starting, take
from referee.engine.moves import Move, Step
from referee.engine.play import Play
from referee.engine.steps import check
from referee.engine.turns import close_move
from referee.engine.variant import Moment, StepRule
from referee.melds.meld import Meld, Placed
from referee.melds.rebuilding import ever_better
from referee.melds.search import Arrangement, Search

_MOST_PLACINGS = 16


@dataclass
class Best:
    """`bound` is a number of cards that no legal move can exceed, once `is_complete`."""

    cards: int = 0
    move: Move | None = None
    bound: int = 0
    is_complete: bool = False

    @property
    def is_exact(self) -> bool:
        return self.is_complete and self.cards >= self.bound


class _Fate(NamedTuple):
    """A wild on the table either goes on standing for `card`, or is freed, by `card` if that is in the hand."""

    wild: Placed
    card: Card | None
    is_freed: bool


class BestPlay:
    """Fills in `best` as it goes, so that what was found survives running out of budget."""

    def __init__(self, start: Play, rearrange: StepRule, meld: StepRule | None) -> None:
        self.start, self.rearrange, self.meld = start, rearrange, meld
        self.hand = holdings.named(start, rearrange)
        self.best = Best()

    def search(self) -> None:
        play = self.start
        if self.meld and play.variant.opening and play.actor not in play.state.opened:
            self._open(self.meld)
        else:
            self._rebuild(play)
        self.best.is_complete = True

    def _open(self, meld: StepRule) -> None:
        play, partial = self.start, Partial()
        search, room = Search(play.book, self.hand, play.effort, opening_goal(play)), len(self.hand) - 1
        while room >= 0 and (found := next(search.every(room), None)):
            self._try(play, self._melding(found.melds), len(self.hand) - len(found.leftover))
            room = len(found.leftover) - 1
        first = next(moves_starting(play, meld, partial), None)
        if first is None or not self._may_rearrange(first):
            return
        table = [play.state.table[index] for index in holdings.touchable(play, self.rearrange)]
        fewest_left = min(
            len(found.leftover) for found in ever_better(play.book, table, self.hand, play.effort, sparing=False)
        )
        # Melds beyond those that the goal asks for can as well be laid in the rebuilding.
        for opening in Search(play.book, self.hand, play.effort, opening_goal(play).at_its_least()).every():
            if self.best.cards == len(self.hand) - fewest_left:
                return
            opened = play.fork()
            try:
                take(opened, self._melding(opening.melds))
            except Refused:
                continue
            self._rebuild(opened)

    def _may_rearrange(self, opened: Play) -> bool:
        """Asks the rules about lifting the opening's last meld and putting it back."""
        if opened.ending:
            return False
        table = opened.state.table
        try:
            check(
                opened,
                self.rearrange,
                Step(self.rearrange.verb, melds=self._melding(table[-1:]).melds, lifts=(len(table),)),
            )
        except Refused:
            return False
        return True

    def _rebuild(self, play: Play) -> None:
        indices, hand = holdings.touchable(play, self.rearrange), holdings.named(play, self.rearrange)
        table, done = [play.state.table[index] for index in indices], len(self.hand) - len(hand)
        on_offer = holdings.on_offer(play, self.rearrange)
        for fates in self._fates(play, table, hand):
            pinned = {id(fate.wild): fate.card for fate in fates if not fate.is_freed}
            stand_ins = [
                m._replace(placed=tuple(p._replace(card=pinned.get(id(p)) or p.card) for p in m.placed)) for m in table
            ]
            freeing = dict.fromkeys(fate.card for fate in fates if fate.is_freed and fate.card)
            found = list(ever_better(play.book, stand_ins, hand, play.effort, [*on_offer, *freeing], sparing=False))
            for arrangement in reversed(found):
                count = done + len(hand) - len(arrangement.leftover)
                placings = islice(_with_wilds_back(arrangement, [f for f in fates if not f.is_freed]), _MOST_PLACINGS)
                steps = (
                    as_step(play, self.rearrange, indices, each) or self._melding(_fresh(each, table))
                    for each in placings
                )
                if count <= self.best.cards or any(self._try(play, step, count) for step in steps):
                    break

    def _fates(self, play: Play, table: list[Meld], hand: Cards) -> Iterator[tuple[_Fate, ...]]:
        """Every legal play is under one of these, since a rule for wilds can only ask for less."""
        book, options = play.book, []
        there = {card for meld in table for card in meld.cards}
        if _has_wild_rules(play):
            wilds = [(meld, placed) for meld in table for placed in meld.placed if placed.substitute]
            for meld, wild in wilds:
                cards = [book.pack.card(*face) for face in sorted(book.stands_for(meld, wild))]
                freed = [_Fate(wild, card, True) for card in cards if card in hand]
                freed += [_Fate(wild, None, True)] * (not there.isdisjoint(cards))
                options.append([*freed, *(_Fate(wild, card, False) for card in cards)])
        yield from product(*options)
        if options:
            self._try_without_limits(play, table, hand)

    def _try_without_limits(self, play: Play, table: list[Meld], hand: Cards) -> None:
        """In case the variant's rules let a wild go more easily than by the card that it stands for."""
        indices, bound = holdings.touchable(play, self.rearrange), self.best.bound
        for found in ever_better(play.book, table, hand, play.effort, sparing=False):
            count = len(self.hand) - len(found.leftover)
            if count > self.best.cards and (step := as_step(play, self.rearrange, indices, found)):
                self._try(play, step, count)
        self.best.bound = max(bound, self.best.cards)

    def _melding(self, melds: Sequence[Meld]) -> Step:
        verb = (self.meld or self.rearrange).verb
        return Step(verb, melds=tuple(holdings.as_group(self.start.book, meld) for meld in melds))

    def _try(self, play: Play, step: Step, count: int) -> bool:
        self.best.bound = max(self.best.bound, count)
        trial = play.fork()
        try:
            take(trial, step)
            close_move(trial)
        except Refused:
            return False
        if trial.penalised or not has_way_out(trial):
            return False
        if count > self.best.cards:
            self.best.cards, self.best.move = count, Move(tuple(resolved for resolved, _ in trial.steps))
        return True


def _has_wild_rules(play: Play) -> bool:
    scope = play.scope()
    return any(rule.applies is None or rule.applies(scope) for rule in play.variant.rules.get(Moment.MOVING_A_WILD, ()))


def _fresh(found: Arrangement, table: list[Meld]) -> list[Meld]:
    """The melds that were not on the table, where none that was has changed."""
    lying = [sorted(meld.cards) for meld in table]
    fresh = []
    for meld in found.melds:
        if sorted(meld.cards) in lying:
            lying.remove(sorted(meld.cards))
        else:
            fresh.append(meld)
    return fresh


def _with_wilds_back(found: Arrangement, pinned: list[_Fate]) -> Iterator[Arrangement]:
    """Each way to put the wilds in place of copies of the cards that they went on standing for."""
    if not pinned:
        yield found
        return
    wild, card, _ = pinned[0]
    for number, meld in enumerate(found.melds):
        if card in meld.cards:
            placed = tuple(p._replace(card=wild.card, substitute=True) if p.card == card else p for p in meld.placed)
            melds = (*found.melds[:number], meld._replace(placed=placed), *found.melds[number + 1 :])
            yield from _with_wilds_back(found._replace(melds=melds), pinned[1:])
