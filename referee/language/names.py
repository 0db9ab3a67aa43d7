"""Finds what a name in an expression means."""

from typing import Any

from lark import Token

from referee.cards.notation import find_card
from referee.cards.pack import RANK_NUMBERS
from referee.engine.flow import PileExpression
from referee.engine.scope import VARIABLES_READ, Scope
from referee.engine.variant import Variable
from referee.engine.zones import Zone
from referee.errors import VariantError, listing, quoted, suggestion
from referee.language.context import Context, Definition, Reported
from referee.language.rulebook import Entry
from referee.language.syntax import word
from referee.language.values import Value, constant
from referee.language.vocabulary.facts import FACTS
from referee.language.vocabulary.functions import FUNCTIONS
from referee.language.vocabulary.sorts import CARD, CARDS, FLAG, GIVEN, KIND, NOTHING, RANK, SUIT, TEXT, Sort

MOST_DEPTH = 60

_RANK_WORDS = ("ace", "jack", "queen", "king")
_CONSTANTS = {
    "yes": constant(FLAG, True),
    "true": constant(FLAG, True),
    "no": constant(FLAG, False),
    "false": constant(FLAG, False),
    "nothing": constant(NOTHING, None),
    "nobody": constant(NOTHING, None),
}


def look_up(token: Token, context: Context, expected: Sort | None) -> Value:
    name, glossary = word(token), context.glossary
    if name in context.given:
        sort = context.given[name]
        glossary.given_used.add(name)
        absent: Any = () if sort.is_list else {FLAG: False, TEXT: ""}.get(sort)
        return Value(sort, lambda scope: scope.names.get(name, absent))
    if expected and name in glossary.words(expected):
        return constant(expected.one, name)
    if declared := glossary.declared(name, context.phrase.layer):
        return _declared(token, context, *declared)
    if name in FACTS:
        glossary.reads.add(name)
        return Value(*FACTS[name])
    if value := _CONSTANTS.get(name) or _card_word(name, context):
        return value
    raise context.error(token, _unknown(token, context, expected))


def _card_word(name: str, context: Context) -> Value | None:
    pack = context.glossary.pack
    if name in context.glossary.words(KIND):
        return constant(KIND, name)
    if name.upper() in RANK_NUMBERS:
        return constant(RANK, RANK_NUMBERS[name.upper()])
    for letter, suit in pack.suits:
        if name == suit:
            return constant(SUIT, letter)
    card = find_card(pack, name)
    return constant(CARD, card) if card else None


def _unknown(token: Token, context: Context, expected: Sort | None) -> str:
    name, glossary = word(token), context.glossary
    words = glossary.words(expected) if expected else []
    if expected and expected.words:
        return f"{quoted(name)} is not one of the choices, which are {listing(words, 'and')}."
    if name in GIVEN and f"{name}s" in context.given:
        each = name.removeprefix("new_")
        return f'There may be several here, so use "{name}s", as in "all(... for each {each} in {name}s)".'
    if name == "meld" and "new_melds" in context.given:
        return 'Here there are "new_melds", as in "all(meld is run for each meld in new_melds)".'
    if name.removesuffix("s") in _RANK_WORDS:
        return f'Write "{name[0].upper()}" for that rank.'
    if name in GIVEN:
        there = f" Here there {'is' if len(context.given) == 1 else 'are'} {listing(context.given, 'and')}."
        return f'"{name}" has no meaning here, as this is not about a step that gives it.{there * bool(context.given)}'
    if name in FUNCTIONS:
        return f'"{name}" needs something in brackets straight after it, as in {name}(hand).'
    suits = [suit.name for suit in glossary.pack.suits]
    known = [*context.given, *words, *glossary.visible(context.phrase.layer), *FACTS, *_CONSTANTS, *suits]
    if "-" in name and all(part in known or part.isdigit() for part in name.split("-")):
        return f"There is no name {quoted(name)}. To subtract, put a space on each side of the minus sign."
    return f"There is no name or card {quoted(str(token))}.{suggestion(name, known)}"


def _declared(token: Token, context: Context, section: str, entry: Entry) -> Value:
    if section in ("zones", "variables"):
        context.glossary.reads.add(f"{section}: {entry.name}")
    if section == "zones":
        name = zone_named(token, context).name
        return Value(CARDS, lambda scope: scope.cards(scope.variant.piles[name][scope.player]))
    if section == "variables":
        variable, sort = variable_of(context, entry)
        return Value(sort, lambda scope: read_variable(variable, scope))
    sort, run, parameters, size, *_ = use(token, context, section, entry)
    if parameters:
        raise context.error(token, f'"{entry.name}" needs {listing(dict(parameters), "and")} in brackets after it.')
    if size == 1:
        return Value(sort, run)

    def charged(scope: Scope) -> Any:
        scope.effort.spend(1 + size // 4)
        return run(scope)

    return Value(sort, charged)


def use(token: Token, context: Context, section: str, entry: Entry) -> Definition:
    definition = context.glossary.definition(section, entry, context.depth + 1)
    if context.depth + definition.depth > MOST_DEPTH:
        raise too_deep(token, context)
    context.tally.depth = max(context.tally.depth, context.depth + definition.depth)
    return definition


def too_deep(part: Any, context: Context) -> VariantError:
    return context.error(
        part, f"This is nested more than the limit of {MOST_DEPTH} deep, counting the names that it uses."
    )


def zone_named(token: Token, context: Context) -> Zone:
    name = context.one_of(token, "zones", "zone")
    if name not in context.glossary.zones:
        raise Reported
    return context.glossary.zones[name]


def variable_of(context: Context, entry: Entry) -> tuple[Variable, Sort]:
    if id(entry) not in context.glossary.variables:
        raise Reported
    return context.glossary.variables[id(entry)]


def own_pile(zone: Zone) -> PileExpression:
    name = zone.name
    return lambda scope: scope.variant.piles[name][scope.player]


def read_variable(variable: Variable, scope: Scope) -> Any:
    slot = scope.variant.slot(variable, scope.player, len(scope.state.turns))
    if (noted := VARIABLES_READ.get()) is not None:
        noted.add(slot)
    return scope.state.variables[slot]
