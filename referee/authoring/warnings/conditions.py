"""Conditions that come out the same in every game."""

from collections.abc import Iterator, Sequence

from referee.authoring.warnings.own_file import OwnFile, own_terms
from referee.errors import Problem, listing
from referee.language.analysis.reads import built_in_names
from referee.language.analysis.truth import Premise, World
from referee.language.sections.reactions import demand_of
from referee.language.tree import (
    Call,
    Choice,
    Constant,
    Converted,
    Corrected,
    Inherited,
    Operation,
    Same,
    Term,
    Use,
    Wrapper,
    shape,
    unwrapped,
)
from referee.language.vocabulary.sorts import ENDING, FLAG, MELD


def settled_conditions(own: OwnFile) -> Iterator[Problem]:
    for line in own.lines():
        for tree in line.trees if line.section not in ("options", "game") else ():
            yield from _settled(own, own.world_of(line), tree, ())
            yield from _one_against_a_list(tree)
    for entry in own.entries("rules"):
        trees = list(own.glossary.trees_of([entry], "if", "require"))
        demand = demand_of(own.glossary, entry)
        is_each_open = all(own.can_hold(Premise(tree, holds)) for tree in trees for holds in (True, False))
        if demand and is_each_open and not own.can_hold(Premise(demand, False)):
            message = f'"{entry.name}" refuses nothing: whenever its "if" is true, so is its "require".'
            yield Problem(f'{message} Write under "require" what a legal move is like.', entry.place)


def _settled(own: OwnFile, world: World, term: Term, known: Sequence[Premise]) -> Iterator[Problem]:
    """`known` is what the choices on the way to the term have established."""
    if isinstance(term, Inherited | Constant):
        return
    if term.sort == FLAG and not isinstance(unwrapped(term), Constant):
        for holds in (True, False):
            if not own.can_hold(*known, Premise(term, holds), world=world):
                verdict = f"{term.span.quote} is {'never' if holds else 'always'} true"
                yield Problem(verdict + _reason(own, world, Premise(term, holds)), term.span.place)
                return
    if isinstance(term, Choice):
        yield from _settled(own, world, term.condition, known)
        yield from _settled(own, world, term.if_so, [*known, Premise(term.condition)])
        yield from _settled(own, world, term.if_not, [*known, Premise(term.condition, False)])
        return
    # Inside a loop or an "of" names mean something else, and after an effect they may have other values.
    is_same_view = isinstance(term, Operation | Wrapper) or len(term.parts) == 1
    for part in [term.inner] if isinstance(term, Corrected) else term.parts:
        yield from _settled(own, world, part, known if is_same_view else ())


def _reason(own: OwnFile, world: World, impossible: Premise) -> str:
    """The rest of the sentence, and what to write."""
    if own.can_hold(impossible, world=world):
        return " here, because of a choice that comes before it. Put the narrower condition first."
    if world.holds_cards and own.can_hold(impossible):
        return ' here, as a rule sees the hand before the step. For the hand that is left, write "after" in "when".'
    if "ending" in built_in_names(impossible.term):
        return f". Here a deal has ended as {listing(world.words[ENDING])}."
    if isinstance(same := impossible.term, Same) and shape(same.left) == shape(same.right):
        return ', as it compares a thing with itself. In a loop, give the item a name of its own, such as "other".'
    sign = impossible.term.sign if isinstance(impossible.term, Operation) else ""
    if (sign, impossible.holds) == ("or", False):
        return '. To rule out each of several, join them with "and", or write "not in (Q, K)".'
    if (sign, impossible.holds) == ("and", True):
        return '. To allow any of several, join them with "or", or write "in (Q, K)".'
    return " with this pack and these players, so it decides nothing. Check its cards and figures."


def _one_against_a_list(tree: Term) -> Iterator[Problem]:
    corrected = [each.first_edition for each in own_terms(tree) if isinstance(each, Corrected)]
    for term in own_terms(tree):
        if isinstance(term, Same) and term.by == "list" and not any(term is each for each in corrected):
            one = term.left
            if isinstance(one, Converted) and not isinstance(one.inner, Constant) and one.inner.sort == one.sort.one:
                message = f"{term.right.span.quote} is a list, so this asks whether it holds {one.span.quote} alone."
                yield Problem(f'{message} Write "in" or "not in" to look among its items.', term.span.place)


def alike_in_having_none(own: OwnFile) -> Iterator[Problem]:
    """A run has no rank and a set no suit, so any two of them agree."""
    kinds = own.world.scope.meanings.kinds.values()
    lacking = {"rank": any(kind.sequence for kind in kinds), "suit": any(kind.same_rank for kind in kinds)}
    for line in own.lines("rules", "triggers", "scoring"):
        terms = [term for tree in own.glossary.trees_of([line.entry]) for term in tree.walk()]
        # A name of the author's may pick out the melds of one kind.
        if any(isinstance(term, Use) or (isinstance(term, Same) and term.by == "kind") for term in terms):
            continue
        for term in (each for tree in line.trees for each in own_terms(tree) if isinstance(each, Same)):
            what = _asked_of_a_meld(term.left)
            if lacking.get(what) and what == _asked_of_a_meld(term.right):
                has_none, has_one = ("run", "set") if what == "rank" else ("set", "run")
                message = f"A {has_none} has no {what}, so this is true of any two {has_none}s."
                yield Problem(f'{message} Add a test of the kind, as in "meld is {has_one} and ...".', term.span.place)


def _asked_of_a_meld(term: Term) -> str:
    call = unwrapped(term)
    return call.name if isinstance(call, Call) and [each.sort for each in call.arguments] == [MELD] else ""
