"""Adding cards to a meld on the table, and giving cards for a wild in one."""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import ClassVar

from msgspec.structs import replace

from referee.cards.notation import Named
from referee.cards.pack import Cards, without
from referee.engine.actions import holdings
from referee.engine.actions.action import Amount, Quantity, check_amount
from referee.engine.actions.opening import add_to_opening
from referee.engine.actions.transfers import card_names
from referee.engine.judging import piles
from referee.engine.judging.enforcing import refuse
from referee.engine.judging.play import Play
from referee.engine.model.flow import Action, Attempt, Form, ListingStatus, StepDefinition
from referee.engine.model.moves import Step
from referee.engine.model.scope import Names
from referee.engine.model.state import put
from referee.engine.model.zones import HAND
from referee.melds.items import Flaw
from referee.melds.laying import (
    REMEMBERED,
    added_to,
    cards_stood_for,
    cards_that_might_fit,
    extended,
    is_of_a_kind_with,
    swapped,
)
from referee.melds.meanings import CardMeanings
from referee.melds.meld import Meld, Placed
from referee.melds.solvers.candidates import Supply, with_wilds


def _targets(play: Play, rule: StepDefinition, step: Step) -> list[int]:
    return holdings.touchable(play, rule) if step.on is None else [holdings.meld_index(play, rule, step.on)]


def _meld_names(play: Play, names: Names, cards: Cards, old: Meld, new: Meld) -> Names:
    return {**card_names(names, play.variant.pack.sort(cards)), "meld": old, "new_meld": new, "new_melds": (new,)}


@lru_cache(REMEMBERED)
def _added(meanings: CardMeanings, old: Meld, new: Meld) -> tuple[Named, ...]:
    """The cards added, each with the meaning that it has come to have."""
    return tuple(_stated(meanings, new, placed) for placed in added_to(old, new))


def _stated(meanings: CardMeanings, meld: Meld, placed: Placed) -> Named:
    """The card as a move names it, with its meaning where that could be in doubt.

    A wild in its own place in a run says so, or it could be read as standing at the other end.
    """
    is_in_doubt = meld.start is not None and placed.card in meanings.wilds
    return meanings.named(replace(placed, substitute=True) if is_in_doubt else placed)


def _without_own_meanings(step: Step) -> Step:
    """Only a wild is ever said to stand for itself, so saying it would tell the table which cards are wild."""
    return replace(step, cards=tuple(Named(one.card) if one.card == one.meaning else one for one in step.cards))


class LayOff(Action, frozen=True):
    amount: Amount
    displaces: bool
    is_single: bool

    parts: ClassVar = frozenset({"cards", "on"})
    gives: ClassVar = ("card", "cards", "meld", "new_meld", "new_melds")
    lays: ClassVar = True

    @property
    def withholds(self) -> tuple[str, ...]:
        return () if self.is_single else ("card",)

    @property
    def form(self) -> Form:
        return Form.NOTHING if self.amount is Quantity.EVERY else Form.CARDS

    def attempts(self, play: Play, rule: StepDefinition, step: Step, names: Names) -> Iterable[Attempt]:
        check_amount(play, rule, step, self.amount, names)
        held, meanings = holdings.held(play, rule), play.meanings
        written = step.cards or tuple(map(Named, held))
        # A wild that is named with a meaning, and is not held, is the meld's own: it says where that one goes.
        moved = {named for named in written if named.meaning and named.card not in held} if self.displaces else set()
        written = tuple([named for named in written if named not in moved])
        cards = tuple([card for card, _ in written])
        holdings.check_held(play, rule, cards or [card for card, _ in step.cards])
        attempts: list[Attempt] = []
        for index in _targets(play, rule, step) if cards else ():
            old = play.state.table[index]
            play.effort.spend(10 * len(old.placed))
            found = extended(meanings, old, written, play.actor, self.displaces, not play.variant.is_first_edition)
            if not isinstance(found, Flaw):
                for new in found:
                    given = _meld_names(play, names, cards, old, new)
                    attempt = self._attempt(play, rule, step, index, given, bool(moved))
                    if moved.issubset((attempt.in_full or attempt.step).cards):
                        attempts.append(attempt)
            elif step.on is not None:
                place = play.variant.cards.kind_places[old.kind]
                reason = play.variant.words.flaw(found)
                raise refuse(play, "does-not-fit", cards, place, meld=meanings.spell(old), reason=reason)
        if not attempts:
            raise refuse(play, "fits-nowhere", cards)
        return attempts

    def _attempt(
        self, play: Play, rule: StepDefinition, step: Step, index: int, names: Names, says_where: bool
    ) -> Attempt:
        added = _added(play.meanings, names["meld"], names["new_meld"]) if step.cards else ()
        table = put(play.state.table, index, names["new_meld"])
        resolved = Step(rule.verb, added, on=index + 1, at=step.at)
        public = _without_own_meanings(resolved) if play.meanings.are_wilds_secret else None

        def apply(play: Play) -> None:
            holdings.lay(play, rule, names["cards"], table)
            if not play.variant.is_first_edition:
                add_to_opening(play, names["new_meld"])

        if not self.displaces:
            return Attempt(resolved, names, apply, public)
        old, new, held = names["meld"], names["new_meld"], holdings.held(play, rule)
        shifted = (each for each in new.placed if each.card in old.cards and each not in old.placed)
        stated = (_stated(play.meanings, new, each) for each in shifted if each.card not in held)
        in_full = replace(resolved, cards=(*added, *stated))
        return Attempt(in_full if says_where else resolved, names, apply, public, in_full=in_full)

    def proposals(self, play: Play, rule: StepDefinition, names: Names, status: ListingStatus) -> Iterator[Step]:
        meanings, named, owed = play.meanings, holdings.named(play, rule), holdings.owed(play)
        is_owing = play.duties and self.amount is Quantity.SOME
        for index in holdings.touchable(play, rule):
            meld = play.state.table[index]
            if self.amount is Quantity.EVERY:
                yield Step(rule.verb, on=index + 1)
            elif not is_owing and not meanings.kinds[meld.kind].mirror:
                for card in meanings.pack.sort(cards_that_might_fit(meanings, meld).intersection(named)):
                    found = extended(meanings, meld, [Named(card)], play.actor, self.displaces)
                    for new in () if isinstance(found, Flaw) else found:
                        yield Step(rule.verb, _added(meanings, meld, new), on=index + 1)
            elif not owed or _is_within_reach(meanings, meld, owed, named):
                for added in _additions_owed(Supply(meanings, named, play.effort), meld, owed):
                    yield Step(rule.verb, added, on=index + 1)


def _is_within_reach(meanings: CardMeanings, meld: Meld, owed: Cards, held: Cards) -> bool:
    """False only if no row of the cards that are held can bring one that is owed into the meld."""
    kind = meanings.kinds[meld.kind]
    is_plain = not (meanings.powers or kind.mirror or kind.grows_into)
    if is_plain and cards_that_might_fit(meanings, meld).isdisjoint(held):
        return False
    return any(is_of_a_kind_with(meanings, meld, card) for card in owed)


def _additions_owed(supply: Supply, meld: Meld, owed: Cards) -> Iterator[tuple[Named, ...]]:
    """The rows of cards that lengthen the meld and include one that is owed, shortest first.

    A card that is owed may fit only together with others.
    """
    wilds = sorted(supply.wilds, key=lambda card: card not in owed)
    for _, row in sorted(supply.additions(meld), key=lambda addition: len(addition[1])):
        spare = list(without(wilds, [placed.card for placed in row if not placed.substitute]))
        added = with_wilds(row, spare)
        if not owed or any(placed.card in owed for placed in added):
            yield tuple(_stated(supply.meanings, meld, placed) for placed in added)


class Swap(Action, frozen=True):
    parts: ClassVar = frozenset({"cards", "on"})
    gives: ClassVar = ("cards", "meld", "new_meld", "new_melds", "freed")
    lays: ClassVar = True
    brings: ClassVar = True

    @property
    def withholds(self) -> tuple[str, ...]:
        return ("card",)

    @property
    def form(self) -> Form:
        return Form.CARDS

    def attempts(self, play: Play, rule: StepDefinition, step: Step, names: Names) -> Iterable[Attempt]:
        cards = tuple(card for card, _ in step.cards)
        holdings.check_held(play, rule, cards)
        attempts = []
        for index in _targets(play, rule, step):
            old = play.state.table[index]
            play.effort.spend(10 * len(old.placed))
            for new, wild in swapped(play.meanings, old, step.cards, play.actor, not play.variant.is_first_edition):
                attempts.append(
                    self._attempt(rule, step, index, {**_meld_names(play, names, cards, old, new), "freed": wild})
                )
        if not attempts:
            meld = (
                play.variant.words.say("any-meld")
                if step.on is None
                else play.meanings.spell(play.state.table[step.on - 1])
            )
            raise refuse(play, "no-wild-freed", cards, meld=meld)
        return attempts

    def _attempt(self, rule: StepDefinition, step: Step, index: int, names: Names) -> Attempt:
        def apply(play: Play) -> None:
            holdings.lay(play, rule, names["cards"], put(play.state.table, index, names["new_meld"]))
            piles.return_from_the_table(play, (names["freed"],), play.variant.pile(HAND, play.actor))

        return Attempt(Step(rule.verb, step.cards, on=index + 1, at=step.at), names, apply)

    def proposals(self, play: Play, rule: StepDefinition, names: Names, status: ListingStatus) -> Iterator[Step]:
        meanings = play.meanings
        held = set(holdings.named(play, rule))
        for index in holdings.touchable(play, rule):
            meld = play.state.table[index]
            fitting = list(map(Named, meanings.pack.sort(cards_stood_for(meanings, meld) & held)))
            for position, first in enumerate(fitting):
                yield Step(rule.verb, (first,), on=index + 1)
                if meld.start is None or any(placed.places > 1 for placed in meld.placed):
                    yield from (Step(rule.verb, (first, second), on=index + 1) for second in fitting[position + 1 :])
