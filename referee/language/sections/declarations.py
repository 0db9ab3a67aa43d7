"""Compiles what a variant gives names to: options, defined names, goals, zones and variables."""

from collections.abc import Sequence
from typing import Any

from lark import Tree
from msgspec.structs import replace

from referee.documents.nodes import Text
from referee.documents.shapes import as_text, is_blank
from referee.engine.model.rules import Expression
from referee.engine.model.variant import Option, Variable
from referee.engine.model.zones import DISCARD, HAND, STOCK, Holder, Sight, Zone
from referee.errors import VariantError, listing, quoted, suggestion
from referee.language.analysis.reads import reads
from referee.language.analysis.simplifying import simplified
from referee.language.check.context import NO_WORDS, Context, Glossary, read, unparsed
from referee.language.check.conversions import alike
from referee.language.check.expressions import expression, required, term_of
from referee.language.emit.expressions import code_of
from referee.language.load.rulebook import Entry, Phrase, Rulebook, words_of
from referee.language.sections.phrases import (
    compiled,
    needed,
    never_run,
)
from referee.language.syntax.parsing import Span, Syntax, parse, parts, token_at, word
from referee.language.tree import Constant, Definition, GoalOf, Term, Use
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
from referee.melds.goals import Slot
from referee.melds.meld import NO_LIMIT

MOST_SLOTS = 30

_HOLDERS = {"table": Holder.TABLE, "player": Holder.PLAYER, "side": Holder.SIDE}
_SORTS = {"number": NUMBER, "flag": FLAG, "card": CARD, "cards": CARDS, "player": PLAYER}
_PARAMETERS = {"card": CARD, "cards": CARDS, "meld": MELD, "melds": MELDS, "player": PLAYER, "players": PLAYERS}
_STARTS: dict[Sort, Any] = {NUMBER: 0, FLAG: False, CARDS: ()}
_LIFETIMES = ("move", "turn", "deal")

_Body = tuple[Sort, Term, Context]


def define(glossary: Glossary, section: str, entry: Entry, depth: int) -> Definition:
    if section != "goals" and not entry.name.replace("-", "_").isidentifier():
        raise VariantError(
            f"{quoted(entry.name)} must be one word that starts with a letter. Join words with _.", entry.place
        )
    parameters = tuple((name, _PARAMETERS.get(name.rpartition("_")[2], NUMBER)) for name in entry.parameters)
    if section == "define":
        sort, body, context = _defined(glossary, entry, parameters, depth)
    else:
        sort, body, context = (_option if section == "options" else _goal)(glossary, entry, depth)
    simple = simplified(context.keep(body))
    size = 4 + 4 * len(body.slots) if isinstance(body, GoalOf) else body.size
    used = sum(each.definition.full_size for each in body.walk() if isinstance(each, Use))
    own_depth = context.tally.depth - depth + 1
    return Definition(
        section, entry, sort, parameters, body, simple, code_of(simple), reads(body), size, own_depth, size + used
    )


def _defined(glossary: Glossary, entry: Entry, parameters: Sequence[tuple[str, Sort]], depth: int) -> _Body:
    given = {name: sort for name, sort in parameters if name != "player"}
    tree, context = read(glossary, entry.value, "expression", given, depth)
    term = term_of(tree, context)
    if entry.value.inherited is None:
        return term.sort, term, context
    # The parent's other phrases were written for the sort that it had.
    original = term_of(*read(glossary, entry.value.inherited, "expression", given, depth))
    if (both := alike(original, term)) is None:
        raise context.error(tree, f'"{entry.name}" is {original.sort} in the parent, and this is {term.sort}.')
    return both[0], both[2], context


def _option(glossary: Glossary, entry: Entry, depth: int) -> _Body:
    phrase = needed(entry, "default", "option")
    sort = _option_sort(glossary, entry, depth)
    if is_blank(phrase.node) and sort == NUMBER:
        context = unparsed(glossary, phrase, depth=depth)
        return sort, Constant(context.span(NO_WORDS), NOTHING, None), context
    tree, context = read(glossary, phrase, "expression", depth=depth)
    if tree.data == "name" and word(tree) in ("nothing", "nobody") and not _may_be_nothing(entry):
        raise context.error(tree, f'The option "{entry.name}" needs a value.')
    term, limits = expression(tree, context, sort), _limits(entry)
    literal = _literal(tree)
    if limits and literal is not None and literal not in limits:
        raise context.error(tree, f'The option "{entry.name}" is from {limits[0]} to {limits[-1]}, not {literal}.')
    return sort, term, context


def _may_be_nothing(entry: Entry) -> bool:
    node = entry.fields["default"].versions[-1].node
    return is_blank(node) or (isinstance(node, Text) and node.text.strip().lower() == "nothing")


def _option_sort(glossary: Glossary, entry: Entry, depth: int) -> Sort:
    if "choices" in entry.fields:
        return Sort("choice", words=tuple(name for name, _ in words_of(entry.fields["choices"].node, '"choices"')))
    if _may_be_nothing(entry) or "range" in entry.fields:
        return NUMBER
    tree, context = read(glossary, entry.fields["default"].versions[-1], "expression", depth=depth)
    sort = term_of(tree, context).sort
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
        raise Span(origin, tree).error("This number is too large.")
    least = -int(str(low)) if minus else int(str(low))
    numbers = range(least, (int(str(high)) if high else least) + 1)
    if not numbers:
        raise Span(origin, tree).error("The smaller number comes first.")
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


def sizes(tree: Syntax, context: Context) -> tuple[Term, Term]:
    """The least and the most cards."""
    least, *most = (required(part, context, NUMBER) for part in parts(tree))
    bounds = [_literal(part) for part in parts(tree)]
    if bounds[0] == 0 or (None not in bounds and bounds != sorted(filter(None, bounds))):
        raise context.error(tree, "A meld has at least 1 card, and the smaller size comes first.")
    return least, most[0] if most else least if tree.data == "exactly" else Constant(least.span, NUMBER, NO_LIMIT)


def _goal(glossary: Glossary, entry: Entry, depth: int) -> _Body:
    tree, context = read(glossary, needed(entry, "melds", "goal"), "goal", depth=depth)
    found = [slot for part in parts(tree) if part.data == "slot" for slot in _slots(part, context)]
    if len(found) > MOST_SLOTS:
        raise context.error(tree, f"A goal may ask for {MOST_SLOTS} melds at most.")
    others = any(part.data == "others" for part in parts(tree))
    leftover = next((int(word(part)[:6]) for part in parts(tree) if part.data == "leaving"), NO_LIMIT)
    condition = None
    if "where" in entry.fields:
        where, about_melds = read(glossary, entry.fields["where"], "expression", {"new_melds": MELDS})
        condition = about_melds.keep(expression(where, about_melds, FLAG))
    slots, least, most = zip(*found, strict=True) if found else ((), (), ())
    goal = GoalOf(context.span(tree), GOAL, slots, least, most, others, min(leftover, NO_LIMIT), condition)
    return GOAL, goal, context


def _slots(tree: Syntax, context: Context) -> list[tuple[Slot, Term, Term]]:
    count, pure, _, size = tree.children
    name, kinds = word(token_at(tree, 2)), context.glossary.book.names("melds")
    kind = name if name in kinds else name.removesuffix("s")
    if kind not in kinds:
        hint = suggestion(name, kinds) or f" There {'is' if len(kinds) == 1 else 'are'} {listing(kinds, 'and')}."
        raise context.error(token_at(tree, 2), f"There is no kind of meld {quoted(name)}.{hint}")
    any_size = (Constant(context.span(tree), NUMBER, bound) for bound in (0, NO_LIMIT))
    least, most = sizes(size, context) if isinstance(size, Tree) else any_size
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
            glossary.variables[entry] = variable, _SORTS[sort_name]
            starts.append((variable, tree.children[2], context))
    return tuple(replace(variable, start=_start(variable, tree, context)) for variable, tree, context in starts)


def _start(variable: Variable, tree: object, context: Context) -> Expression:
    sort = _SORTS[variable.sort]
    with context.glossary.book.noting():
        if isinstance(tree, Tree):
            return compiled((required if sort == NUMBER else expression)(tree, context, sort), context)
    return lambda scope: _STARTS.get(sort)
