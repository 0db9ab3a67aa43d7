"""Watches a variant in play, and counts what each of its rules, triggers and scoring lines does."""

import math
from collections import Counter
from typing import Any, NamedTuple

from msgspec.structs import replace

from referee.engine.judging.play import Play
from referee.engine.listing.plain_steps import with_plain_steps
from referee.engine.model.rules import Expression, Moment, Rule, Script
from referee.engine.model.scope import Scope
from referee.engine.model.variant import Variant
from referee.errors import Place
from referee.language.analysis.occasions import never_reached

NOT_EXERCISED = (Moment.TIMEOUT, Moment.FORFEIT, Moment.START_OF_POSITION, Moment.TYPED_POSITION, Moment.SETUP)
"""Bots are never late, never resign and type no position, so their play says nothing about these."""


class Watched(NamedTuple):
    kind: str
    name: str
    place: Place

    def __str__(self) -> str:
        return f"{self.kind} {self.name} ({self.place.citation})"


class Coverage:
    """`counts` has how often each rule has barred a move, made or only looked at, and each effect changed a thing."""

    def __init__(self) -> None:
        self.counts: Counter[Watched] = Counter()
        self.watched: dict[Watched, None] = {}
        self.kept: set[Watched] = set()
        """The rules that some move has kept."""

    def watch(self, variant: Variant, skipping: tuple[str, ...] = ()) -> Variant:
        """A copy that plays the same, and counts as it does."""
        skipped = {*never_reached(variant), *skipping}
        watched = replace(
            variant,
            rules={key: own if key in skipped else tuple(map(self._rule, own)) for key, own in variant.rules.items()},
            triggers={
                key: scripts if key in skipped else tuple(self._script("trigger", script) for script in scripts)
                for key, scripts in variant.triggers.items()
            },
            scoring=tuple(self._script("scoring line", line) for line in variant.scoring),
            bonuses=tuple(self._script("bonus", line) for line in variant.bonuses),
        )
        watched = with_plain_steps(watched)
        # A direct move that is refused is judged again, and would be counted twice.
        return replace(watched, stages={name: replace(stage, direct={}) for name, stage in watched.stages.items()})

    def _note(self, kind: str, part: Rule | Script) -> Watched:
        watched = Watched(kind, part.name, part.place)
        self.watched[watched] = None
        return watched

    def _rule(self, rule: Rule) -> Rule:
        watched, ceiling = self._note("rule", rule), rule.ceiling

        def noting(test: Expression, when: bool) -> Expression:
            def run(scope: Scope) -> Any:
                result = test(scope)
                if bool(result) is when:
                    self.counts[watched] += 1
                else:
                    self.kept.add(watched)
                return result

            return run

        return replace(
            rule,
            require=rule.require and noting(rule.require, when=False),
            applies=noting(rule.applies or (lambda scope: True), when=True) if rule.must else rule.applies,
            # The move list would spare the rule the very cards and hands that it bars.
            bars=None,
            is_switched_off=False,
            ceiling=ceiling and (lambda scope: ceiling(scope) if self.counts[watched] else math.inf),
        )

    def _script(self, kind: str, script: Script) -> Script:
        watched = self._note(kind, script)

        def run(play: Play, scope: Scope) -> None:
            before = play.state, play.ending, play.handover, len(play.events)
            script.run(play, scope)
            if not play.trial and before != (play.state, play.ending, play.handover, len(play.events)):
                self.counts[watched] += 1

        return replace(script, run=run)
