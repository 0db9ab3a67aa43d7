"""Finds what a rule implies about a whole family of moves, so that a list of moves need not try each one.

Both bounds follow from what a condition reads and how its parts combine, so they hold for any spelling of it.
"""

import math
from collections.abc import Callable, Collection, Iterable
from itertools import filterfalse

from referee.cards.pack import UNKNOWN, Card, Cards, UnknownCard
from referee.engine.model.scope import Code, Scope
from referee.language.analysis.reads import given_names, is_of_the_game, reads
from referee.language.emit.by_card import Answers, remembered
from referee.language.emit.expressions import code_of
from referee.language.tree import Among, Call, Choice, Corrected, Given, Loop, Operation, Same, Term, unwrapped
from referee.language.vocabulary.sorts import NUMBER
from referee.melds.meanings import CardMeanings

Ceiling = Callable[[Scope], float]
Bars = Callable[[Scope, Collection[Card]], Iterable[Card]]

_MEASURE = "the measure"
_DENIED = {"<": ">=", "<=": ">", ">": "<=", ">=": "<"}


def ceiling(condition: Term) -> Ceiling | None:
    """The most that the leftover cards of a shown hand can be worth if the condition holds."""
    return _ceiling(condition, True) if "leftover" in given_names(condition) else None


def _ceiling(term: Term, holds: bool) -> Ceiling | None:
    """The ceiling that follows if the term's truth is `holds`. None if it sets no limit that can be seen."""
    term = unwrapped(term) if not isinstance(term, Corrected) else term
    if not given_names(term):
        test = code_of(term)
        return lambda scope: math.inf if bool(test(scope)) is holds else -math.inf
    match term:
        case Operation(sign="not"):
            return _ceiling(term.operands[0], not holds)
        case Operation(sign="and" | "or"):
            return _combined([_ceiling(each, holds) for each in term.operands], (term.sign == "and") is holds)
        case Choice(condition=condition) if not given_names(condition):
            test, if_so, if_not = code_of(condition), _ceiling(term.if_so, holds), _ceiling(term.if_not, holds)
            return (lambda scope: (if_so if test(scope) else if_not)(scope)) if if_so and if_not else None
        case Call(name="empty", arguments=(argument,)) if holds and _is_given(argument, "leftover"):
            return lambda scope: 0
        case Same(by="value") if holds:
            return _combined([_limit("<=", *term.parts), _limit(">=", *term.parts)], True)
        case Operation(sign=sign) if sign in _DENIED:
            return _limit(sign if holds else _DENIED[sign], *term.operands)
    return None


def _combined(ceilings: list[Ceiling | None], all_hold: bool) -> Ceiling | None:
    found = [each for each in ceilings if each]
    if not found or (len(found) < len(ceilings) and not all_hold):
        return None
    if len(found) == 1:
        return found[0]
    decisive, pick = (-math.inf, min) if all_hold else (math.inf, max)

    def run(scope: Scope) -> float:
        # A later part may rely on an earlier one, so it is worked out only if the condition would get that far.
        best = -decisive
        for each in found:
            if (best := pick(best, each(scope))) == decisive:
                break
        return best

    return run


def _limit(sign: str, left: Term, right: Term) -> Ceiling | None:
    """The ceiling from a comparison that is a straight line in the leftover's value or count. Two points give it."""
    small, large = (left, right) if sign in ("<", "<=") else (right, left)
    margin = Operation(left.span, NUMBER, "-", (large, small))
    for function in ("value", "count"):
        line = _in_terms_of(function, margin)
        if line is not None and _MEASURE in given_names(line):
            return _where_it_ends(code_of(line), 1 if sign in ("<", ">") else 0, function == "count", line)
    return None


def _where_it_ends(margin: Code, least: int, is_a_count: bool, line: Term) -> Ceiling:
    def most(scope: Scope) -> float:
        start, step = (margin(scope.with_names({_MEASURE: measure})) for measure in (0, 1))
        return (start - least) // (start - step) if step < start else math.inf

    def once(scope: Scope) -> float:
        if not known:
            known.append(most(scope))
        return known[0]

    known: list[float] = []
    limit = most if any(read.name != _MEASURE for read in reads(line)) else once
    return (lambda scope: _worth_of(limit(scope), scope.meanings)) if is_a_count else limit


def _worth_of(count: float, meanings: CardMeanings) -> float:
    return count if math.isinf(count) else count * meanings.highest_value


def _in_terms_of(function: str, term: Term) -> Term | None:
    """The sum with that measure of the leftover as a name, if nothing else in it depends on the step."""
    term = unwrapped(term) if given_names(term) else term
    if not given_names(term):
        return term
    if _measure_of(term) == function:
        return Given(term.span, NUMBER, _MEASURE)
    if not isinstance(term, Operation) or term.sign not in ("+", "-", "*", "opposite"):
        return None
    operands = tuple(filter(None, (_in_terms_of(function, each) for each in term.operands)))
    is_curved = term.sign == "*" and all(map(given_names, operands))
    return (
        None if len(operands) < len(term.operands) or is_curved else Operation(term.span, NUMBER, term.sign, operands)
    )


def _measure_of(term: Term) -> str | None:
    match term:
        case Call(name="value" | "count", arguments=(argument,)) if _is_given(argument, "leftover"):
            return term.name
        case Call(name="sum", arguments=(Loop(condition=None, body=Call(name="value") as worth) as loop,)):
            is_of_each = _is_given(loop.group, "leftover") and _is_given(worth.arguments[0], loop.name)
            return "value" if is_of_each else None
    return None


def _is_given(term: Term, name: str) -> bool:
    return isinstance(found := unwrapped(term), Given) and found.name == name


def bars(term: Term) -> Bars | None:
    """Code for the cards of a hand that fail a condition on one `card`. That raises `UnknownCard` if it cannot tell."""
    names = given_names(term)
    if not names:
        test = code_of(term)
        return lambda scope, hand: () if test(scope) else tuple(hand)
    if names <= {"card", "cards"} and not any(map(is_of_the_game, reads(term))):
        return _failing(remembered(code_of(term), "card"))
    match term:
        case Operation(sign="not", operands=(Among(by="value", item=Given(name="card"), group=group),)):
            return None if given_names(group) else _listed(code_of(group))
        case Operation(sign="and" | "or"):
            sides = list(filter(None, map(bars, term.operands)))
            return _joined(sides, term.sign == "and") if len(sides) == len(term.operands) else None
    return None


def _listed(group: Code) -> Bars:
    def run(scope: Scope, hand: Collection[Card]) -> Iterable[Card]:
        cards: Cards = group(scope)
        if UNKNOWN in cards:
            raise UnknownCard
        return cards

    return run


def _failing(answers: Answers) -> Bars:
    return lambda scope, hand: list(filterfalse(answers(scope, hand).__getitem__, hand))


def _joined(sides: list[Bars], all_must_hold: bool) -> Bars:
    """The cards that fail an "and" or an "or" of conditions.

    Each side is asked only about the cards that the earlier ones leave open, as the condition itself would do.
    """

    def run(scope: Scope, hand: Collection[Card]) -> Iterable[Card]:
        undecided = set(hand)
        for side in sides:
            failing = undecided.intersection(side(scope, undecided)) if undecided else undecided
            undecided = undecided - failing if all_must_hold else failing
        return set(hand) - undecided if all_must_hold else undecided

    return run
