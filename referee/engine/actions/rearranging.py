"""Replacing melds on the table with others made of the same cards and more."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from itertools import combinations, islice, product
from typing import ClassVar

from msgspec.structs import replace

from referee.budget import Budget, OutOfBudget
from referee.cards.notation import Named
from referee.cards.pack import Cards, without
from referee.engine.actions import holdings
from referee.engine.actions.action import wrong_form
from referee.engine.actions.melding import MOST_READINGS, readings_of
from referee.engine.actions.transfers import card_names
from referee.engine.actions.wild_moves import check_wild_moves
from referee.engine.judging.enforcing import refuse
from referee.engine.judging.play import Play
from referee.engine.model.flow import Action, Attempt, Form, ListingStatus, StepDefinition
from referee.engine.model.moves import Group, Step
from referee.engine.model.rules import Moment
from referee.engine.model.scope import Names
from referee.engine.model.state import identified
from referee.melds.items import Flaw
from referee.melds.laying import is_of_a_kind_with, new_melds
from referee.melds.meld import Meld
from referee.melds.solvers.rebuilding import difference, ever_better
from referee.melds.solvers.search import Arrangement

_STEPS_TO_IMPROVE = 4_000


class Rearrange(Action, frozen=True):
    parts: ClassVar = frozenset({"melds", "lifts"})
    gives: ClassVar = ("cards", "old_melds", "new_melds")
    lays: ClassVar = True

    @property
    def withholds(self) -> tuple[str, ...]:
        return ("card", "new_meld")

    @property
    def form(self) -> Form:
        return Form.MELDS

    def attempts(self, play: Play, rule: StepDefinition, step: Step, names: Names) -> Iterable[Attempt]:
        if len(set(step.lifts)) < len(step.lifts):
            raise wrong_form(play, rule, "names-melds-once", step)
        lifted = [holdings.meld_index(play, rule, number) for number in step.lifts] or holdings.touchable(play, rule)
        old = tuple(play.state.table[index] for index in lifted)
        before, after = [card for meld in old for card in meld.cards], holdings.cards_in(step.melds)
        if missing := without(before, after):
            raise refuse(play, "cards-left-out", missing)
        cards = without(after, before)
        holdings.check_held(play, rule, cards)
        names = {**card_names(names, play.variant.pack.sort(cards)), "old_melds": old}
        layouts = product(*(_readings(play, group, old) for group in step.melds))
        return [self._attempt(play, rule, lifted, names, melds) for melds in islice(layouts, MOST_READINGS)]

    def _attempt(
        self, play: Play, rule: StepDefinition, lifted: list[int], names: Names, melds: tuple[Meld, ...]
    ) -> Attempt:
        old, cards = names["old_melds"], names["cards"]
        melds = identified(play.state, _as_successors(old, _with_scorers(old, melds, play.actor)))
        table = [meld for index, meld in enumerate(play.state.table) if index not in lifted] + list(melds)
        groups = tuple(holdings.as_group(play.meanings, meld) for meld in melds)
        return Attempt(
            Step(rule.verb, melds=groups, lifts=tuple(index + 1 for index in lifted)),
            {**names, "new_melds": melds},
            lambda play: holdings.lay(play, rule, cards, table, max(len(melds) - len(old), 0)),
            check=lambda: check_wild_moves(play, old, melds, cards),
        )

    def proposals(self, play: Play, rule: StepDefinition, names: Names, status: ListingStatus) -> Iterator[Step]:
        indices, cards = holdings.touchable(play, rule), holdings.named(play, rule)
        status.cut |= bool(indices)
        pure = [index for index in indices if play.state.table[index].is_pure]
        choices = [indices, pure] if pure != indices and Moment.MOVING_A_WILD in play.variant.rules else [indices]
        required = [card for card in holdings.owed(play) if card in cards] or holdings.on_offer(play, rule)
        if not required:
            yield from _without_special_cards(play, rule, indices, cards)
        for lifted in filter(None, choices):
            yield from _steps(play, rule, lifted, cards, tuple(required))


class Rebuild(Rearrange, frozen=True):
    """Makes one meld of so many, with any cards from the hand."""

    lifted: int

    def attempts(self, play: Play, rule: StepDefinition, step: Step, names: Names) -> Iterable[Attempt]:
        if len(step.lifts or holdings.touchable(play, rule)) != self.lifted or len(step.melds) != 1:
            numbers = " ".join(map(str, range(1, self.lifted + 1)))
            raise wrong_form(play, rule, "makes-one-meld", step, example=f"{rule.verb} {numbers} into ...")
        return super().attempts(play, rule, step, names)

    def proposals(self, play: Play, rule: StepDefinition, names: Names, status: ListingStatus) -> Iterator[Step]:
        """Melds are joined as they are. One meld by itself takes a card that moves one of its wilds."""
        meanings, table = play.meanings, play.state.table
        held = dict.fromkeys(meanings.pack.sort(holdings.named(play, rule)))
        for indices in combinations(holdings.touchable(play, rule), self.lifted):
            old = [table[index] for index in indices]
            cards, status.cut = [card for meld in old for card in meld.cards], True
            if len(old) == 1 and (old[0].start is None or meanings.wilds.isdisjoint(cards)):
                continue
            fitting = [[card] for card in held if is_of_a_kind_with(meanings, old[0], card)]
            for added in fitting if len(old) == 1 else [[]]:
                play.effort.spend(2 * len(cards))
                found = new_melds(meanings, [meanings.kinds[old[0].kind]], list(map(Named, cards + added)), play.actor)
                for meld in () if isinstance(found, Flaw) else found:
                    if len(old) > 1 or not old[0].reading <= meld.reading:
                        lifts = tuple(index + 1 for index in indices)
                        yield Step(rule.verb, melds=(holdings.as_group(meanings, meld),), lifts=lifts)


def _without_special_cards(play: Play, rule: StepDefinition, indices: list[int], cards: Cards) -> Iterator[Step]:
    """Mirrors and wilds with a power slow the search so much that it may find nothing, so it first does without."""
    meanings, table = play.meanings, play.state.table
    special = {*meanings.powers, *(kind.mirror for kind in meanings.kinds.values())}
    lifted = [index for index in indices if special.isdisjoint(table[index].cards)]
    plain = tuple(card for card in cards if card not in special)
    if lifted and (lifted, plain) != (indices, cards):
        yield from _steps(play, rule, lifted, plain, ())


def _steps(play: Play, rule: StepDefinition, lifted: list[int], cards: Cards, required: Cards) -> Iterator[Step]:
    for found in _least_and_most(play, [play.state.table[index] for index in lifted], cards, required):
        if step := as_step(play, rule, lifted, found.melds):
            yield step


def _least_and_most(play: Play, table: list[Meld], cards: Cards, required: Cards) -> Iterator[Arrangement]:
    """Up to two new tables: one that plays about the fewest cards, and one that plays the most that can be found.

    The first gets the whole budget, since it shows whether any play exists. The second gets only a little.
    """
    budget = Budget(play.effort.left)
    tables = ever_better(play.meanings, table, cards, budget, required)
    try:
        best = first = next(tables, None)
    finally:
        play.effort.spend(play.effort.left - budget.left)
    if first:
        yield first
        budget.left = _STEPS_TO_IMPROVE
        try:
            for better in tables:
                best = better
        except OutOfBudget:
            budget.left = _STEPS_TO_IMPROVE
            with suppress(OutOfBudget):
                best = next(ever_better(play.meanings, table, cards, budget, required=cards), best)
        if best and best is not first:
            yield best


def as_step(play: Play, rule: StepDefinition, lifted: Sequence[int], new: Sequence[Meld]) -> Step | None:
    """A step that lifts only the melds that change, or None if none does."""
    table = play.state.table
    changed, melds = difference([table[index] for index in lifted], new)
    groups = tuple(holdings.as_group(play.meanings, meld) for meld in melds)
    return Step(rule.verb, melds=groups, lifts=tuple(lifted[index] + 1 for index in changed)) if changed else None


def _readings(play: Play, group: Group, old: Sequence[Meld]) -> list[Meld]:
    """The melds that a group in a rearrangement may be.

    A meld that is written out again as it lies keeps its meaning, if the writing leaves a doubt.
    """
    kinds = [
        kind for kind in play.meanings.kinds.values() if not kind.reserved or any(kind.name == m.kind for m in old)
    ]
    found = readings_of(play, kinds, group)
    if len(found) == 1:
        return found
    lying = [(meld.kind, meld.reading) for meld in old]
    return [meld for meld in found if (meld.kind, meld.reading) in lying][:1] or found


def _with_scorers(old: Sequence[Meld], new: Sequence[Meld], actor: int) -> tuple[Meld, ...]:
    """The new melds, with who scores each card. A card that was on the table still scores for whoever laid it."""
    scorers: dict[str, list[int | None]] = {}
    for placed in (placed for meld in old for placed in meld.placed):
        scorers.setdefault(placed.card, []).append(placed.scorer)
    return tuple(
        replace(meld, placed=tuple(replace(p, scorer=(scorers.get(p.card) or [actor]).pop()) for p in meld.placed))
        for meld in new
    )


def _as_successors(old: Sequence[Meld], new: Sequence[Meld]) -> list[Meld]:
    """A new meld that has all the cards of an old one is that meld still, with its identity and variables."""
    waiting, melds = list(old), []
    for meld in new:
        earlier = next((each for each in waiting if not without(each.cards, meld.cards)), None)
        if earlier:
            waiting.remove(earlier)
        melds.append(replace(meld, identity=earlier.identity, variables=earlier.variables) if earlier else meld)
    return melds
