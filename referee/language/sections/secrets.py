"""Gathers the phrases that can make a secret of a score or a variable, and those that show one."""

from collections.abc import Iterator

from referee.engine.model.rules import AFTER_PLAY
from referee.engine.model.variant import Variant
from referee.language.analysis.occasions import occasions_of
from referee.language.analysis.reads import built_in_names, variable_names
from referee.language.analysis.secrecy import Reaction, Secrets, secrets_of
from referee.language.check.context import Glossary
from referee.language.load.rulebook import Entry
from referee.language.load.schema import MEANING_SECTIONS
from referee.language.tree import Constant, Term, VariableValue, shape, unwrapped

COMMON_KNOWLEDGE = ("zones", *MEANING_SECTIONS)
"""The sections that no player could play without, so that a variable which they read cannot be withheld."""
_APART_FROM_PLAY = ("scoring", "match", "facts", "sheets", "remedies", "define", "options")
"""A definition or an option counts where it is used."""


def secrets_in(variant: Variant, glossary: Glossary) -> Secrets:
    starts = {variable: list(glossary.trees_of([entry])) for entry, (variable, _) in glossary.variables.items()}
    needed = glossary.trees_of(each for name in COMMON_KNOWLEDGE for each in glossary.book.sections[name])
    announced = variable_names(*needed) | on_show(glossary)
    return secrets_of(variant, list(_reactions_in_play(variant, glossary)), starts, announced)


def are_read_in_play(secrets: Secrets, glossary: Glossary) -> bool:
    """Whether a verdict could rest on one that an earlier move left behind."""
    sections = glossary.book.sections
    in_play = [each for name in sections if name not in _APART_FROM_PLAY for each in sections[name]]
    if (secrets.points or secrets.told_points) and "points" in built_in_names(*glossary.trees_of(in_play)):
        return True
    lasting = {variable.name for variable in secrets.lasting}
    return bool(lasting and lasting & variable_names(*glossary.trees_of(in_play)))


def on_show(glossary: Glossary) -> set[str]:
    """The variables that a fact or a sheet shows whole, or of which nothing reads more than those show."""
    sections = glossary.book.sections
    facts = list(map(unwrapped, glossary.trees_of([*sections["facts"], *sections["sheets"]])))
    whole = {each.variable.name for each in facts if isinstance(each, VariableValue)}
    in_part = variable_names(*facts) - whole
    shown = [(type(each), shape(each)) for each in facts]

    def unshown(term: Term) -> Term:
        is_shown = any(type(term) is kind and shape(term) == fact for kind, fact in shown)
        return Constant(term.span, term.sort, None) if is_shown else term.with_parts(unshown)

    everything = (tree for trees in glossary.trees.values() for tree in trees)
    readers = (tree for tree in everything if in_part and in_part & variable_names(tree))
    return whole | (in_part - variable_names(*map(unshown, readers)))


def _reactions_in_play(variant: Variant, glossary: Glossary) -> Iterator[Reaction]:
    def trees(entry: Entry, *keys: str) -> list[Term]:
        return list(glossary.trees_of([entry], *keys))

    sections = glossary.book.sections
    for entry in sections["triggers"]:
        if occasions := [each for each in occasions_of(variant, "triggers", entry.name) if each not in AFTER_PLAY]:
            yield Reaction(occasions, trees(entry, "if"), trees(entry, "do"))
    for entry in (*sections["steps"], *sections["claims"]):
        yield from (Reaction([entry.name], [], trees(entry, key)) for key in ("then", "unclaimed"))
    for entry in sections["rules"]:
        if penalty := trees(entry, "penalty", "instead"):
            yield Reaction(occasions_of(variant, "rules", entry.name), [], penalty, is_told=True)
    for entry in sections["remedies"]:
        yield Reaction([], trees(entry, "if"), trees(entry, "do"), is_told=True)
    for entry in sections["turn"]:
        yield from (Reaction([step], [], trees(entry, step)) for step in entry.fields)
