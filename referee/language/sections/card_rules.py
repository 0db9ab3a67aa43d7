"""Compiles what the cards mean: the wilds, the values and the kinds of meld."""

import re
from collections.abc import Sequence

from referee.cards.notation import find_card
from referee.cards.pack import RANK_NUMBERS, Card, Pack
from referee.documents.shapes import is_blank
from referee.engine.deals.meanings import meanings_for_player
from referee.engine.model.rules import Expression
from referee.engine.model.scope import Scope
from referee.engine.model.variant import CardRules, Valuation
from referee.errors import VariantError, quoted
from referee.language.analysis.reads import OWN, built_in_names, is_of_the_game, reads
from referee.language.check.conditions import matches
from referee.language.check.context import Context, Glossary, read
from referee.language.emit.expressions import or_nothing
from referee.language.load.rulebook import Entry, Rulebook
from referee.language.load.schema import GAME, MEANING_SECTIONS
from referee.language.sections.meld_kinds import kind_of
from referee.language.sections.packs import rank_number, special_entries
from referee.language.sections.phrases import (
    compiled,
    never_run,
    phrase_value,
    setting,
)
from referee.language.syntax.parsing import Syntax, parts, word
from referee.language.tree import Given, Inherited, Operation, Read, ReadKind, Term
from referee.language.vocabulary import functions
from referee.language.vocabulary.facts import FACTS, Known
from referee.language.vocabulary.sorts import CARD, FLAG, NUMBER

_ABOUT_A_CARD = {"card": CARD}


def card_rules(glossary: Glossary) -> CardRules:
    book, kinds = glossary.book, {}
    for entry in book.sections["melds"]:
        with book.noting():
            kinds[entry.name] = kind_of(glossary, entry)
    is_wild, aliases = _wilds(glossary), _aliases(glossary)
    values, meld_values = _valuations(glossary, "values"), _valuations(glossary, "meld values")
    entries = [entry for section in MEANING_SECTIONS for entry in book.sections[section]]
    found = [read for read in reads(*glossary.trees_of(entries)) if is_of_the_game(read)]
    are_plain = all(map(_is_plain_fact, found))
    return CardRules(
        is_wild=is_wild,
        aliases=aliases,
        values=values,
        meld_values=meld_values,
        kinds=kinds,
        kind_places={entry.name: entry.place for entry in book.sections["melds"]},
        inputs=tuple(or_nothing(FACTS[read.name].run) for read in found) if are_plain else None,
        for_player=meanings_for_player if are_plain and _follows_play(glossary, found) else None,
        decks=setting(glossary, "pack", "decks", NUMBER),
        specials={entry.name.upper(): phrase_value(glossary, entry.value, NUMBER) for entry in special_entries(book)},
    )


def _follows_play(glossary: Glossary, found: Sequence[Read]) -> bool:
    """Values and kinds may. Wilds may not, as the melds on the table must mean the same to everyone."""
    wilds = (entry for section in (GAME, "aliases") for entry in glossary.book.sections[section])
    moving = {read.name for read in found if read.whose or FACTS[read.name].known is not Known.AT_THE_DEAL}
    return bool(moving) and moving.isdisjoint(built_in_names(*glossary.trees_of(wilds)))


def _is_plain_fact(read: Read) -> bool:
    if read.source is not ReadKind.BUILT_IN or read.whose not in ("", OWN):
        return False
    return not FACTS[read.name].sort.is_list and read.name not in ("first_card", "can_go_out", "contract")


def _wilds(glossary: Glossary) -> Expression:
    phrase = glossary.book.setting(GAME, "wilds")
    if phrase is None or is_blank(phrase.node):
        return lambda scope: False
    with glossary.book.noting():
        tree, context = read(glossary, phrase, "expressions", _ABOUT_A_CARD)
        return compiled(_is_wild(tree, context), context)
    return never_run


def _is_wild(listed: Syntax, context: Context) -> Term:
    card, tests = Given(context.span(listed), CARD, "card"), list[Term]()
    for part in parts(listed):
        if part.data != "name" or word(part) != "inherited":
            tests.append(matches(card, part, context))
        elif not is_blank((parent := context.parent(part)).node):
            older = _is_wild(*context.deeper(part).read_another(parent, "expressions"))
            tests.append(Inherited(context.span(part), FLAG, older))
    return Operation(card.span, FLAG, "or", tuple(tests))


def _aliases(glossary: Glossary) -> dict[Card, Expression]:
    aliases = {}
    for entry in glossary.book.sections["aliases"]:
        with glossary.book.noting():
            if entry.name.upper() not in glossary.pack.specials:
                raise VariantError(f"{quoted(entry.key.text)} is not a special card of the pack.", entry.place)
            aliases[entry.name.upper()] = phrase_value(glossary, entry.value, CARD, optional=True)
    return aliases


def in_order_of_precedence(book: Rulebook, section: str) -> list[Entry]:
    """The first line that matches a card counts, and a child's lines come before its parent's."""
    return sorted(book.sections[section], key=lambda entry: -entry.layer)


def _valuations(glossary: Glossary, section: str) -> tuple[Valuation, ...]:
    lines = []
    for entry in in_order_of_precedence(glossary.book, section):
        with glossary.book.noting():
            when_low = section == "meld values" and entry.name.startswith("low ")
            matches = _pattern(glossary.pack, entry, entry.name.removeprefix("low ") if when_low else entry.name)
            lines.append(Valuation(matches, phrase_value(glossary, entry.value, NUMBER, _ABOUT_A_CARD), when_low))
    return tuple(lines)


def _pattern(pack: Pack, entry: Entry, text: str) -> Expression:
    """Cards, ranks, ranges of ranks, suits and the word "wild"."""
    numbers: set[int] = set()
    suits: set[str] = set()
    cards, wild = set(), False
    for part in re.finditer(r"(\w+) to (\w+)|[^\s,]+", text):
        if part[1]:
            low, high = (rank_number(name.upper(), entry.place) for name in part.groups())
            numbers.update(range(low, high + 1))
        elif part[0].upper() in RANK_NUMBERS or part[0].isdigit():
            numbers.add(rank_number(part[0].upper(), entry.place))
        elif part[0] == "wild":
            wild = True
        elif part[0] in pack.suit_names.values():
            suits.update(letter for letter, name in pack.suits if name == part[0])
        elif card := find_card(pack, part[0]):
            cards.add(card)
        else:
            raise VariantError(f'{quoted(part[0])} is not a card, rank or suit of the pack, nor "wild".', entry.place)

    def is_covered(scope: Scope) -> bool:
        card = scope.names["card"]
        is_listed = card in cards or functions.rank(scope, card) in numbers or functions.suit(scope, card) in suits
        return is_listed or (wild and card in scope.meanings.wilds)

    return is_covered
