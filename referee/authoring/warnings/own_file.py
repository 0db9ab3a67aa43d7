"""What a variant's own file says, as against what it inherits."""

from collections.abc import Iterator
from functools import cached_property
from typing import NamedTuple

from referee.authoring.allowance import Allowance
from referee.engine.actions.adding import LayOff
from referee.engine.actions.melding import LayMelds
from referee.engine.actions.transfers import Put
from referee.engine.deals.matches import blank_match
from referee.engine.deals.meanings import with_meanings, work_out_meanings
from referee.engine.model.flow import StepDefinition
from referee.engine.model.scope import Effort, Scope
from referee.engine.model.variant import VOID
from referee.errors import Place, RefereeError
from referee.language.analysis.occasions import occasions_of
from referee.language.analysis.reads import reads
from referee.language.analysis.secrecy import Secrets
from referee.language.analysis.truth import Premise, World, can_hold
from referee.language.compiler import Compiled
from referee.language.load.rulebook import Entry, Phrase
from referee.language.load.schema import GAME
from referee.language.sections.secrets import secrets_in
from referee.language.tree import Constant, Inherited, Term, unwrapped
from referee.language.vocabulary.sorts import ENDING, KIND, STAGE, SUIT, ZONE


class OwnPhrase(NamedTuple):
    """One phrase, under its section, entry and key."""

    section: str
    entry: Entry
    key: str
    phrase: Phrase
    trees: list[Term]


class OwnFile:
    def __init__(self, compiled: Compiled, allowance: Allowance) -> None:
        self._allowance = allowance
        self.variant, self.glossary = compiled
        self.book = self.glossary.book

    def has(self, place: Place) -> bool:
        return place.file == self.book.place.file

    def can_hold(self, *premises: Premise, world: World | None = None) -> bool:
        """It gives the benefit of the doubt once time is up."""
        is_late = self._allowance.is_spent("looking for conditions that decide nothing")
        return is_late or can_hold(world or self.world, premises)

    def world_of(self, line: OwnPhrase) -> World:
        """With what is known at the moment when the phrase is worked out."""
        if line.section == "scoring":
            endings = [each for each in self.world.words[ENDING] if each != VOID]
            return self.world._replace(words={**self.world.words, ENDING: endings})
        steps = self.steps_of(line) if line.key in ("if", "require") else []
        are_from_hand = all(s.uses_hand_only and isinstance(s.action, Put | LayMelds | LayOff) for s in steps)
        return self.world._replace(holds_cards=bool(steps) and are_from_hand)

    def steps_of(self, line: OwnPhrase) -> list[StepDefinition]:
        """Those just before which a rule is worked out, if it has no other occasion."""
        occasions = self.occasions("rules", line.entry) if line.section == "rules" else []
        steps = [self.variant.steps[name] for name in occasions if name in self.variant.steps]
        return steps if len(steps) == len(occasions) else []

    def entries(self, *sections: str) -> list[Entry]:
        """Those that it declares or changes."""
        return [entry for section in sections for entry in self.book.sections[section] if self.has(entry.place)]

    def lines(self, *sections: str) -> Iterator[OwnPhrase]:
        """Those of these sections, or of all."""
        return (line for line in self._all_lines(*sections) if self.has(line.phrase.node.place))

    def inherited_lines(self, *sections: str) -> Iterator[OwnPhrase]:
        """They may come to mean something new, through a name that the file changes."""
        return (line for line in self._all_lines(*sections) if not self.has(line.phrase.node.place))

    def _all_lines(self, *sections: str) -> Iterator[OwnPhrase]:
        for section in sections or self.book.sections:
            for entry in self.book.sections[section]:
                for key, phrase in entry.fields.items():
                    yield OwnPhrase(section, entry, key, phrase, self.glossary.trees.get(phrase, []))

    def occasions(self, section: str, entry: Entry) -> list[str]:
        """The steps and moments of a rule or trigger."""
        return occasions_of(self.variant, section, entry.name)

    def is_out_of_turn(self, line: OwnPhrase) -> bool:
        """Whether it is only worked out for a claim, or another step that a player who is not on turn may make."""
        if line.section in ("steps", "claims"):
            occasions = [] if line.key == "unclaimed" else [line.entry.name]
        else:
            occasions = self.occasions(line.section, line.entry) if line.section in ("rules", "triggers") else []
        return bool(occasions) and self.variant.steps_out_of_turn.issuperset(occasions)

    @cached_property
    def turn_ending_steps(self) -> set[str]:
        stages = self.variant.stages.values()
        return {name for stage in stages for name, script in stage.steps.items() if script.ends_turn}

    @cached_property
    def secrets(self) -> Secrets:
        return secrets_in(self.variant, self.glossary)

    @cached_property
    def all_trees(self) -> list[Term]:
        """Those of its ancestors too."""
        return [tree for trees in self.glossary.trees.values() for tree in trees]

    @cached_property
    def world(self) -> World:
        variant, glossary = self.variant, self.glossary
        scope = Scope(variant, blank_match(variant, "AB", None), 0, Effort())
        wilds = glossary.trees_of(filter(None, [self.book.find(GAME, "wilds")]))
        has_fixed_wilds = variant.cards.is_fixed and not any(read.entry for read in reads(*wilds))
        try:
            scope = with_meanings(scope, work_out_meanings(scope)) if variant.cards.is_fixed else scope
        except RefereeError:
            has_fixed_wilds = False  # The check reports it as it deals.
        counts = {entry.name.upper(): next(glossary.trees_of([entry]), None) for entry in self.book.sections["pack"]}
        absent = {card for card, count in counts.items() if count and _is_zero(count)}
        words = {sort: glossary.words(sort) for sort in (KIND, STAGE, ENDING, ZONE)}
        if not variant.parent_only:
            words[ENDING] = variant.reachable_endings
        words[SUIT] = [suit.letter for suit in variant.pack.suits]
        return World(scope, [card for card in variant.pack.cards if card not in absent], words, has_fixed_wilds)


def _is_zero(term: Term) -> bool:
    return isinstance(found := unwrapped(term), Constant) and found.value == 0


def own_terms(term: Term) -> Iterator[Term]:
    """The term and those inside it, apart from what "inherited" stands for."""
    yield term
    for part in () if isinstance(term, Inherited) else term.parts:
        yield from own_terms(part)
