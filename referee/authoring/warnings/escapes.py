"""Rules and effects that one step obeys and another gets round."""

from collections.abc import Iterator

from referee.authoring.warnings.own_file import OwnFile, own_terms
from referee.engine.actions.showing import Show
from referee.engine.actions.transfers import Put
from referee.errors import Problem, listing
from referee.language.analysis.reads import given_names
from referee.language.tree import Do


def escaped_discard_rules(own: OwnFile) -> Iterator[Problem]:
    variant = own.variant
    shows = [name for name in variant.staged_steps if isinstance(variant.steps[name].action, Show)]
    for line in own.lines("rules"):
        occasions = own.occasions("rules", line.entry)
        discards = [name for name in occasions if name in variant.steps and isinstance(variant.steps[name].action, Put)]
        is_about_the_card = not given_names(*own.glossary.trees_of([line.entry], "if", "require")).isdisjoint(
            ("card", "cards")
        )
        missed = [name for name in shows if name not in occasions]
        if line.key == "when" and discards and is_about_the_card and missed:
            steps = listing(f'"{name}"' for name in missed)
            message = f'A card can also be thrown with {steps}, which "{line.entry.name}" does not cover.'
            yield Problem(f'{message} Write "when: {", ".join([*occasions, *missed])}".', line.phrase.node.place)


def cards_not_put_back(own: OwnFile) -> Iterator[Problem]:
    variant = own.variant
    borrowing = [
        n for n in variant.staged_steps if variant.steps[n].action.lays and not variant.steps[n].uses_hand_only
    ]
    if not borrowing or not any(_takes_back(term) for tree in own.all_trees for term in tree.walk()):
        return
    places = [t.span.place for line in own.lines() for tree in line.trees for t in own_terms(tree) if _takes_back(t)]
    places += [line.phrase.node.place for line in own.lines("steps") if line.key == "from"]
    message = (
        f'"take back the turn" puts every card played in the hand, even those that "{borrowing[0]}" took elsewhere.'
    )
    for place in places[:1]:
        yield Problem(f'{message} Follow it with a "move" that puts those back.', place)


def _takes_back(term: object) -> bool:
    return isinstance(term, Do) and term.name == "take_back"
