"""Showing a hand at the end of a deal, in the player's layout or the referee's."""

import math
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from functools import partial
from itertools import accumulate, islice, product
from typing import ClassVar

from msgspec.structs import replace

from referee.budget import Budget, OutOfBudget
from referee.cards.notation import Named
from referee.cards.pack import UNKNOWN, Cards, UnknownCard, without
from referee.engine.actions import holdings
from referee.engine.actions.action import wrong_form
from referee.engine.actions.melding import MOST_READINGS, read_group
from referee.engine.actions.transfers import shown_as
from referee.engine.judging.enforcing import refuse
from referee.engine.judging.play import NeedsCard, Play
from referee.engine.model.events import Revealed
from referee.engine.model.flow import Action, Attempt, Form, ListingStatus, PileExpression, StepDefinition
from referee.engine.model.moves import Group, Step
from referee.engine.model.scope import Names
from referee.engine.model.state import identified
from referee.engine.model.zones import HAND
from referee.melds.goals import ANY_MELDS, Goal
from referee.melds.items import Flaw
from referee.melds.laying import as_written, fits
from referee.melds.meanings import CardMeanings
from referee.melds.meld import NO_LIMIT, Meld
from referee.melds.solvers.deadwood import least_deadwood
from referee.melds.solvers.rough_deadwood import RoughDeadwood
from referee.melds.solvers.search import Arrangement, Search

_STEPS_FOR_OTHER_LAYOUTS = 20_000
_MOST_OTHER_LAYOUTS = 1_000
_MOST_TIES = 20


class Show(Action, frozen=True):
    target: PileExpression

    parts: ClassVar = frozenset({"cards", "melds"})
    gives: ClassVar = ("card", "cards", "new_melds", "leftover", "misfits", "flaw")
    first_reading_wins: ClassVar = True

    @property
    def form(self) -> Form:
        return Form.SHOW

    def attempts(self, play: Play, rule: StepDefinition, step: Step, names: Names) -> Iterable[Attempt]:
        if len(step.cards) > 1:
            raise wrong_form(play, rule, "one-discard", step)
        discard = tuple(card for card, _ in step.cards)
        holdings.check_held(play, rule, discard + holdings.cards_in(step.melds))
        hand = without(holdings.held(play, rule), discard)
        if UNKNOWN in hand:
            raise NeedsCard(f"The hand that {play.name(play.actor)} shows has cards that are not named.")
        goals = [goal(play.scope()) for goal in rule.goals] or [ANY_MELDS]
        names = {**names, "card": discard[0] if discard else None, "cards": discard, "misfits": (), "flaw": ""}
        if not step.melds:
            return (self._attempt(play, rule, names, hand, melds) for melds in _layouts(play, rule, hand, goals))
        choices, misfits, flaw = _read_layout(play, step.melds, goals)
        names = {**names, "misfits": holdings.cards_in(misfits), "flaw": flaw}
        layouts = islice(product(*choices), MOST_READINGS)
        return (self._attempt(play, rule, names, hand, melds, misfits) for melds in layouts)

    def _attempt(
        self,
        play: Play,
        rule: StepDefinition,
        names: Names,
        hand: Cards,
        melds: tuple[Meld, ...],
        misfits: Sequence[Group] = (),
    ) -> Attempt:
        target, melded = self.target(play.scope(names)), tuple(card for meld in melds for card in meld.cards)
        melds = identified(play.state, melds)

        def apply(play: Play) -> None:
            holdings.give_up(play, rule, names["cards"], target)
            holdings.lay(play, rule, melded, play.state.table + melds, len(melds))
            expose(play, play.actor)

        groups = (*(holdings.as_group(play.meanings, meld) for meld in melds), *misfits)
        step = Step(rule.verb, tuple(map(Named, names["cards"])), groups, shows=bool(groups))
        leftover = play.variant.pack.sort(without(hand, melded))
        return Attempt(step, {**names, "new_melds": melds, "leftover": leftover}, apply, shown_as(play, step, target))

    def proposals(self, play: Play, rule: StepDefinition, names: Names, status: ListingStatus) -> Iterator[Step]:
        hand, meanings = holdings.held(play, rule), play.meanings
        if UNKNOWN in hand:
            return
        ceiling, rough = _ceiling(play, rule), None
        is_counted_quickly = meanings.masks and not rule.goals and meanings.wilds.isdisjoint(hand)
        if ceiling < math.inf and not is_counted_quickly and RoughDeadwood.applies_to(meanings, hand):
            rough = RoughDeadwood(meanings, hand, play.effort)
            if not rough.may_come_down_to(ceiling, None):
                return
        # A discard takes off no more than it is worth.
        excess = _least(play, rule, hand) - ceiling if ceiling < math.inf else -math.inf
        if excess > meanings.highest_value:
            return
        for card in meanings.pack.sort(set(hand)):
            if excess > meanings.values[card] or (rough and not rough.may_come_down_to(ceiling, card)):
                continue
            quick = meanings.masks.least_deadwood(without(hand, [card])) if meanings.masks and not rule.goals else None
            if (quick or 0) <= max(ceiling, 0):
                yield Step(rule.verb, (Named(card),))
        if excess <= 0:
            yield Step(rule.verb)


def _ceiling(play: Play, rule: StepDefinition) -> float:
    scope, least = play.scope(viewer=play.actor), math.inf
    try:
        for each in play.variant.rules.get(rule.name, ()):
            least = min(least, each.ceiling(scope)) if each.ceiling else least
    except UnknownCard:
        return math.inf
    return least


def _least(play: Play, rule: StepDefinition, hand: Cards) -> float:
    if not rule.goals:
        return least_deadwood(play.meanings, hand, play.effort) or 0
    goals = [goal(play.scope(viewer=play.actor)).changed(partial(replace, leftover=NO_LIMIT)) for goal in rule.goals]
    counts = (least_deadwood(play.meanings, hand, play.effort, goal) for goal in goals)
    return min((count for count in counts if count is not None), default=math.inf)


def _read_layout(play: Play, groups: Sequence[Group], goals: list[Goal]) -> tuple[list[list[Meld]], list[Group], str]:
    """For each group the readings worth choosing between, the best first; and the groups that have none."""
    meanings, wanted = play.meanings, {kind.name for goal in goals for kind in goal.kinds(play.meanings)}
    kinds = [kind for kind in meanings.kinds.values() if kind.name in wanted or not kind.reserved]
    choices, misfits, flaws = [], [], []
    for group in groups:
        play.effort.spend(10 * len(group.cards))
        found = read_group(meanings, kinds, group, play.actor)
        if isinstance(found, Flaw):
            misfits.append(group)
            reason = play.variant.words.flaw(found)
            flaws.append(refuse(play, "not-a-meld", holdings.cards_in([group]), reason=reason).word().message)
            continue
        best: dict[str, Meld] = {}
        for meld in sorted(as_written(found, group.cards) + found, key=lambda meld: not meld.is_pure):
            best.setdefault(meld.kind, meld)
        choices.append(list(best.values()))
    return choices, misfits, " ".join(flaws)


def _layouts(play: Play, rule: StepDefinition, hand: Cards, goals: list[Goal]) -> Iterator[tuple[Meld, ...]]:
    """The best for each goal; then, in case a rule wants something that no goal states, the others."""
    meanings = play.meanings
    found = [
        _tightest(play, best, goal) for goal in goals if (best := Search(meanings, hand, play.effort, goal).best())
    ]
    free = None if play.trial or found else Search(meanings, hand, play.effort)
    if free:
        found = [best for best in [free.best()] if best]
    found.sort(key=lambda arrangement: meanings.value(arrangement.leftover))
    yield from (owned(arrangement.melds, play.actor) for arrangement in found)
    if not found:
        yield ()
    if not play.trial:
        others = _other_layouts(meanings, hand, free, _most_worth_trying(play, rule))
        yield from (owned(arrangement.melds, play.actor) for arrangement in others)


def _other_layouts(meanings: CardMeanings, hand: Cards, search: Search | None, most: float) -> list[Arrangement]:
    """Those that a small budget finds with no more deadwood than `most`, the least first."""
    budget, others = Budget(_STEPS_FOR_OTHER_LAYOUTS), []
    totals = accumulate(sorted(map(meanings.values.__getitem__, hand)))
    room = max((count for count, total in enumerate(totals, 1) if total <= most), default=0)
    with suppress(OutOfBudget):
        search = search or Search(meanings, hand, budget)
        search.budget = budget
        for arrangement in islice(search.every(room if room < len(hand) else NO_LIMIT), _MOST_OTHER_LAYOUTS):
            if meanings.value(arrangement.leftover) <= most:
                others.append(arrangement)  # noqa: PERF401 - what was found before the budget ran out is kept
    return sorted(others, key=lambda arrangement: meanings.value(arrangement.leftover))


def _most_worth_trying(play: Play, rule: StepDefinition) -> float:
    """The deadwood beyond which a layout would fare no better than the best one has."""
    rules = play.variant.rules.get(rule.name, ())
    # One that is only punished would do better than one that is refused.
    may_refuse = any(not each.penalty and each.reads & {"leftover", "new_melds"} for each in rules)
    is_mixed = may_refuse and any(each.penalty for each in rules)
    return math.inf if is_mixed or play.state.waived else _ceiling(play, rule)


def _tightest(play: Play, best: Arrangement, goal: Goal) -> Arrangement:
    """Of the ways to meld the same cards, the one that gives an opponent least to lay off on."""
    meanings, melded = play.meanings, [card for meld in best.melds for card in meld.cards]
    if not best.leftover or len(best.melds) < 2 or not meanings.wilds.isdisjoint(melded):
        return best
    ways = [way.melds for way in islice(Search(meanings, melded, play.effort, goal).every(0), _MOST_TIES)]
    if len(ways) < 2:
        return best
    others = meanings.faces.keys() - {*melded, *best.leftover}
    play.effort.spend(len(ways) * len(others))

    def openings(melds: Sequence[Meld]) -> int:
        return sum(any(fits(meanings, meld, card) for meld in melds) for card in others)

    return best._replace(melds=min(best.melds, *ways, key=openings))


def owned(melds: Iterable[Meld], seat: int) -> tuple[Meld, ...]:
    return tuple(
        Meld(meld.kind, tuple([replace(placed, scorer=seat) for placed in meld.placed]), meld.start, seat)
        for meld in melds
    )


def expose(play: Play, seat: int) -> None:
    if seat not in play.state.exposed:
        play.change(exposed=play.state.exposed | {seat})
        if hand := play.state.cards(play.variant.pile(HAND, seat)):
            play.events.append(Revealed(play.name(seat), play.variant.pack.sort(hand)))
