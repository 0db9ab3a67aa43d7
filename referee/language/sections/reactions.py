"""Compiles what applies at a step or a moment: rules, triggers and the opening."""

from collections.abc import Callable, Mapping

from msgspec.structs import replace

from referee.engine.judging.enforcing import REFUSALS
from referee.engine.model.flow import StepDefinition
from referee.engine.model.rules import AT_THE_END_OF_A_MOVE, Blank, Message, Moment, Must, Remedy, Rule, Script
from referee.engine.model.scope import Scope
from referee.engine.model.variant import Opening
from referee.errors import Place, SetupError, VariantError, listing, quoted, suggestion
from referee.language.analysis.reads import given_names, peeks, reads_table
from referee.language.analysis.simplifying import simplified, written_out
from referee.language.check.context import Glossary, read
from referee.language.check.expressions import as_required, term_of
from referee.language.emit.bounds import bars, ceiling
from referee.language.emit.wording import wording
from referee.language.load.rulebook import Entry, Phrase, words_in
from referee.language.sections.phrases import (
    compiled,
    maybe,
    message,
    needed,
    part_value,
    script,
)
from referee.language.sections.play_rules import given_by
from referee.language.sections.wordings import template
from referee.language.syntax.parsing import parts, word
from referee.language.tree import Constant, Operation, Term
from referee.language.vocabulary.sorts import CARDS, FLAG, GIVEN, GOAL, NUMBER, TEXT, Sort
from referee.melds.goals import ANY_MELDS, Goal

_WILD_NAMES = (
    "card",
    "meld",
    "new_meld",
    "same_meaning",
    "stayed",
    "intact",
    "replaced",
    "replaced_from_hand",
    "from_hand",
)
_RULES_ONLY = (Moment.SETUP, Moment.MOVING_A_WILD, Moment.TYPED_POSITION)
RULE_MOMENTS = (
    Moment.SETUP,
    Moment.OPENING,
    Moment.MOVING_A_WILD,
    *AT_THE_END_OF_A_MOVE,
    Moment.TYPED_POSITION,
)
TRIGGER_MOMENTS = tuple(moment for moment in Moment if moment not in _RULES_ONLY)
_GIVEN_AT: dict[str, tuple[str, ...]] = {
    Moment.OPENING: ("new_melds", "cards"),
    Moment.MOVING_A_WILD: _WILD_NAMES,
    Moment.TIMEOUT: ("attempted",),
}
_ENTERS = "card enters "


def _occasions(
    glossary: Glossary, steps: Mapping[str, StepDefinition], entry: Entry, what: str
) -> tuple[list[str], dict[str, Sort]]:
    """The keys under which the engine looks for an entry, and the names that any of them gives it."""
    keys: list[str] = []
    given: dict[str, Sort] = {}
    withheld: set[str] = set()
    moments = RULE_MOMENTS if what == "rule" else TRIGGER_MOMENTS
    for name, place in words_in(needed(entry, "when", what), '"when"'):
        if name in moments and not (name == Moment.GOING_OUT and name in glossary.step_names):
            keys.append(name)
            given |= {each: GIVEN[each] for each in _GIVEN_AT.get(name, ())}
        elif name.startswith(_ENTERS) and what == "trigger":
            if (zone := name.removeprefix(_ENTERS)) not in glossary.book.names("zones"):
                raise VariantError(f"There is no zone {quoted(zone)}.{suggestion(zone, glossary.zones)}", place)
            keys.append(name)
            given |= {each: GIVEN[each] for each in ("card", "source")}
        elif (name in tuple(Moment) and name not in moments) or name.startswith(_ENTERS):
            other = "trigger" if what == "rule" else "rule"
            reach = f"It applies to a step, or {listing(moments)}"
            raise VariantError(f'A {what} cannot be "when: {name}", though a {other} can. {reach}.', place)
        else:
            prefix = "after " if name.startswith("after ") and what == "rule" else ""
            for step in _steps_named(glossary, name.removeprefix("after "), place, moments):
                keys.append(prefix + step)
                given |= given_by(steps[step]) if step in steps else GIVEN
                withheld.update(steps[step].action.withholds if step in steps else ())
    if not keys:
        given = dict(GIVEN)
    return list(dict.fromkeys(keys)), {name: sort for name, sort in given.items() if name not in withheld}


def _steps_named(glossary: Glossary, name: str, place: Place, moments: tuple[Moment, ...]) -> list[str]:
    try:
        return glossary.steps(name, place)
    except VariantError:
        hint = suggestion(name, [*glossary.step_names, *moments])
        raise VariantError(f"There is no step or moment {quoted(name)}.{hint}", place) from None


def rules(glossary: Glossary, steps: Mapping[str, StepDefinition]) -> dict[str, tuple[Rule, ...]]:
    found: dict[str, tuple[Rule, ...]] = {}
    for entry in glossary.book.sections["rules"]:
        with glossary.book.noting():
            keys, given = _occasions(glossary, steps, entry, "rule")
            rule = _rule(glossary, entry, given)
            _check_occasions(entry, [key for key in keys if key not in glossary.step_names])
            for key in keys:
                found[key] = (*found.get(key, ()), rule)
    return found


def _rule(glossary: Glossary, entry: Entry, given: Mapping[str, Sort]) -> Rule:
    fields = entry.fields
    remedy = fields.get("instead") or fields.get("penalty")
    rule = Rule(
        entry.name,
        entry.place,
        message(glossary, fields["else"], given) if "else" in fields else Message(()),
        applies=maybe(glossary, fields.get("if"), FLAG, given),
        require=maybe(glossary, fields.get("require"), FLAG, given),
        reads=given_names(*glossary.trees_of([entry], "if", "require")),
        reads_table=reads_table(*glossary.trees_of([entry], "if", "require")),
        must=_must(glossary, fields["must"], given) if "must" in fields else None,
        blame=maybe(glossary, fields.get("blame"), CARDS, given),
        penalty=script(glossary, remedy, entry.name, entry.place, given) if remedy else None,
        replaces_step="instead" in fields,
        is_switched_off=_is_always(glossary, entry, "if", False)
        or ("must" not in fields and _is_always(glossary, entry, "require", True)),
    )
    if "require" not in fields and "must" not in fields:
        raise VariantError(f'The rule "{entry.name}" needs "require" or "must".', entry.place)
    if "else" not in fields:
        raise VariantError(f'The rule "{entry.name}" needs "else", the sentence that tells a player why.', entry.place)
    if demand := demand_of(glossary, entry):
        plain = simplified(written_out(demand))
        return replace(rule, ceiling=ceiling(plain), bars=None if rule.must else bars(plain))
    return rule


def _is_always(glossary: Glossary, rule: Entry, key: str, truth: bool) -> bool:
    conditions = map(simplified, glossary.trees_of([rule], key))
    return any(isinstance(each, Constant) and bool(each.value) is truth for each in conditions)


def demand_of(glossary: Glossary, rule: Entry) -> Term | None:
    """What is true of a move that keeps a rule's "require": that holds, or the rule's "if" does not."""
    applies, require = (next(glossary.trees_of([rule], key), None) for key in ("if", "require"))
    if applies is None or require is None:
        return require
    return Operation(require.span, FLAG, "or", (Operation(applies.span, FLAG, "not", (applies,)), require))


def _check_occasions(entry: Entry, moments: list[str]) -> None:
    fields = entry.fields
    if "instead" in fields and ("penalty" in fields or "must" in fields):
        raise VariantError('"instead" goes with "require" alone, and not with "penalty" or "must".', entry.place)
    for key in ("must", "instead"):
        if key in fields and moments:
            raise VariantError(f'"{key}" is for a rule on a step, not on "{moments[0]}".', fields[key].node.place)
    if "penalty" in fields and {Moment.SETUP, Moment.MOVING_A_WILD} & set(moments):
        raise VariantError('A rule on "setup" or "moving a wild" can only refuse.', fields["penalty"].node.place)


def _must(glossary: Glossary, phrase: Phrase, given: Mapping[str, Sort]) -> Must:
    tree, context = read(glossary, phrase, "duty", given)
    what = parts(tree)[0]
    if tree.data == "must_go_on":
        named = (glossary.steps(word(part), context.span(part).place) for part in parts(what))
        return Must(go_on_to=frozenset(step for steps in named for step in steps))
    if tree.data == "must_reach":
        return Must(reach=part_value(what, context, FLAG))
    cards = part_value(what, context, CARDS)
    return Must(play=cards) if tree.data == "must_play" else Must(meld=cards)


def triggers(glossary: Glossary, steps: Mapping[str, StepDefinition]) -> dict[str, tuple[Script, ...]]:
    found: dict[str, tuple[Script, ...]] = {}
    for entry in glossary.book.sections["triggers"]:
        with glossary.book.noting():
            keys, given = _occasions(glossary, steps, entry, "trigger")
            condition = maybe(glossary, entry.fields.get("if"), FLAG, given)
            effects = script(glossary, needed(entry, "do", "trigger"), entry.name, entry.place, given)
            trigger = replace(effects, condition=condition, peeks=peeks(glossary.zones, *glossary.trees_of([entry])))
            for key in keys:
                found[key] = (*found.get(key, ()), trigger)
    return found


def remedies(glossary: Glossary) -> dict[str, tuple[Remedy, ...]]:
    book, given = glossary.book, {"card": GIVEN["card"], "cards": CARDS, "tried": TEXT}
    known = [*book.names("rules"), *REFUSALS, "opening"]
    found: dict[str, tuple[Remedy, ...]] = {}
    for entry in book.sections["remedies"]:
        with book.noting():
            if " " in entry.name or len(entry.name) < 3:
                raise VariantError(
                    "A remedy is named with one word of three letters or more. Join words with -.", entry.place
                )
            applies, phrase = maybe(glossary, entry.fields.get("if"), FLAG, given), needed(entry, "do", "remedy")
            remedy = Remedy(entry.name, applies, script(glossary, phrase, entry.name, entry.place, given))
            for name, place in words_in(needed(entry, "for", "remedy"), '"for"'):
                if name not in known and ("rules", name) not in book.removed:
                    raise VariantError(f"There is no rule {quoted(name)}.{suggestion(name, known)}", place)
                found[name] = (*found.get(name, ()), remedy)
    return found


def opening(glossary: Glossary) -> Opening | None:
    book = glossary.book
    entries = [entry for entry in book.sections["opening"] if entry.name in ("worth", "goal")]
    if not entries:
        return None
    given = {name: GIVEN[name] for name in _GIVEN_AT[Moment.OPENING]}
    worth, longer = (
        maybe(glossary, book.setting("opening", key), sort) for key, sort in (("worth", NUMBER), ("longer melds", FLAG))
    )
    chosen = _opening_goal(glossary, phrase) if (phrase := book.setting("opening", "goal")) else None

    def goal(scope: Scope) -> Goal:
        found = chosen(scope) if chosen else ANY_MELDS
        found = found.with_longer_melds() if longer and longer(scope) else found
        return found.changed(lambda way: replace(way, worth=max(worth(scope), way.worth))) if worth else found

    if phrase := book.setting("opening", "else"):
        text = message(glossary, phrase, given)
    else:
        before, _, after = template(book, "to-open").partition("{contract}")
        text = Message((before, Blank("contract", wording(GOAL, goal), GOAL.name), after))
    waived = maybe(glossary, book.setting("opening", "unless"), FLAG, given)
    in_parts = maybe(glossary, book.setting("opening", "in parts"), FLAG)
    return Opening(goal, waived, Rule("opening", entries[-1].place, text), in_parts)


def _opening_goal(glossary: Glossary, phrase: Phrase) -> Callable[[Scope], Goal]:
    tree, context = read(glossary, phrase, "expression")
    term = term_of(tree, context)
    if term.sort != NUMBER:
        return compiled(as_required(term, GOAL), context)
    number = compiled(as_required(term, NUMBER), context)
    entries = [entry for entry in glossary.book.sections["goals"] if entry.name.isdecimal()]
    goals = {int(entry.name[:9]): glossary.definition("goals", entry).run for entry in entries}

    def numbered(scope: Scope) -> Goal:
        if number(scope) not in goals:
            raise SetupError(f'There is no contract {number(scope)} under "goals".', term.span.place)
        goal: Goal = goals[number(scope)](scope)
        return goal

    return numbered
