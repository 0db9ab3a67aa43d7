"""Puts a whole variant together from its rulebook, or reports everything that is wrong with it."""

import hashlib
import json
import re
from collections import Counter
from collections.abc import Mapping, Sequence
from contextlib import suppress
from pathlib import PurePath
from typing import NamedTuple

from msgspec.structs import replace

from referee.documents.shapes import as_items, as_number
from referee.engine.judging.consequences import CONSEQUENCES
from referee.engine.judging.enforcing import REFUSALS
from referee.engine.listing.plain_steps import with_plain_steps
from referee.engine.model.queries import QUERIES
from referee.engine.model.rules import AT_THE_END_OF_A_MOVE, Expression, Moment, Script
from referee.engine.model.variant import BLOCKED, OUT, VOID, Fact, SourceFile, Variant
from referee.engine.model.zones import MOST_PLAYERS
from referee.errors import Problem, RefereeError, VariantError, listing
from referee.language.analysis.fit import at_the_naming, unplayed_house_rules
from referee.language.analysis.reads import built_in_names, first_read, is_hidden, reads_table
from referee.language.check.context import Glossary, read
from referee.language.check.expressions import expression, term_of
from referee.language.emit.wording import wording
from referee.language.load.rulebook import Rulebook
from referee.language.load.schema import GAME, is_statement
from referee.language.sections import card_rules, declarations, play_rules, reactions
from referee.language.sections.deal_rules import deal_rules, match_rules
from referee.language.sections.following import with_inputs
from referee.language.sections.packs import pack_of
from referee.language.sections.phrases import (
    compiled,
    script,
)
from referee.language.sections.secrets import are_read_in_play, secrets_in
from referee.language.sections.sentences import sentences_for_verdicts
from referee.language.sections.wordings import handout_wordings, wordings, words
from referee.language.sections.zones import sight_conditions, zones
from referee.language.syntax.parsing import parse, word
from referee.language.tree import ReadKind
from referee.language.vocabulary.sorts import FLAG, MELD, NUMBER

MOST_PROBLEMS = 50

_ENDINGS = {OUT, BLOCKED, VOID}
_OF_OPENING = ("opened", "opened_before")
_OUTSIDE_A_MOVE = (
    Moment.HAND_DEALT,
    Moment.START_OF_DEAL,
    Moment.START_OF_POSITION,
    Moment.TIMEOUT,
    Moment.END_OF_DEAL,
    Moment.AFTER_SCORING,
    Moment.BETWEEN_DEALS,
)


class Compiled(NamedTuple):
    """The glossary has the typed trees, for the tools that explain and check a variant."""

    variant: Variant
    glossary: Glossary


def compile_variant(book: Rulebook, sources: Sequence[SourceFile], chosen: Mapping[str, str]) -> Compiled:
    variant = None
    with book.noting():
        glossary = _new_glossary(book)
        variant = _assemble(glossary, sources, chosen)
        book.problems += () if book.problems else unplayed_house_rules(book, variant, glossary.trees)
    if variant is None or book.problems:
        problems = (at_the_naming(book, problem) for problem in book.problems)
        first, *more = sorted(problems, key=lambda problem: _reading_order(problem, book))[:MOST_PROBLEMS]
        raise VariantError(*first, more=more)
    secrets = secrets_in(variant, glossary)
    variant = replace(
        with_inputs(variant, glossary),
        secrecy_of_points=secrets.points,
        secrecy_of_penalties=secrets.told_points,
        secret_variables={each.number: level for each, level in (secrets.lasting | secrets.fleeting).items()},
        secrets_of_a_move=frozenset(each.number for each in secrets.fleeting),
        peeks_in_play=secrets.cross_turns or are_read_in_play(secrets, glossary) or _peeks_in_play(variant, glossary),
        has_late_rules=_has_late_rules(variant),
    )
    return Compiled(with_plain_steps(variant), glossary)


def _peeks_in_play(variant: Variant, glossary: Glossary) -> bool:
    sections = glossary.book.sections
    of_steps = glossary.trees_of([*sections["steps"], *sections["claims"]], "does", "on", "from", "goals", "arguments")
    if first_read(of_steps, lambda read: is_hidden(read, glossary.zones)):
        return True
    outside = (each for moment in _OUTSIDE_A_MOVE for each in variant.triggers.get(moment, ()))
    remedies = (each.effects for own in variant.remedies.values() for each in own)
    harmless = Counter(map(id, (*outside, *remedies, *variant.scoring, *variant.bonuses)))
    return bool(Counter(id(each) for each in variant.scripts if each.peeks) - harmless)


def _has_late_rules(variant: Variant) -> bool:
    return any(
        key in AT_THE_END_OF_A_MOVE or key.startswith("after ") or (rule.must and rule.must.reach)
        for key, rules in variant.rules.items()
        for rule in rules
        if not rule.is_switched_off
    )


def draft_glossary(book: Rulebook, sources: Sequence[SourceFile]) -> Glossary:
    """As much as can be made out of a file that is still being written, whatever is wrong with it."""
    glossary = _new_glossary(book)
    with book.noting():
        _assemble(glossary, sources, {})
    return glossary


def _new_glossary(book: Rulebook) -> Glossary:
    return Glossary(book, pack_of(book), zones(book), _endings(book), declarations.define)


def _reading_order(problem: Problem, book: Rulebook) -> tuple[bool, str, int, int]:
    place = problem.place or book.place
    return place.file != book.place.file, place.file, place.line, place.column


def _assemble(glossary: Glossary, sources: Sequence[SourceFile], chosen: Mapping[str, str]) -> Variant:
    book = glossary.book
    play_rules.name_steps(glossary)
    variables, options = declarations.variables(glossary), []
    for section in ("options", "define", "goals"):
        for entry in book.sections[section]:
            with book.noting():
                glossary.definition(section, entry)
                if section == "options" and not entry.hidden:
                    options.append(declarations.option_summary(glossary, entry))
    steps, opening = play_rules.steps(glossary), None
    with book.noting():
        opening = reactions.opening(glossary)
    _check_playable(book)
    if any(entry.layer for entry in book.sections["handout"]):
        handout_wordings(book)
    glimpses = sight_conditions(glossary)
    rules, sides = reactions.rules(glossary, steps), _sides(book)
    scoring, bonuses, match = _lines(glossary, "scoring"), _lines(glossary, "bonuses"), match_rules(glossary)
    scored = list(glossary.trees_of(each for key in ("scoring", "bonuses", "match") for each in book.sections[key]))
    files = tuple(SourceFile(PurePath(source.name).name, source.text) for source in sources)
    name = re.sub(r"\.ya?ml$", "", files[0].name, flags=re.IGNORECASE)
    return Variant(
        name=name,
        title=book.text("name") or name.replace("-", " ").replace("_", " ").capitalize(),
        about=book.text("about"),
        family=book.family,
        player_counts=_player_counts(book),
        options=tuple(options),
        clocks=play_rules.clocks(book),
        digest=hashlib.sha256(json.dumps([files, sorted(chosen.items())]).encode()).hexdigest(),
        sources=files,
        chosen=dict(chosen),
        place=book.place,
        parent_only=book.is_parent_only,
        pack=glossary.pack,
        sides=sides,
        cards=card_rules.card_rules(glossary),
        zones=glossary.zones,
        piles={name: zone.piles(sides) for name, zone in glossary.zones.items()},
        glimpses=glimpses,
        variables=variables,
        lifetimes=frozenset(variable.reset for variable in variables),
        opening=opening,
        steps=steps,
        verbs=play_rules.verbs(glossary, steps),
        out_of_turn=tuple(step for step in steps.values() if step.out_of_turn),
        claims=play_rules.claims(glossary),
        stages=play_rules.stages(glossary, steps),
        plain_moves={},
        default_steps=play_rules.default_steps(glossary),
        rules=rules,
        triggers=reactions.triggers(glossary, steps),
        remedies=reactions.remedies(glossary),
        endings=frozenset(glossary.endings),
        scoring=scoring,
        bonuses=bonuses,
        match=match,
        scores_melds=reads_table(*scored),
        scores_opening=not built_in_names(*scored, *glossary.trees_of(book.sections["triggers"])).isdisjoint(
            _OF_OPENING
        ),
        facts=_facts(glossary, "facts"),
        sheets=_facts(glossary, "sheets"),
        refusals=wordings(book, "refusals", "refusal", REFUSALS),
        queries=wordings(book, "queries", "query", QUERIES),
        consequences=wordings(book, "consequences", "consequence", CONSEQUENCES),
        words=words(book, glossary.pack),
        meld_names=_meld_names(glossary),
        sentences=sentences_for_verdicts(glossary),
        # Last, when it is known which names the other phrases have used.
        deal=deal_rules(glossary),
    )


def _endings(book: Rulebook) -> set[str]:
    """Every ending that some statement names, found before anything is checked.

    A deal's ending may be named in a condition that comes before the effect which brings it about.
    """
    endings = set(_ENDINGS)
    for section, entries in book.sections.items():
        phrases = (phrase for entry in entries for key, phrase in entry.fields.items() if is_statement(section, key))
        for node in (node for phrase in phrases for version in phrase.versions for node in as_items(version.node)):
            # One that cannot be parsed is reported when it is compiled.
            with suppress(RefereeError):
                endings.update(map(word, parse(node, "statement")[0].find_data("end_deal")))
    return endings


def _check_playable(book: Rulebook) -> None:
    missing = [f'"{section}"' for section in ("turn", "melds") if not book.sections[section]]
    if missing and not book.is_parent_only and not book.problems:
        advice = 'Say under "extends" which variant this one starts from, as in "extends: rummy".'
        book.problems.append(Problem(f"A variant needs {listing(missing, 'and')}. {advice}", book.place))


def _player_counts(book: Rulebook) -> range:
    with book.noting():
        phrase = book.setting(GAME, "players")
        counts = declarations.span(phrase) if phrase else range(0)
        if not counts or counts[0] < 2 or counts[-1] > MOST_PLAYERS:
            raise VariantError(
                f"A variant is for 2 to {MOST_PLAYERS} players.", phrase.node.place if phrase else book.place
            )
        return counts
    return range(0)


def _sides(book: Rulebook) -> int:
    with book.noting():
        phrase = book.setting(GAME, "sides")
        return as_number(phrase.node, '"sides"', 2, MOST_PLAYERS) if phrase and phrase.node.plain() else 0
    return 0


def _lines(glossary: Glossary, section: str) -> tuple[Script, ...]:
    return tuple(script(glossary, entry.value, entry.name, entry.place) for entry in glossary.book.sections[section])


def _meld_names(glossary: Glossary) -> dict[str, Expression]:
    """Those that the author has words for. One that reads a variable is left out, as that may hold a secret."""
    found = {}
    for entry in () if glossary.book.problems else glossary.book.sections["define"]:
        definition = glossary.definition("define", entry)
        is_of_a_meld = definition.sort == FLAG and definition.parameters == (("meld", MELD),)
        if (
            is_of_a_meld
            and entry.notes
            and not entry.hidden
            and all(read.source is not ReadKind.VARIABLE for read in definition.reads)
        ):
            found[entry.name] = definition.run
    return found


def _facts(glossary: Glossary, section: str) -> dict[str, Fact]:
    facts = {}
    for entry in glossary.book.sections[section]:
        with glossary.book.noting():
            tree, context = read(glossary, entry.value, "expression")
            term = expression(tree, context, NUMBER) if section == "sheets" else term_of(tree, context)
            run = compiled(term, context)
            facts[entry.name] = Fact(run, wording(NUMBER if section == "sheets" else term.sort, run))
    return facts
