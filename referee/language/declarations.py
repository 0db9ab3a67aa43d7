"""Compiles what a variant gives names to: options, defined names, goals, zones and variables."""

from typing import Any

from lark import Tree
from msgspec.structs import replace

from referee.documents.nodes import Text
from referee.documents.shapes import as_text, is_blank
from referee.engine.rules import Expression
from referee.engine.scope import Scope
from referee.engine.variant import Option, Variable
from referee.engine.zones import DISCARD, HAND, STOCK, Holder, Sight, Zone
from referee.errors import VariantError, listing, quoted, suggestion
from referee.language.context import Context, Definition, Glossary, read
from referee.language.expressions import expression, required, token_at, value_of
from referee.language.phrases import maybe, needed, never_run
from referee.language.rulebook import Entry, Phrase, Rulebook, words_of
from referee.language.syntax import Syntax, parse, parts, word
from referee.language.values import common_sort, converted
from referee.language.vocabulary.sorts import (
    CARD,
    CARDS,
    FLAG,
    GOAL,
    MELD,
    MELDS,
    NOTHING,
    NUMBER,
    PLAYER,
    PLAYERS,
    RANK,
    Sort,
)
from referee.melds.goals import Goal, Slot
from referee.melds.meld import NO_LIMIT

MOST_SLOTS = 30

_HOLDERS = {"table": Holder.TABLE, "player": Holder.PLAYER, "side": Holder.SIDE}
_SORTS = {"number": NUMBER, "flag": FLAG, "card": CARD, "cards": CARDS, "player": PLAYER}
_PARAMETERS = {"card": CARD, "cards": CARDS, "meld": MELD, "melds": MELDS, "player": PLAYER, "players": PLAYERS}
_STARTS: dict[Sort, Any] = {NUMBER: 0, FLAG: False, CARDS: ()}
_LIFETIMES = ("move", "turn", "deal")


def define(glossary: Glossary, section: str, entry: Entry, depth: int) -> Definition:
    if section != "goals" and not entry.name.replace("-", "_").isidentifier():
        raise VariantError(
            f"{quoted(entry.name)} must be one word that starts with a letter. Join words with _.", entry.place
        )
    return {"options": _option, "define": _defined, "goals": _goal}[section](glossary, entry, depth)


def _defined(glossary: Glossary, entry: Entry, depth: int) -> Definition:
    parameters = tuple((name, _PARAMETERS.get(name.rpartition("_")[2], NUMBER)) for name in entry.parameters)
    given = {name: sort for name, sort in parameters if name != "player"}
    tree, context = read(glossary, entry.value, "expression", given, depth)
    value = value_of(tree, context)
    if entry.value.inherited:
        # The parent's other phrases were written for the sort that it had.
        original = value_of(*read(glossary, entry.value.inherited, "expression", given, depth))
        sort = common_sort(original, value)
        if sort is None or not (run := converted(value, sort)):
            raise context.error(tree, f'"{entry.name}" is {original.sort} in the parent, and this is {value.sort}.')
        value = value._replace(sort=sort, run=run)
    return Definition(value.sort, value.run, parameters, context.tally.size, context.tally.depth - depth + 1)


def _option(glossary: Glossary, entry: Entry, depth: int) -> Definition:
    phrase = needed(entry, "default", "option")
    sort = _option_sort(glossary, entry, depth)
    if is_blank(phrase.node) and sort == NUMBER:
        return Definition(sort, lambda scope: None)
    tree, context = read(glossary, phrase, "expression", depth=depth)
    if tree.data == "name" and word(tree) in ("nothing", "nobody") and not _may_be_nothing(entry):
        raise context.error(tree, f'The option "{entry.name}" needs a value.')
    run, limits = expression(tree, context, sort), _limits(entry)
    literal = _literal(tree)
    if limits and literal is not None and literal not in limits:
        raise context.error(tree, f'The option "{entry.name}" is from {limits[0]} to {limits[-1]}, not {literal}.')
    return Definition(sort, run, (), context.tally.size, context.tally.depth - depth + 1)


def _may_be_nothing(entry: Entry) -> bool:
    node = entry.fields["default"].versions[-1].node
    return is_blank(node) or (isinstance(node, Text) and node.text.strip().lower() == "nothing")


def _option_sort(glossary: Glossary, entry: Entry, depth: int) -> Sort:
    if "choices" in entry.fields:
        return Sort("choice", words=tuple(name for name, _ in words_of(entry.fields["choices"].node, '"choices"')))
    if _may_be_nothing(entry) or "range" in entry.fields:
        return NUMBER
    tree, context = read(glossary, entry.fields["default"].versions[-1], "expression", depth=depth)
    sort = value_of(tree, context).sort
    if sort not in (NUMBER, RANK, NOTHING, FLAG):
        raise context.error(
            tree, f'An option is a number, yes or no, or one of its "choices". Put {sort} under "define".'
        )
    return FLAG if sort == FLAG else NUMBER


def _literal(tree: Syntax) -> int | None:
    if tree.data == "opposite" and parts(tree)[0].data == "number":
        return -int(word(parts(tree)[0]))
    return int(word(tree)) if tree.data == "number" else None


def span(phrase: Phrase) -> range:
    tree, origin = parse(phrase.node, "span")
    minus, low, high = tree.children
    if max(len(str(low)), len(str(high))) > 9:
        raise origin.error(tree, "This number is too large.")
    least = -int(str(low)) if minus else int(str(low))
    numbers = range(least, (int(str(high)) if high else least) + 1)
    if not numbers:
        raise origin.error(tree, "The smaller number comes first.")
    return numbers


def _limits(entry: Entry) -> range | None:
    return span(entry.fields["range"]) if "range" in entry.fields else None


def option_summary(glossary: Glossary, entry: Entry) -> Option:
    sort, limits = glossary.definition("options", entry).sort, _limits(entry)
    value, about = (
        " ".join(as_text(entry.fields[key].node, f'"{key}"').text.split()) if key in entry.fields else ""
        for key in ("default", "about")
    )
    least, most = (limits[0], limits[-1]) if limits else (None, None)
    return Option(entry.name, sort.name, value or "nothing", about, sort.words, least, most)


def sizes(tree: Syntax, context: Context) -> tuple[Expression, Expression]:
    least, *most = (required(part, context, NUMBER) for part in parts(tree))
    bounds = [_literal(part) for part in parts(tree)]
    if bounds[0] == 0 or (None not in bounds and bounds != sorted(filter(None, bounds))):
        raise context.error(tree, "A meld has at least 1 card, and the smaller size comes first.")
    return least, most[0] if most else least if tree.data == "exactly" else lambda scope: NO_LIMIT


def _goal(glossary: Glossary, entry: Entry, depth: int) -> Definition:
    tree, context = read(glossary, needed(entry, "melds", "goal"), "goal", depth=depth)
    slots = [slot for part in parts(tree) if part.data == "slot" for slot in _slots(part, context)]
    if len(slots) > MOST_SLOTS:
        raise context.error(tree, f"A goal may ask for {MOST_SLOTS} melds at most.")
    others = any(part.data == "others" for part in parts(tree))
    leftover = next((int(word(part)[:6]) for part in parts(tree) if part.data == "leaving"), NO_LIMIT)
    condition = maybe(glossary, entry.fields.get("where"), FLAG, {"new_melds": MELDS})

    def goal(scope: Scope) -> Goal:
        sized = tuple(slot._replace(least=least(scope), most=most(scope)) for slot, least, most in slots)
        test = (lambda melds: condition(scope.with_names({"new_melds": tuple(melds)}))) if condition else None
        return Goal(sized, others, min(leftover, NO_LIMIT), condition=test)

    return Definition(GOAL, goal, size=4 + 4 * len(slots), depth=context.tally.depth - depth + 1)


def _slots(tree: Syntax, context: Context) -> list[tuple[Slot, Expression, Expression]]:
    count, pure, _, size = tree.children
    name, kinds = word(token_at(tree, 2)), context.glossary.book.names("melds")
    kind = name if name in kinds else name.removesuffix("s")
    if kind not in kinds:
        hint = suggestion(name, kinds) or f" There {'is' if len(kinds) == 1 else 'are'} {listing(kinds, 'and')}."
        raise context.error(token_at(tree, 2), f"There is no kind of meld {quoted(name)}.{hint}")
    least, most = sizes(size, context) if isinstance(size, Tree) else (lambda scope: 0, lambda scope: NO_LIMIT)
    return [(Slot(kind, pure=bool(pure)), least, most)] * min(int(str(count or 1)[:6]), MOST_SLOTS + 1)


def zones(book: Rulebook) -> dict[str, Zone]:
    found: dict[str, Zone] = {}
    for entry in book.sections["zones"]:
        with book.noting():
            holder, sight = parts(parse(entry.value.node, "zone")[0])
            zone = Zone.declared(entry.name, len(found), _HOLDERS[holder.data], Sight[sight.data.upper()])
            found[entry.name] = zone
            _check_zone(zone, entry)
    for name in (HAND, STOCK, DISCARD):
        with book.noting():
            if not book.find("zones", name):
                raise VariantError(f'Every variant needs the zone "{name}".', book.place)
    return found


def _check_zone(zone: Zone, entry: Entry) -> None:
    if zone.name == "table" or " " in zone.name:
        raise VariantError('A zone\'s name is one word, and not "table", which is where the melds lie.', entry.place)
    if zone.holder is Holder.TABLE and zone.sight in (Sight.OWNER_ONLY, Sight.SIDE_ONLY):
        raise VariantError("A zone of the table's has no owner to see it.", entry.value.node.place)
    if zone.holder is not {HAND: Holder.PLAYER, STOCK: Holder.TABLE}.get(zone.name, zone.holder):
        raise VariantError("There is one hand per player, and one stock for the table.", entry.value.node.place)
    if zone.name == HAND and zone.sight not in (Sight.OWNER_ONLY, Sight.SIDE_ONLY, Sight.FACE_UP):
        raise VariantError("A hand is seen by its owner or its side, or is face up.", entry.value.node.place)


def variables(glossary: Glossary) -> tuple[Variable, ...]:
    """Their sorts are settled first, since a starting value may use any name."""
    starts = []
    for entry in glossary.book.sections["variables"]:
        with glossary.book.noting():
            tree, context = read(glossary, entry.value, "variable")
            if not entry.name.replace("-", "_").isidentifier():
                raise VariantError(f"{quoted(entry.name)} must be one word. Join words with _.", entry.place)
            sort_name, holder, reset = parts(tree)[0].data, tree.children[1], str(tree.children[3] or "match").lower()
            if tree.children[3] and reset not in _LIFETIMES:
                raise context.error(token_at(tree, 3), f"A variable is reset each {listing(_LIFETIMES)}.")
            held_by = _HOLDERS[holder.data] if isinstance(holder, Tree) else Holder.TABLE
            variable = Variable(entry.name, len(glossary.variables), sort_name, held_by, never_run, reset)
            glossary.variables[id(entry)] = variable, _SORTS[sort_name]
            starts.append((variable, tree.children[2], context))
    return tuple(replace(variable, start=_start(variable, tree, context)) for variable, tree, context in starts)


def _start(variable: Variable, tree: object, context: Context) -> Expression:
    sort = _SORTS[variable.sort]
    with context.glossary.book.noting():
        if isinstance(tree, Tree):
            return (required if sort == NUMBER else expression)(tree, context, sort)
    return lambda scope: _STARTS.get(sort)
