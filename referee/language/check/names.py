"""Finds what a name in an expression means."""

from lark import Token

from referee.cards.notation import find_card
from referee.cards.pack import RANK_NUMBERS
from referee.engine.model.zones import Holder, Zone
from referee.errors import listing, quoted, suggestion
from referee.language.check.context import Context, Reported
from referee.language.check.expressions import expression
from referee.language.load.rulebook import Entry
from referee.language.syntax.parsing import Syntax, word
from referee.language.tree import BuiltIn, Constant, Contents, Definition, Given, MeldVariable, Term, Use, VariableValue
from referee.language.vocabulary.facts import FACTS
from referee.language.vocabulary.functions import FUNCTIONS
from referee.language.vocabulary.sorts import (
    CARD,
    CARDS,
    ENDING,
    FLAG,
    GIVEN,
    KIND,
    MELD,
    NOTHING,
    RANK,
    STAGE,
    SUIT,
    Sort,
)

_RANK_WORDS = {"ace": "A", "jack": "J", "queen": "Q", "king": "K"}
_OTHER_WORDS = {"none": "nothing", "clean": "pure", "score": "points"}
_WITHOUT_A_STEP = 'The last discard is "top(discard)", and the cards laid in this turn are "played".'
_COLOURS = {"red": "hearts, diamonds", "black": "clubs, spades"}
_CONSTANTS = {
    "yes": (FLAG, True),
    "true": (FLAG, True),
    "no": (FLAG, False),
    "false": (FLAG, False),
    "nothing": (NOTHING, None),
    "nobody": (NOTHING, None),
}


def look_up(token: Token, context: Context, expected: Sort | None) -> Term:
    name, span = word(token), context.span(token)
    if name in context.given:
        return Given(span, context.given[name], name)
    if expected and name in context.glossary.words(expected):
        return Constant(span, expected.one, name)
    if declared := context.declared(token):
        return _declared(token, context, *declared)
    if name in FACTS:
        return BuiltIn(span, FACTS[name].sort, name)
    if constant := _CONSTANTS.get(name) or _card_word(name, context):
        return Constant(span, *constant)
    raise context.error(token, _unknown(token, context, expected))


def _card_word(name: str, context: Context) -> tuple[Sort, object] | None:
    pack, rank = context.glossary.pack, _RANK_WORDS.get(name, name.upper())
    if name in context.glossary.words(KIND):
        return KIND, name
    if rank in RANK_NUMBERS:
        return RANK, RANK_NUMBERS[rank]
    for letter, suit in pack.suits:
        if name == suit:
            return SUIT, letter
    card = find_card(pack, name)
    return (CARD, card) if card else None


def _unknown(token: Token, context: Context, expected: Sort | None) -> str:
    name, glossary = word(token), context.glossary
    words = glossary.words(expected) if expected else []
    if expected and expected.words:
        return f"{quoted(name)} is not one of the choices, which are {listing(words, 'and')}."
    if expected in (ENDING, STAGE) and name not in GIVEN:
        return f"There is no {expected.name} {quoted(name)}. There are {listing(words, 'and')}."
    if name in GIVEN and f"{name}s" in context.given:
        each = name.removeprefix("new_")
        return f'There may be several here, so use "{name}s", as in "all(... for each {each} in {name}s)".'
    if name == "meld" and "new_melds" in context.given:
        return 'Here there are "new_melds", as in "all(meld is run for each meld in new_melds)".'
    if name.removesuffix("s") in _RANK_WORDS:
        return f'Write "{name[0].upper()}" for that rank.'
    if name in ("card", "cards") and not context.given:
        return f'"{name}" has no meaning here, as this is not about a step that gives it. {_WITHOUT_A_STEP}'
    if name in GIVEN:
        verb = "is" if len(context.given) == 1 else "are"
        there = f" Here there {verb} {listing(context.given, 'and')}." if context.given else ""
        return f'"{name}" has no meaning here, as this is not about a step that gives it.{there}'
    if name in _OTHER_WORDS:
        return f'There is no name {quoted(name)}. Write "{_OTHER_WORDS[name]}".'
    if name in _COLOURS and any(suit.name == "hearts" for suit in glossary.pack.suits):
        return f'Name its suits, as in "card in ({_COLOURS[name]})".'
    if name in FUNCTIONS:
        return f'"{name}" needs something in brackets straight after it, as in {name}(hand).'
    suits = [suit.name for suit in glossary.pack.suits]
    known = [*context.given, *words, *glossary.visible(context.phrase.layer), *FACTS, *_CONSTANTS, *suits]
    if "-" in name and all(part in known or part.isdigit() for part in name.split("-")):
        return f"There is no name {quoted(name)}. To subtract, put a space on each side of the minus sign."
    return f"There is no name or card {quoted(str(token))}.{suggestion(name, known)}"


def _declared(token: Token, context: Context, section: str, entry: Entry) -> Term:
    if section == "zones":
        return Contents(context.span(token), CARDS, zone_named(token, context))
    if section == "variables":
        return variable_named(token, context, entry)
    definition = use(token, context, section, entry)
    if definition.parameters:
        wanted = listing(dict(definition.parameters), "and")
        raise context.error(token, f'"{entry.name}" needs {wanted} in brackets after it.')
    return Use(context.span(token), definition.sort, definition)


def use(token: Token, context: Context, section: str, entry: Entry) -> Definition:
    definition = context.glossary.definition(section, entry, context.depth + 1)
    context.reach(context.depth + definition.depth, token)
    return definition


def zone_named(token: Token, context: Context) -> Zone:
    name = context.one_of(token, "zones", "zone")
    if name not in context.glossary.zones:
        raise Reported
    return context.glossary.zones[name]


def variable_named(token: Token, context: Context, entry: Entry, meld: Term | None = None) -> Term:
    if entry not in context.glossary.variables:
        raise Reported
    variable, sort = context.glossary.variables[entry]
    if variable.holder is not Holder.MELD:
        return VariableValue(context.span(token), sort, variable, entry)
    if meld is None and context.given.get("meld") != MELD:
        raise context.error(token, f'Each meld has its own "{entry.name}". Say whose, as in "{entry.name} of meld".')
    return MeldVariable(context.span(token), sort, variable, entry, meld or Given(context.span(token), MELD, "meld"))


def meld_variable(token: Token, owner: Syntax, context: Context) -> Term | None:
    """What "NAME of OWNER" means, if that is a variable of which each meld has one."""
    declared = None if word(token) in context.given else context.declared(token)
    known = context.glossary.variables.get(declared[1]) if declared else None
    if not declared or not known or known[0].holder is not Holder.MELD:
        return None
    return variable_named(token, context, declared[1], expression(owner, context, MELD))
