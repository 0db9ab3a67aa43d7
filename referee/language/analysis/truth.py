"""Whether conditions can hold together.

Each part that depends on the game is stood in for by a name, and the conditions' own code is run with every value of
those names that could make a difference. Parts are taken to be independent, so "cannot" is a proof and "can" is not.
"""

import math
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from itertools import product
from typing import Any, NamedTuple

from msgspec.structs import replace

from referee.cards.pack import Card
from referee.engine.model.scope import Effort, Scope
from referee.errors import VariantError
from referee.language.analysis.reads import reads
from referee.language.analysis.simplifying import simplified, written_out
from referee.language.emit.expressions import code_of
from referee.language.tree import (
    BuiltIn,
    Call,
    Choice,
    Constant,
    Given,
    Operation,
    Same,
    Term,
    is_the_hand,
    shape,
    unwrapped,
)
from referee.language.vocabulary.functions import FUNCTIONS
from referee.language.vocabulary.sorts import CARD, FLAG, KIND, NUMBER, RANK, Sort

MOST_CASES = 3_000

_COMPARISONS = ("<", "<=", ">", ">=")
_NEVER_NEGATIVE = ("count", "copies", "abs", "turns", "turns_played", "timeouts", "reshuffles", "melds_laid")


class Premise(NamedTuple):
    term: Term
    holds: bool = True


class World(NamedTuple):
    """What is the same in every game of a variant."""

    scope: Scope
    cards: Sequence[Card]
    words: Mapping[Sort, Sequence[str]]
    """The values of each sort that has only a few, such as the suits."""
    has_fixed_wilds: bool
    holds_cards: bool = False
    """Whether the player is known to hold a card, as one does who is about to play it."""


def can_hold(world: World, claims: Iterable[Premise]) -> bool:
    stand_ins = _StandIns(world)
    tests = [(code_of(stand_ins.condition(written_out(term))), holds) for term, holds in claims]
    domains = stand_ins.domains()
    if math.prod(map(len, domains.values())) > MOST_CASES:
        return True
    for values in product(*domains.values()):
        scope = world.scope.with_names(dict(zip(domains, values, strict=True)))
        scope.effort = Effort()
        # A comparison with nothing is an error in play, and so no way for a condition to hold.
        with suppress(VariantError):
            if all(bool(test(scope)) is holds for test, holds in tests):
                return True
    return False


class _StandIns:
    def __init__(self, world: World) -> None:
        self.world = world
        self.found: dict[object, tuple[Given, Term]] = {}
        self.constants: set[Any] = set()
        self.compares_ranks = False
        """Whether a number may be held against the rank of a card, and so must be tried as each rank."""

    def condition(self, term: Term) -> Term:
        term = unwrapped(term)
        match term:
            case Constant():
                return term
            case Operation(sign="and" | "or" | "not") | Choice():
                return term.with_parts(self.condition)
            case Operation(sign=sign) if sign in _COMPARISONS:
                return term.with_parts(self._compared)
            case Same(by="kind", right=Constant()):
                return Same(term.span, FLAG, "value", self._name(term.left, KIND), term.right)
            case Same(by="rank" | "suit", right=Constant()):
                return replace(term, left=self._value(term.left))
            case Same() if self._is_open_to_reason(term):
                self.compares_ranks |= term.by == "rank"
                return term.with_parts(self._value)
            case Call(name="empty"):
                count = replace(term, name="count", sort=NUMBER, signature=FUNCTIONS["count"][-1])
                return Same(term.span, FLAG, "value", self._name(count, NUMBER), Constant(term.span, NUMBER, 0))
            case Call(name="wild") if self.world.has_fixed_wilds:
                return term.with_parts(self._value)
        return self._name(term, FLAG)

    def _is_open_to_reason(self, term: Same) -> bool:
        """Whether every value of both sides can be tried. A special card with an alias may have any rank and suit."""
        named = {each.value for each in term.parts if isinstance(each, Constant)}
        is_listable = all(isinstance(each, Constant) or self._has_few_values(each.sort) for each in term.parts)
        return term.by in ("value", "card", "rank", "suit") and is_listable and named.isdisjoint(self._aliased)

    @property
    def _aliased(self) -> Iterable[Card]:
        return self.world.scope.variant.cards.aliases

    def _has_few_values(self, sort: Sort) -> bool:
        return sort in (CARD, FLAG, NUMBER, RANK) or sort in self.world.words or bool(sort.words and not sort.is_list)

    def _compared(self, term: Term) -> Term:
        inner = self._value(unwrapped(term))
        return term.with_parts(lambda _: inner) if unwrapped(term) is not term else inner

    def _value(self, term: Term) -> Term:
        term = unwrapped(term)
        if isinstance(term, Operation) and not reads(term):
            term = simplified(term)
        if isinstance(term, Constant):
            self.constants.add(term.value)
            return term
        if isinstance(term, Call) and term.name in ("rank", "suit") and term.arguments[0].sort == CARD:
            self.compares_ranks = True
            return term.with_parts(self._value)
        return self.condition(term) if term.sort == FLAG else self._name(term, term.sort)

    def _name(self, term: Term, sort: Sort) -> Given:
        stand_in = Given(term.span, sort, str(len(self.found)))
        return self.found.setdefault((shape(term), sort), (stand_in, term))[0]

    def domains(self) -> dict[str, Sequence[Any]]:
        return {given.name: self._values(given.sort, term) for given, term in self.found.values()}

    def _values(self, sort: Sort, term: Term) -> Sequence[Any]:
        if sort == FLAG:
            return False, True
        if sort in (NUMBER, RANK):
            return [*self._numbers(term), *([None] if None in self.constants else [])]
        return [*(self.world.cards if sort == CARD else sort.words or self.world.words[sort]), None]

    def _numbers(self, term: Term) -> list[int]:
        """Enough on each side of each constant for all the numbers in the conditions to come in any order."""
        variant, name = self.world.scope.variant, term.name if isinstance(term, BuiltIn | Call) else ""
        least, most = (0 if name in _NEVER_NEGATIVE else 1 if name == "deal_number" else -math.inf), math.inf
        if name == "count" and self.world.holds_cards and is_the_hand(term.parts[0]):
            least = 1
        if name == "table_size":
            least, most = variant.player_counts[0], variant.player_counts[-1]
        marks = {int(max(least, 0)), *(each for each in self.constants if type(each) is int)}
        if self.compares_ranks:
            marks.update(variant.pack.numbers)
        room = sum(given.sort in (NUMBER, RANK) for given, _ in self.found.values())
        near = {mark + offset for mark in marks for offset in range(-room, room + 1)}
        return sorted(number for number in near if least <= number <= most)
