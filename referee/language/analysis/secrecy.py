"""Which points and variables of a deal in play can rest on cards that the table does not see.

It is settled for the whole variant, since a figure that was only sometimes withheld would betray the reason.
"""

from collections.abc import Collection, Mapping, Sequence
from typing import NamedTuple

from referee.engine.actions.action import Nothing
from referee.engine.actions.transfers import Put, Take
from referee.engine.model.rules import Moment
from referee.engine.model.variant import Secrecy, Variable, Variant
from referee.engine.model.zones import Holder, Sight
from referee.language.analysis.reads import OWN, is_a_question, is_hidden, is_of_a_hand, reads
from referee.language.analysis.showing import in_a_row, less_what_is_shown, secrecy_of_running
from referee.language.analysis.traits import changed_by, named_by, traits
from referee.language.tree import (
    Change,
    Choice,
    Loop,
    MeldVariable,
    Read,
    ReadKind,
    Term,
    VariableValue,
    Whose,
)


class Reaction(NamedTuple):
    """The phrases of a trigger, a penalty or what follows a step, and when they are worked out."""

    occasions: Sequence[str]
    conditions: Sequence[Term]
    effects: Sequence[Term]
    is_told: bool = False
    """Whether the table hears of whatever it scores, as it does of a penalty."""
    is_movers: bool = True
    """False inside a loop over players."""


class Secrets(NamedTuple):
    points: Secrecy
    told_points: Secrecy
    """Those of penalties, which are a secret only once the table has heard that one rests on hidden cards."""
    lasting: dict[Variable, Secrecy]
    """The variables that may hold a secret when a move begins."""
    fleeting: dict[Variable, Secrecy]
    """Those that may hold one only later in the same move."""
    given_away: set[str]
    """Those that would be secret, if they were not announced."""
    cross_turns: bool
    """Whether a move can come to another's cards through a claim that it awards, or by being made out of turn."""


def secrets_of(
    variant: Variant,
    reactions: Sequence[Reaction],
    starts: Mapping[Variable, Sequence[Term]],
    announced: Collection[str],
) -> Secrets:
    """A variable that is `announced` is known to all, whatever it was set from."""
    is_one_on_turn = not any(named_by(tree, "let_everyone_act") for each in reactions for tree in each.effects)
    flow, at_rest, before = _Flow(variant, announced, is_one_on_turn), Reaction((), (), ()), None
    # A secret can pass from variable to variable, so this goes on until no more are found.
    while before != (flow.points, flow.told_points, flow.variables):
        before = (flow.points, flow.told_points, dict(flow.variables))
        for variable, trees in starts.items():
            flow.taint(variable, flow.level(at_rest, *trees), is_own=variable.holder is Holder.PLAYER)
        for reaction in reactions:
            flow.react(reaction)
    found = Secrets(flow.points, flow.told_points, {}, {}, flow.given_away, any(map(flow.crosses_turns, reactions)))
    for variable, trees in starts.items():
        if level := flow.variables.get(variable.name):
            is_lasting = variable.reset != "move" or flow.level(at_rest, *trees)
            (found.lasting if is_lasting else found.fleeting)[variable] = level
    return found


def _occasions_of_an_award(variant: Variant) -> set[str]:
    occasions: set[str] = set()
    for step in (variant.steps[name] for name, claim in variant.claims.items() if claim.holds):
        occasions |= {step.name, Moment.END_OF_MOVE}
        scripts = filter(None, [step.sequel, *variant.triggers.get(step.name, ())])
        if not isinstance(step.action, Nothing) or any(script.moves_hand for script in scripts):
            occasions |= {zone.entering for zone in variant.zones.values()}
    return occasions


class _Flow:
    """Follows what is read into what is set. `FROM_OTHERS` is what the player of a phrase knows, and nobody else."""

    def __init__(self, variant: Variant, announced: Collection[str], is_one_on_turn: bool) -> None:
        self.points = self.told_points = Secrecy.NONE
        self.variables: dict[str, Secrecy] = {}
        self.given_away: set[str] = set()
        self._variant, self._announced, self._is_one_on_turn = variant, announced, is_one_on_turn
        self._awarding = _occasions_of_an_award(variant)

    def react(self, reaction: Reaction) -> None:
        self._follow_each(reaction, reaction.effects, self.level(reaction, *reaction.conditions))

    def level(self, reaction: Reaction, *terms: Term | None) -> Secrecy:
        return max((self._of_a_read(reaction, read) for read in reads(*terms)), default=Secrecy.NONE)

    def crosses_turns(self, reaction: Reaction) -> bool:
        phrases = (*reaction.conditions, *reaction.effects)
        if self._awarding.intersection(reaction.occasions):
            return self.level(reaction, *phrases) is not Secrecy.NONE
        if self._variant.steps_out_of_turn.intersection(reaction.occasions):
            return self.level(reaction, *phrases) is Secrecy.FROM_ALL
        return False

    def taint(self, variable: Variable, level: Secrecy, *, is_own: bool) -> None:
        """`is_own` is whether whoever may read the variable is the player who knew what it was set from."""
        if level and variable.name in self._announced:
            self.given_away.add(variable.name)
        elif level:
            level = level if is_own else Secrecy.FROM_ALL
            self.variables[variable.name] = max(level, self.variables.get(variable.name, level))

    def _follow_each(self, reaction: Reaction, statements: Sequence[Term], level: Secrecy) -> None:
        statements = in_a_row(statements)
        # Whoever is shown a card sees that these statements are run, and so learns what decided that.
        level = min([level, *map(secrecy_of_running, statements)])
        for index in range(len(statements)):
            statement, of_the_shown = less_what_is_shown(statements, index)
            self._follow(reaction, statement, max(level, of_the_shown))

    def _follow(self, reaction: Reaction, statement: Term, level: Secrecy) -> None:
        """`level` is that of whether the statement is run at all."""
        match statement:
            case Choice(condition=condition, if_so=if_so, if_not=if_not):
                level = max(level, self.level(reaction, condition))
                self._follow_each(reaction, [if_so], level)
                self._follow_each(reaction, [if_not], level)
            case Loop(name=name, group=group, condition=condition, body=body) if body:
                level = max(level, self.level(reaction, group))
                if name == OWN and level:
                    level = Secrecy.FROM_ALL
                inner = reaction._replace(is_movers=False) if name == OWN else reaction
                self._follow_each(inner, [body], max(level, self.level(inner, condition)))
            case effect:
                level = max(level, self.level(reaction, effect))
                if isinstance(effect, Change):
                    self._set(reaction, effect.target, level)
                if level:
                    self._score(reaction, effect, level)

    def _score(self, reaction: Reaction, effect: Term, level: Secrecy) -> None:
        does = traits(effect)
        if not (does["scores"] or does["pays"]):
            return
        if does["pays"] or not reaction.is_movers:
            level = Secrecy.FROM_ALL
        if reaction.is_told:
            self.told_points = max(self.told_points, level)
        else:
            self.points = max(self.points, level)

    def _set(self, reaction: Reaction, target: Term, level: Secrecy) -> None:
        if not isinstance(changed := changed_by(target), VariableValue | MeldVariable):
            return
        variable = changed.variable
        if variable.holder is Holder.PLAYER:
            is_own = not isinstance(target, Whose)
        else:
            is_own = variable.reset in ("move", "turn") and self._is_on_turn(reaction)
        self.taint(variable, level, is_own=is_own)

    def _is_on_turn(self, reaction: Reaction) -> bool:
        """Whether it is always worked out for the one player who is on turn."""
        variant = self._variant
        elsewhere = variant.steps_out_of_turn
        if elsewhere or any(script.moves_hand for script in variant.scripts):
            elsewhere |= {zone.entering for zone in variant.zones.values()}
        is_in_turn = elsewhere.union([Moment.HAND_DEALT]).isdisjoint(reaction.occasions)
        return self._is_one_on_turn and reaction.is_movers and is_in_turn

    def _of_a_read(self, reaction: Reaction, read: Read) -> Secrecy:
        variant = self._variant
        if read.is_only_counted:
            return Secrecy.NONE
        if is_hidden(read, variant.zones):
            return Secrecy.FROM_ALL
        if read.source is ReadKind.VARIABLE or read[:2] == (ReadKind.BUILT_IN, "points"):
            level = self.variables.get(read.name, Secrecy.NONE) if read.entry else max(self.points, self.told_points)
            return Secrecy.FROM_ALL if level and read.whose not in ("", OWN) else level
        if read.source is ReadKind.ZONE:
            is_private = variant.zones[read.name].sight is not Sight.FACE_UP
        elif read.source is ReadKind.GIVEN and read.name in ("card", "cards"):
            is_private = any(_hides_its_cards(variant, each) for each in reaction.occasions)
        else:
            is_private = is_of_a_hand(read) or is_a_question(read)
        if not is_private:
            return Secrecy.NONE
        is_anothers = read.whose == "on_turn" and not self._is_on_turn(reaction)
        return Secrecy.FROM_ALL if is_anothers else Secrecy.FROM_OTHERS


def _hides_its_cards(variant: Variant, occasion: str) -> bool:
    if (step := variant.steps.get(occasion)) and isinstance(step.action, Take | Put):
        return step.action.zone is None or step.action.zone.sight is not Sight.FACE_UP
    return any(zone.entering == occasion and zone.sight is not Sight.FACE_UP for zone in variant.zones.values())
