"""Taking cards off a pile, and putting cards on one."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from itertools import chain, combinations, islice
from typing import ClassVar

from msgspec.structs import replace

from referee.cards.notation import Named
from referee.cards.pack import UNKNOWN, Card, Cards, UnknownCard
from referee.engine.actions import holdings
from referee.engine.actions.action import Amount, Quantity, check_amount, wrong_form
from referee.engine.judging import piles
from referee.engine.judging.enforcing import Refused, refuse
from referee.engine.judging.play import NeedsCard, Play
from referee.engine.model.flow import Action, Attempt, Form, ListingStatus, PileExpression, StepDefinition
from referee.engine.model.moves import Step
from referee.engine.model.scope import PUBLIC, Names, may_look, unseen
from referee.engine.model.zones import STOCK, Pile, Zone

_MOST_COMBINATIONS = 200


def card_names(names: Names, cards: Cards) -> Names:
    return {**names, "card": cards[0] if cards else None, "cards": cards}


class Take(Action, frozen=True):
    amount: Amount
    source: PileExpression
    target: PileExpression
    is_single: bool
    is_to_hand: bool
    zone: Zone | None
    """That of the source, if that is the player's own pile or the table's."""

    brings: ClassVar = True
    parts: ClassVar = frozenset({"count"})
    gives: ClassVar = ("card", "cards")

    @property
    def form(self) -> Form:
        return Form.COUNT

    def attempts(self, play: Play, rule: StepDefinition, step: Step, names: Names) -> Iterable[Attempt]:
        scope = play.scope(names, viewer=play.actor)
        source, target = self.source(scope), self.target(scope)
        pile = play.state.cards(source)
        count = self._count(play, rule, step, names, len(pile))
        seen = pile[unseen(play.variant, play.state, play.actor, source) :]
        if source.zone.name != STOCK and not 0 < count <= len(pile):
            raise _too_few(play, source, len(pile), count)
        if UNKNOWN in seen[-count:]:
            raise NeedsCard(f"The card taken from the {source.zone.name} is not named.")

        def apply(play: Play) -> Names:
            drawn = piles.draw(play, count, source, target, play.actor)
            if len(drawn) < count and not play.ending:
                raise _too_few(play, source, len(pile), count)
            return card_names({}, drawn)

        resolved = Step(rule.verb, count=count if self.amount is Quantity.SOME and count > 1 else None, at=step.at)
        return [Attempt(resolved, card_names(names, ((UNKNOWN,) * count + seen)[-count:]), apply)]

    def _count(self, play: Play, rule: StepDefinition, step: Step, names: Names, held: int) -> int:
        if self.amount is Quantity.SOME:
            if step.count == 0:
                raise wrong_form(play, rule, "takes-a-card", step)
            return step.count or 1
        try:
            count: int = held if isinstance(self.amount, Quantity) else max(self.amount(play.scope(names)), 1)
        except UnknownCard:
            if not play.effort.is_blind:
                raise
            play.revealed = True  # The number rests on a hidden card, so the move must end here.
            return 1
        play.effort.spend(count)
        if step.count not in (None, count) and not (step.count and self.amount is Quantity.EVERY):
            words = play.variant.words
            cards = words.say("every-card") if self.amount is Quantity.EVERY else words.cards(count)
            raise wrong_form(play, rule, "takes", step, cards=cards)
        return count

    def proposals(self, play: Play, rule: StepDefinition, names: Names, status: ListingStatus) -> Iterator[Step]:
        yield Step(rule.verb)
        if self.amount is Quantity.SOME:
            held = len(play.state.cards(self.source(play.scope(names))))
            yield from (Step(rule.verb, count=count) for count in range(2, held + 1))


def _too_few(play: Play, source: Pile, held: int, count: int) -> Refused:
    words = play.variant.words
    wanted, zone = words.say("a-card") if count <= 1 else words.cards(count), words.called("zones", source.zone.name)
    return refuse(play, "too-few-cards", zone=zone, held=words.cards(held), wanted=wanted)


class Put(Action, frozen=True):
    amount: Amount
    target: PileExpression
    is_single: bool
    zone: Zone | None
    """That of the target, if that is the player's own pile or the table's."""

    parts: ClassVar = frozenset({"cards"})
    gives: ClassVar = ("card", "cards")

    @property
    def withholds(self) -> tuple[str, ...]:
        return () if self.is_single else ("card",)

    @property
    def form(self) -> Form:
        return Form.NOTHING if self.amount is Quantity.EVERY else Form.CARDS

    def attempts(self, play: Play, rule: StepDefinition, step: Step, names: Names) -> Iterable[Attempt]:
        check_amount(play, rule, step, self.amount, names)
        cards = holdings.held(play, rule) if self.amount is Quantity.EVERY else tuple(card for card, _ in step.cards)
        holdings.check_held(play, rule, cards)
        target = self.target(play.scope(names))
        resolved = Step(rule.verb, tuple(map(Named, cards)) if step.cards else (), at=step.at)
        public = shown_as(play, resolved, target)
        return [
            Attempt(
                resolved, card_names(names, cards), lambda play: holdings.give_up(play, rule, cards, target), public
            )
        ]

    def proposals(self, play: Play, rule: StepDefinition, names: Names, status: ListingStatus) -> Iterator[Step]:
        if self.amount is Quantity.EVERY:
            yield Step(rule.verb)
            return
        size = 1 if isinstance(self.amount, Quantity) else self.amount(play.scope(names))
        held = play.variant.pack.sort(holdings.named(play, rule))
        # Where there are too many to try, cards that are alike are the likeliest to be wanted.
        alike = (cards for group in _by_rank(play, held) for cards in combinations(group, size)) if size > 1 else ()
        choices = list(islice(chain(alike, combinations(held, size)), _MOST_COMBINATIONS))
        status.cut |= self.amount is Quantity.SOME or len(choices) == _MOST_COMBINATIONS
        yield from (Step(rule.verb, tuple(map(Named, cards))) for cards in dict.fromkeys(choices))


def _by_rank(play: Play, cards: Cards) -> Iterable[list[Card]]:
    faces, groups = play.variant.pack.faces, defaultdict[object, list[Card]](list)
    for card in cards:
        groups[faces[card].rank if card in faces else card].append(card)
    return groups.values()


def shown_as(play: Play, step: Step, target: Pile) -> Step:
    """The step as the table sees it, if its cards go to `target`."""
    is_covered = target.zone.is_glimpsed and len(step.cards) > (target.zone.depth or len(step.cards))
    if may_look(play.variant, play.state, PUBLIC, target) and not is_covered:
        return step
    return replace(step, cards=(Named(UNKNOWN),) * len(step.cards))
