"""Judges a move under a copy of its variant that notes each rule and effect as it is reached."""

from collections.abc import Iterable
from contextlib import suppress
from itertools import takewhile
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from referee.authoring.tracing.changes import Snapshot, changes
from referee.authoring.tracing.readings import readings
from referee.cards.pack import UNKNOWN
from referee.engine.directing import timeouts
from referee.engine.directing.logged_moves import play_logged
from referee.engine.directing.remedies import adjudge
from referee.engine.directing.spoken import as_meant
from referee.engine.judging.judge import judge
from referee.engine.judging.play import Play
from referee.engine.model.flow import Stage, StepDefinition
from referee.engine.model.moves import Move
from referee.engine.model.rules import Expression, Rule, Script
from referee.engine.model.scope import REFEREE, Scope
from referee.engine.model.state import State
from referee.engine.model.variant import Variant
from referee.errors import Place, RefereeError
from referee.language.catalogue import glossary_of
from referee.language.load.schema import VALUE
from referee.language.tree import Term


class TraceLine(Struct):
    kind: str
    """One of "rule", "penalty", "step", "stage", "trigger", "scoring line" and "bonus"."""
    name: str
    when: str
    player: str
    source: str
    outcome: str = ""
    read: dict[str, str] = {}
    changed: list[str] = []
    is_another_reading: bool = False
    """Whether the rule is being tried on a further way to read or lay out the same cards."""


class Tracer:
    """With a `viewer`, the cards that that seat cannot see are left unnamed."""

    def __init__(self, variant: Variant, viewer: int = REFEREE) -> None:
        self.glossary, self.viewer = glossary_of(variant), viewer
        peeking = (script.sets for script in variant.scripts if script.peeks and viewer != REFEREE)
        self.secrets = {variant.variables[number].name for numbers in peeking for number in numbers}
        """The variables whose values could tell the viewer of a hidden card."""
        self.lines: list[TraceLine] = []
        self.mover: int | None = None
        """Only this seat's rules are noted. Those of others are tried just to see who could claim."""
        self.variant = replace(
            variant,
            steps={name: self._step(step) for name, step in variant.steps.items()},
            verbs={verb: self._step(step) for verb, step in variant.verbs.items()},
            stages={name: self._stage(stage) for name, stage in variant.stages.items()},
            rules={when: tuple(self._rule(rule, when) for rule in own) for when, own in variant.rules.items()},
            triggers={when: self._scripts("trigger", "triggers", own, when) for when, own in variant.triggers.items()},
            scoring=self._scripts("scoring line", "scoring", variant.scoring, "end of deal"),
            bonuses=self._scripts("bonus", "bonuses", variant.bonuses, "end of match"),
        )

    def trace(self, state: State, seat: int, move: Move, *, live: bool = False) -> list[TraceLine]:
        """If the rules break down, the lines lead up to the fault."""
        self.lines, self.mover = [], seat
        with suppress(RefereeError):
            if state.choice:
                adjudge(self.variant, state, seat, move)
            elif move in timeouts.NOTATION.values():
                play_logged(self.variant, state, seat, move, live=live)
            else:
                judge(self.variant, state, seat, move if live else as_meant(self.variant, move), live=live)
        return self.lines

    def _step(self, step: StepDefinition) -> StepDefinition:
        return replace(step, sequel=step.sequel and self._script("step", step.sequel, step.name))

    def _stage(self, stage: Stage) -> Stage:
        """With no `direct` moves, since those skip the rules that they are sure to keep."""
        steps = {step: self._script("stage", script, step, name=stage.name) for step, script in stage.steps.items()}
        return replace(stage, steps=steps, direct={})

    def _trees(self, section: str, place: Place, *keys: str) -> list[Term]:
        # A variant keeps its files' names and not their folders, so only the citations agree.
        entries = (entry for entry in self.glossary.book.sections[section] if entry.place.citation == place.citation)
        return list(self.glossary.trees_of(entries, *keys))

    def _rule(self, rule: Rule, when: str) -> Rule:
        def noting(test: Expression, keys: tuple[str, ...], if_so: str, if_not: str) -> Expression:
            trees = [tree for key in keys for tree in self._trees("rules", rule.place, key)]

            def run(scope: Scope) -> Any:
                result, effort = test(scope), scope.effort
                outcome = if_so if result else if_not
                if outcome and scope.player == self.mover and not (effort.depth or effort.is_looking_ahead):
                    line = self._line("rule", rule.name, when, rule.place, scope)
                    line.outcome, line.read = outcome, self._read(trees, scope)
                    self._note(line)
                return result

            return run

        obliges = "binds the rest of the move" if rule.must else ""
        applies = rule.applies or (lambda scope: True)
        return replace(
            rule,
            applies=noting(applies, ("if", "must") if rule.must else ("if",), obliges, "does not apply"),
            require=rule.require and noting(rule.require, ("if", "require"), "kept", "broken"),
            penalty=rule.penalty and self._script("penalty", rule.penalty, when),
            is_switched_off=False,
        )

    def _note(self, line: TraceLine) -> None:
        """Each reading of a step meets the same rules, often with the same values."""
        of_this_step = takewhile(lambda each: (each.kind, each.when) == ("rule", line.when), reversed(self.lines))
        earlier = [each for each in of_this_step if each.name == line.name]
        if all(each.read != line.read for each in earlier):
            line.is_another_reading = bool(earlier)
            self.lines.append(line)

    def _scripts(self, kind: str, section: str, scripts: Iterable[Script], when: str) -> tuple[Script, ...]:
        return tuple(self._script(kind, script, when, section) for script in scripts)

    def _script(self, kind: str, script: Script, when: str, section: str = "", name: str = "") -> Script:
        conditions = self._trees(section, script.place, "if") if section else []
        effects = self._trees(section, script.place, "do", VALUE) if section else []

        def run(play: Play, scope: Scope) -> None:
            fires = script.condition is None or script.condition(scope)
            line, before = self._line(kind, name or script.name, when, script.place, scope), Snapshot.of(play)
            if not play.trial:
                line.outcome = "fired" if fires else "did not fire"
                line.read = self._read([*conditions, *(effects if fires else ())], scope)
                self.lines.append(line)
            if fires:
                script.run(play, scope)
                line.changed = (
                    [] if play.trial else changes(play.variant, before, Snapshot.of(play), self.viewer, self.secrets)
                )

        return replace(script, run=run, condition=None)

    def _line(self, kind: str, name: str, when: str, place: Place, scope: Scope) -> TraceLine:
        return TraceLine(kind, name, str(when), scope.state.match.players[scope.player], place.citation)

    def _read(self, trees: Iterable[Term], scope: Scope) -> dict[str, str]:
        if self.viewer != REFEREE and scope.viewer == REFEREE:
            # Effects are told of cards that went where the viewer cannot see them.
            is_hidden = "source" in scope.names or scope.player != self.viewer
            names = {**scope.names, "card": UNKNOWN, "cards": (UNKNOWN,)} if is_hidden else scope.names
            scope = replace(scope, viewer=self.viewer, names=names)
        return dict(each for tree in trees for each in readings(tree, scope, self.secrets))
