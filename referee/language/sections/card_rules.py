"""Compiles the pack, the wilds, the values of cards and the kinds of meld."""

import re
from collections.abc import Callable
from typing import Any

from msgspec.structs import replace

from referee.cards.notation import find_card
from referee.cards.pack import RANK_NUMBERS, Card, OtherNames, Pack, Suit
from referee.cards.words import find_rank, find_suit
from referee.documents.shapes import as_text, is_blank
from referee.engine.rules import Expression
from referee.engine.scope import Effort, Scope
from referee.engine.variant import CardRules, Valuation
from referee.errors import Place, VariantError, quoted, suggestion
from referee.language.analysis.reads import is_of_the_game, reads
from referee.language.check.conditions import matches
from referee.language.check.context import Context, Glossary, read
from referee.language.load.rulebook import Entry, Rulebook, words_of
from referee.language.load.schema import GAME, SECTIONS
from referee.language.sections.declarations import sizes
from referee.language.sections.phrases import (
    compiled,
    maybe,
    needed,
    never_run,
    part_value,
    phrase_value,
    setting,
)
from referee.language.syntax.parsing import Syntax, parts, word
from referee.language.tree import Given, Inherited, Operation, Term
from referee.language.vocabulary import functions
from referee.language.vocabulary.sorts import CARD, FLAG, MELD, NUMBER, Sort
from referee.melds.meld import Ace, Kind, Meld

MOST_RANKS, MOST_SUITS = 30, 8

_STEPS_PER_MELD = 500
_ABOUT_A_CARD = {"card": CARD}
_ACE = Sort("choice", words=tuple(ace.value for ace in Ace))
_FLAG_TRAITS = {
    "same_rank": "same_rank",
    "same_suit": "same_suit",
    "in_sequence": "sequence",
    "distinct_suits": "distinct_suits",
    "named_suits": "named_suits",
    "reserved": "reserved",
}


def pack_of(book: Rulebook) -> Pack:
    """Nothing else can be checked without it, so its errors are raised."""
    ranks, suits = book.setting("pack", "ranks"), book.setting("pack", "suits")
    if not ranks or not suits:
        raise VariantError('"pack" needs "ranks" and "suits".', book.place)
    names = [(rank.upper(), place) for text, place in words_of(ranks.node, '"ranks"') for rank in text.split()]
    if any(name in RANK_NUMBERS for name, _ in names):
        names = [("T" if name == "10" else name, place) for name, place in names]
    numbers = [_rank_number(name, place) for name, place in names]
    if len(set(numbers)) < len(numbers) or not 1 <= len(numbers) <= MOST_RANKS:
        raise VariantError(f"A pack has 1 to {MOST_RANKS} ranks, each named once.", ranks.node.place)
    found = [_suit(name, place) for text, place in words_of(suits.node, '"suits"') for name in text.split()]
    if len({suit.letter for suit in found}) < len(found) or not 1 <= len(found) <= MOST_SUITS:
        message = f'A pack has 1 to {MOST_SUITS} suits, each with its own letter. Choose a letter as in "black=k".'
        raise VariantError(message, suits.node.place)
    plain = Pack((name for name, _ in names), found, ())
    return Pack(plain.ranks, found, (_special(entry, plain) for entry in _specials(book)), _other_names(book, plain))


def _other_names(book: Rulebook, pack: Pack) -> OtherNames:
    """A child that has ranks or suits of its own does not inherit the other names of its parent's."""
    found = []
    for key, own, find in (("rank names", "ranks", find_rank), ("suit names", "suits", find_suit)):
        phrase, restated, names = book.setting("pack", key), book.setting("pack", own), dict[str, Any]()
        is_current = phrase and restated and phrase.layer >= restated.layer
        for text, place in words_of(phrase.node, f'"{key}"') if phrase and is_current else ():
            written = re.fullmatch(r"([a-z]{1,20}|[0-9]{1,2}) ?= ?(\w+)", text)
            meant = find(pack, written[2]) if written else None
            if not written or meant is None:
                example = f"one={pack.ranks[0]}" if own == "ranks" else f"stars={pack.suits[0].name}"
                raise VariantError(f'{quoted(text)} should be a name and one of the {own}, as in "{example}".', place)
            names[written[1]] = meant
        found.append(names)
    return OtherNames(*found)


def _rank_number(name: str, place: Place) -> int:
    if name not in RANK_NUMBERS and not re.fullmatch(r"[1-9][0-9]?", name):
        raise VariantError(f"{quoted(name)} is no rank. A rank is A, T, J, Q, K or a number from 1 to 99.", place)
    return RANK_NUMBERS.get(name) or int(name)


def _suit(text: str, place: Place) -> Suit:
    written = re.fullmatch(r"([a-z]{2,20})(?:=([a-z]))?", text)
    if not written:
        raise VariantError(f'{quoted(text)} is no suit. Write a word such as "stars", or "stars=x".', place)
    return Suit(written[2] or text[0], written[1])


def _specials(book: Rulebook) -> list[Entry]:
    return sorted((e for e in book.sections["pack"] if e.name not in SECTIONS["pack"].keys), key=lambda e: e.name)


def _special(entry: Entry, plain: Pack) -> Card:
    if not re.fullmatch(r"[a-z]{2,3}", entry.name) or entry.name in ("on", "at", "of", "set", "run"):
        hint = suggestion(entry.name, SECTIONS["pack"].keys) or " A special card has two or three letters, such as JK."
        raise VariantError(f'"pack" has no key {quoted(entry.key.text)}.{hint}', entry.place)
    if find_card(plain, entry.name):
        raise VariantError(f"{entry.name.upper()} would be read as an ordinary card of this pack.", entry.place)
    return entry.name.upper()


def card_rules(glossary: Glossary) -> CardRules:
    book, kinds = glossary.book, {}
    for entry in book.sections["melds"]:
        with book.noting():
            kinds[entry.name] = _kind(glossary, entry)
    is_wild, aliases = _wilds(glossary), _aliases(glossary)
    values, meld_values = _valuations(glossary, "values"), _valuations(glossary, "meld values")
    entries = [
        entry for section in (GAME, "aliases", "values", "meld values", "melds") for entry in book.sections[section]
    ]
    return CardRules(
        is_wild=is_wild,
        aliases=aliases,
        values=values,
        meld_values=meld_values,
        kinds=kinds,
        kind_places={entry.name: entry.place for entry in book.sections["melds"]},
        is_fixed=not any(map(is_of_the_game, reads(*glossary.trees_of(entries)))),
        decks=setting(glossary, "pack", "decks", NUMBER),
        specials={entry.name.upper(): phrase_value(glossary, entry.value, NUMBER) for entry in _specials(book)},
    )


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


def _valuations(glossary: Glossary, section: str) -> tuple[Valuation, ...]:
    """The first line that matches a card counts, and a child's lines come before its parent's."""
    lines = []
    for entry in sorted(glossary.book.sections[section], key=lambda entry: -entry.layer):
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
            low, high = (_rank_number(name.upper(), entry.place) for name in part.groups())
            numbers.update(range(low, high + 1))
        elif part[0].upper() in RANK_NUMBERS or part[0].isdigit():
            numbers.add(_rank_number(part[0].upper(), entry.place))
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
        return is_listed or (wild and card in scope.book.wilds)

    return is_covered


def _kind(glossary: Glossary, entry: Entry) -> Callable[[Scope], Kind]:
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
            return bool(condition and condition(about))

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
