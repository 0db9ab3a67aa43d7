"""Laying new melds."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import islice, product
from typing import ClassVar

from msgspec.structs import replace

from referee.cards.pack import without
from referee.engine.actions import holdings
from referee.engine.actions.opening import is_made_in_parts, opening_goal, opening_so_far, weigh_opening
from referee.engine.actions.transfers import card_names
from referee.engine.judging.enforcing import refuse
from referee.engine.judging.play import Play
from referee.engine.model.flow import Action, Attempt, Form, ListingStatus, StepDefinition
from referee.engine.model.moves import Group, Step
from referee.engine.model.scope import Names
from referee.engine.model.state import identified
from referee.melds.goals import Goal
from referee.melds.items import Flaw
from referee.melds.laying import as_written, new_melds
from referee.melds.meanings import CardMeanings
from referee.melds.meld import Kind, Meld
from referee.melds.solvers.candidates import Supply, possible_company, with_wilds
from referee.melds.solvers.search import Search

MOST_READINGS = 256
_MOST_OPENINGS_TRIED = 60


def read_group(meanings: CardMeanings, kinds: Sequence[Kind], group: Group, owner: int | None) -> list[Meld] | Flaw:
    if group.kind:
        kinds = [kind for kind in kinds if kind.name == group.kind]
        if not kinds:
            return Flaw("kind-not-here", group.kind)
    found = new_melds(meanings, kinds, group.cards, owner)
    return found if isinstance(found, Flaw) else [replace(meld, owner=owner) for meld in found]


def readings_of(play: Play, kinds: Sequence[Kind], group: Group) -> list[Meld]:
    """What a group laid in play may mean, once its written order has had its say."""
    play.effort.spend(10 * len(group.cards))
    found = read_group(play.meanings, kinds, group, play.actor)
    if isinstance(found, Flaw):
        place = play.variant.cards.kind_places.get(found.kind)
        raise refuse(play, "not-a-meld", holdings.cards_in([group]), place, reason=play.variant.words.flaw(found))
    return as_written(found, group.cards)


class LayMelds(Action, frozen=True):
    parts: ClassVar = frozenset({"melds"})
    gives: ClassVar = ("cards", "new_melds")
    lays: ClassVar = True

    @property
    def withholds(self) -> tuple[str, ...]:
        return ("card", "new_meld")

    @property
    def form(self) -> Form:
        return Form.MELDS

    def attempts(self, play: Play, rule: StepDefinition, step: Step, names: Names) -> Iterable[Attempt]:
        cards = holdings.cards_in(step.melds)
        holdings.check_held(play, rule, cards)
        goal, meanings = opening_goal(play), play.meanings
        # A kind that the contract rules out is still read, so that the refusal can be about the contract.
        kinds = goal.kinds(meanings)
        kinds = [*kinds, *(kind for kind in meanings.free_kinds or meanings.kinds.values() if kind not in kinds)]
        layouts = list(islice(product(*(readings_of(play, kinds, group) for group in step.melds)), MOST_READINGS))
        if len(layouts) > 1:
            layouts = [
                melds for melds in layouts if goal.has_room_for(meanings, opening_so_far(play) + melds)
            ] or layouts[:1]
        names = card_names(names, play.variant.pack.sort(cards))
        return [self._attempt(play, rule, step, names, melds) for melds in layouts]

    def _attempt(self, play: Play, rule: StepDefinition, step: Step, names: Names, melds: tuple[Meld, ...]) -> Attempt:
        groups = tuple([holdings.as_group(play.meanings, meld) for meld in melds])
        melds = identified(play.state, melds)

        def apply(play: Play) -> None:
            holdings.lay(play, rule, names["cards"], play.state.table + melds, len(melds))
            if play.actor not in play.state.opened:
                play.opening += melds
                weigh_opening(play)

        return Attempt(replace(step, melds=groups), {**names, "new_melds": melds}, apply)

    def proposals(self, play: Play, rule: StepDefinition, names: Names, status: ListingStatus) -> Iterator[Step]:
        if play.opening:
            return
        status.cut |= play.meanings.has_orders_to_choose
        is_opening = play.variant.opening and play.actor not in play.state.opened and not is_made_in_parts(play)
        for melds in _openings(play, rule, status) if is_opening else _single_melds(play, rule):
            yield Step(rule.verb, melds=tuple(holdings.as_group(play.meanings, meld) for meld in melds))


def _single_melds(play: Play, rule: StepDefinition) -> Iterator[tuple[Meld, ...]]:
    meanings, cards, owed = play.meanings, holdings.named(play, rule), holdings.owed(play)
    supply = None
    for kind in opening_goal(play).kinds(meanings):
        if owed:
            company = possible_company(meanings, kind, owed, cards)
            if len(company) < kind.least and not meanings.powers:
                continue
            supply = Supply(meanings, company, play.effort)
        supply = supply or Supply(meanings, cards, play.effort)
        wilds = sorted(supply.wilds, key=lambda card: card not in owed)
        for meld in supply.melds(kind):
            spare = list(without(wilds, [placed.card for placed in meld.placed if not placed.substitute]))
            real = replace(meld, placed=with_wilds(meld.placed, spare))
            if not owed or not set(owed).isdisjoint(real.cards):
                yield (real,)


def _openings(play: Play, rule: StepDefinition, status: ListingStatus) -> Iterator[tuple[Meld, ...]]:
    cards, goal, opening = holdings.named(play, rule), opening_goal(play), play.variant.opening
    required = [card for card in holdings.owed(play) if card in cards]
    goals = [goal, Goal(leftover=1)] if opening and opening.waived else [goal]
    for each in goals:
        arrangements = Search(play.meanings, cards, play.effort, each, required=required).every()
        for tried, arrangement in enumerate(filter(lambda found: found.melds, arrangements)):
            if tried == _MOST_OPENINGS_TRIED:
                status.cut = True
                break
            yield arrangement.melds
