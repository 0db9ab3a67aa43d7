"""Compiles a kind of meld."""

from collections.abc import Callable
from typing import Any

from msgspec.structs import replace

from referee.budget import OutOfBudget
from referee.cards.notation import find_card
from referee.documents.shapes import as_text
from referee.engine.model.rules import Expression
from referee.engine.model.scope import Effort, Scope
from referee.errors import VariantError
from referee.language.check.context import Context, Glossary, read
from referee.language.load.rulebook import Entry
from referee.language.sections.declarations import sizes
from referee.language.sections.phrases import (
    compiled,
    maybe,
    needed,
    part_value,
)
from referee.language.syntax.parsing import Syntax, parts
from referee.language.vocabulary.sorts import CARD, FLAG, MELD, NUMBER, Sort
from referee.melds.meld import Ace, Kind, Meld

_STEPS_PER_MELD = 500
_ACE = Sort("choice", words=tuple(ace.value for ace in Ace))
_FLAG_TRAITS = {
    "same_rank": "same_rank",
    "same_suit": "same_suit",
    "in_sequence": "sequence",
    "distinct_suits": "distinct_suits",
    "named_suits": "named_suits",
    "reserved": "reserved",
}


def kind_of(glossary: Glossary, entry: Entry) -> Callable[[Scope], Kind]:
    if " " in entry.name or find_card(glossary.pack, entry.name) or entry.name[0].isdigit():
        raise VariantError("A kind of meld is named with one word that is not a card. Join words with -.", entry.place)
    tree, context = read(glossary, needed(entry, "shape", "meld"), "kind")
    size, *traits = parts(tree)
    least, most = (compiled(term, context) for term in sizes(size, context))
    flags: dict[str, Any] = {_FLAG_TRAITS[trait.data]: True for trait in traits if trait.data in _FLAG_TRAITS}
    figures = {trait.data: _figure(trait, context) for trait in traits if trait.data not in _FLAG_TRAITS}
    _check_traits(tree, context, {*flags, *figures})
    condition = maybe(glossary, entry.fields.get("where"), FLAG, {"meld": MELD})
    complaint = " ".join(as_text(entry.fields["else"].node, '"else"').text.split()) if "else" in entry.fields else ""

    def kind(scope: Scope) -> Kind:
        def test(meld: Meld) -> bool:
            about = Scope(scope.variant, scope.state, scope.player, Effort(_STEPS_PER_MELD), names={"meld": meld})
            try:
                return bool(condition and condition(about))
            except OutOfBudget:
                message = f'This passes the limit of {_STEPS_PER_MELD} steps for one meld. Make it a rule on "meld".'
                raise VariantError(message, entry.fields["where"].node.place) from None

        shape = Kind(
            entry.name, max(least(scope), 1), most(scope), **flags, **{n: f(scope) for n, f in figures.items()}
        )
        return replace(shape, condition=test if condition else None, complaint=complaint.rstrip("."))

    return kind


def _figure(trait: Syntax, context: Context) -> Expression:
    if trait.data == "ace":
        choice = part_value(parts(trait)[0], context, _ACE)
        return lambda scope: Ace(choice(scope))
    return part_value(parts(trait)[0], context, CARD if trait.data == "mirror" else NUMBER)


def _check_traits(tree: Syntax, context: Context, traits: set[str]) -> None:
    if {"same_rank", "sequence"} <= traits:
        raise context.error(tree, "Cards cannot be both of the same rank and in sequence.")
    if "distinct_suits" in traits and traits & {"same_suit", "sequence"}:
        raise context.error(tree, '"all suits different" is for melds that are neither of one suit nor in sequence.')
    if "ace" in traits and "sequence" not in traits:
        raise context.error(tree, 'Where the ace stands matters only "in sequence".')
    if "named_suits" in traits and not {"distinct_suits", "same_rank"} <= traits:
        raise context.error(tree, 'Wilds name their suit only in a meld "of the same rank, all suits different".')
