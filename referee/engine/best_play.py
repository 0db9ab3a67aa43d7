"""The most cards that a player can play by rebuilding the table, as a move that the rules accept."""

from collections.abc import Sequence
from itertools import islice

from msgspec import Struct

from referee.cards.pack import Cards, without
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
from referee.engine.variant import StepRule
from referee.engine.wild_fates import Fate, anchored, fates_of, with_stand_ins, with_wilds_back
from referee.melds.meld import Meld
from referee.melds.rebuilding import ever_better
from referee.melds.search import Arrangement, Search

_MOST_PLACINGS = 16


class Best(Struct):
    """`bound` is a number of cards that no legal move can exceed, once `is_complete`."""

    cards: int = 0
    move: Move | None = None
    bound: int = 0
    is_complete: bool = False

    @property
    def is_exact(self) -> bool:
        return self.is_complete and self.cards >= self.bound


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
        hand = holdings.named(play, self.rearrange)
        table = [play.state.table[index] for index in holdings.touchable(play, self.rearrange)]
        fates: tuple[Fate, ...] = ()
        for fates in fates_of(play, table, hand):
            self._rebuild_under(play, table, hand, fates)
        if fates:
            # In case the variant lets a wild go more easily than for the card that it stands for.
            bound = self.best.bound
            self._rebuild_under(play, table, hand, ())
            self.best.bound = max(bound, self.best.cards)

    def _rebuild_under(self, play: Play, table: list[Meld], hand: Cards, fates: tuple[Fate, ...]) -> None:
        staying, bound = [fate for fate in fates if not fate.is_freed], self.best.bound
        freeing = dict.fromkeys(fate.card for fate in fates if fate.is_freed and fate.card)
        owed, stand_ins = (*holdings.on_offer(play, self.rearrange), *freeing), with_stand_ins(table, staying)
        tables = list(ever_better(play.book, stand_ins, hand, play.effort, owed, sparing=False))
        for found in reversed(tables):
            if any(self._offer(play, table, each) for each in islice(with_wilds_back(found, staying), _MOST_PLACINGS)):
                break
        if not staying or not tables or self._count(tables[-1]) <= self.best.cards:
            return
        self.best.bound = max(bound, self.best.cards)
        required = (*(card for meld in stand_ins for card in meld.cards), *owed)
        for found in anchored(play, required, without(hand, owed), staying):
            self._offer(play, table, found)
            if self.best.cards >= self._count(tables[-1]):
                return

    def _count(self, found: Arrangement) -> int:
        return len(self.hand) - len(found.leftover)

    def _offer(self, play: Play, table: list[Meld], found: Arrangement) -> bool:
        """Whether the best move is now at least as good as this table."""
        if self._count(found) <= self.best.cards:
            return True
        step = as_step(play, self.rearrange, holdings.touchable(play, self.rearrange), found)
        melds = _fresh(found, table)
        return self._try(play, step or (self._melding(melds) if melds else None), self._count(found))

    def _melding(self, melds: Sequence[Meld]) -> Step:
        verb = (self.meld or self.rearrange).verb
        return Step(verb, melds=tuple(holdings.as_group(self.start.book, meld) for meld in melds))

    def _try(self, play: Play, step: Step | None, count: int) -> bool:
        self.best.bound = max(self.best.bound, count)
        trial = play.fork()
        try:
            if step:
                take(trial, step)
            close_move(trial)
        except Refused:
            return False
        if not trial.steps or trial.penalised or not has_way_out(trial):
            return False
        if count > self.best.cards:
            self.best.cards, self.best.move = count, trial.move
        return True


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
