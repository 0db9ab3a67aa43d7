"""Which points and variables of a deal in play can rest on cards that the table does not see.

It is settled for the whole variant, since a figure that was only sometimes withheld would betray the reason.
"""

from collections.abc import Collection, Iterable, Mapping, Sequence
from functools import partial
from typing import NamedTuple

from referee.engine.actions.transfers import Put, Take
from referee.engine.model.rules import Moment
from referee.engine.model.variant import Secrecy, Variable, Variant
from referee.engine.model.zones import Holder, Sight
from referee.language.analysis.reads import OWN, is_hidden, reads
from referee.language.analysis.traits import changed_by, named_by, traits
from referee.language.tree import (
    BuiltIn,
    Call,
    Change,
    Choice,
    Constant,
    Contents,
    Do,
    InOrder,
    Loop,
    MeldVariable,
    OwnPile,
    Read,
    ReadKind,
    Term,
    VariableValue,
    Whose,
    shape,
    unwrapped,
)

_OF_A_HAND = ((ReadKind.BUILT_IN, "drawn"), (ReadKind.BUILT_IN, "first_card"), (ReadKind.BUILT_IN, "can_go_out"))


class Reaction(NamedTuple):
    """The phrases of a trigger, a penalty or what follows a step, and when they are worked out."""

    occasions: Sequence[str]
    conditions: Sequence[Term]
    effects: Sequence[Term]
    is_told: bool = False
    """Whether the table hears of whatever it scores, as it does of a penalty."""


class Secrets(NamedTuple):
    points: Secrecy
    variables: dict[int, Secrecy]
    """By number, those that may hold a secret when a move begins."""


def secrets_of(
    variant: Variant, reactions: Sequence[Reaction], starts: Mapping[Variable, Sequence[Term]], on_show: Iterable[Term]
) -> Secrets:
    """A variable that the phrases `on_show` read is in every view, by its author's wish, and so is no secret."""
    announced = {read.name for read in reads(*on_show) if read.source is ReadKind.VARIABLE}
    is_one_on_turn = not any(named_by(tree, "let_everyone_act") for each in reactions for tree in each.effects)
    flow, at_rest, before = _Flow(variant, announced, is_one_on_turn), Reaction((), (), ()), None
    # A secret can pass from variable to variable, so this goes on until no more are found.
    while before != (flow.points, flow.variables):
        before = (flow.points, dict(flow.variables))
        for variable, trees in starts.items():
            flow.taint(variable, flow.level(at_rest, *trees), is_own=variable.holder is Holder.PLAYER)
        for reaction in reactions:
            flow.react(reaction)
    lasting = (each for each, trees in starts.items() if each.reset != "move" or flow.level(at_rest, *trees))
    return Secrets(flow.points, {each.number: level for each in lasting if (level := flow.variables.get(each.name))})


class _Flow:
    """Follows what is read into what is set. `FROM_OTHERS` is what the player of a phrase knows, and nobody else."""

    def __init__(self, variant: Variant, announced: Collection[str], is_one_on_turn: bool) -> None:
        self.points = Secrecy.NONE
        self.variables: dict[str, Secrecy] = {}
        self._variant, self._announced, self._is_one_on_turn = variant, announced, is_one_on_turn

    def react(self, reaction: Reaction) -> None:
        if not reaction.is_told and any(each["scores"] or each["pays"] for each in map(traits, reaction.effects)):
            self.points = max(self.points, self.level(reaction, *reaction.conditions, *reaction.effects))
        for statement in reaction.effects:
            self._follow(reaction, statement, self.level(reaction, *reaction.conditions), is_movers=True)

    def level(self, reaction: Reaction, *terms: Term | None) -> Secrecy:
        return max((self._of_a_read(reaction, read) for read in reads(*terms)), default=Secrecy.NONE)

    def taint(self, variable: Variable, level: Secrecy, *, is_own: bool) -> None:
        """`is_own` is whether whoever may read the variable is the player who knew what it was set from."""
        if level and variable.name not in self._announced:
            level = level if is_own else Secrecy.FROM_ALL
            self.variables[variable.name] = max(level, self.variables.get(variable.name, level))

    def _follow(self, reaction: Reaction, statement: Term, level: Secrecy, *, is_movers: bool) -> None:
        """`level` is that of whether the statement is run at all."""
        follow = partial(self._follow, reaction, is_movers=is_movers)
        match unwrapped(statement):
            case InOrder(statements=statements):
                for index in range(len(statements)):
                    follow(_less_what_is_shown(statements, index), level)
            case Choice(condition=condition, if_so=if_so, if_not=if_not):
                for branch in (if_so, if_not):
                    follow(branch, max(level, self.level(reaction, condition)))
            case Loop(name=name, group=group, condition=condition, body=body) if body:
                level = max(level, self.level(reaction, group))
                if name == OWN and level:
                    level = Secrecy.FROM_ALL
                follow(body, max(level, self.level(reaction, condition)), is_movers=is_movers and name != OWN)
            case Change(target=target) as change:
                self._set(reaction, target, max(level, self.level(reaction, change)), is_movers=is_movers)

    def _set(self, reaction: Reaction, target: Term, level: Secrecy, *, is_movers: bool) -> None:
        if not isinstance(changed := changed_by(target), VariableValue | MeldVariable):
            return
        variable = changed.variable
        if variable.holder is Holder.PLAYER:
            is_own = not isinstance(target, Whose)
        else:
            is_own = is_movers and variable.reset in ("move", "turn") and self._is_on_turn(reaction)
        self.taint(variable, level, is_own=is_own)

    def _is_on_turn(self, reaction: Reaction) -> bool:
        """Whether it is always worked out for the one player who is on turn."""
        variant = self._variant
        elsewhere = {*variant.claims, *(step.name for step in variant.out_of_turn)}
        if elsewhere or any(script.moves_hand for script in variant.scripts):
            elsewhere |= {zone.entering for zone in variant.zones.values()}
        return self._is_one_on_turn and elsewhere.union([Moment.HAND_DEALT]).isdisjoint(reaction.occasions)

    def _of_a_read(self, reaction: Reaction, read: Read) -> Secrecy:
        variant = self._variant
        if read.is_only_counted:
            return Secrecy.NONE
        if is_hidden(read, variant.zones):
            return Secrecy.FROM_ALL
        if read.source is ReadKind.VARIABLE or read[:2] == (ReadKind.BUILT_IN, "points"):
            level = self.variables.get(read.name, Secrecy.NONE) if read.entry else self.points
            return Secrecy.FROM_ALL if level and read.whose not in ("", OWN) else level
        if read.source is ReadKind.ZONE:
            is_private = variant.zones[read.name].sight is not Sight.FACE_UP
        elif read.source is ReadKind.GIVEN and read.name in ("card", "cards"):
            is_private = any(_hides_its_cards(variant, each) for each in reaction.occasions)
        else:
            is_private = read[:2] in _OF_A_HAND
        return Secrecy.FROM_OTHERS if is_private else Secrecy.NONE


def _hides_its_cards(variant: Variant, occasion: str) -> bool:
    if (step := variant.steps.get(occasion)) and isinstance(step.action, Take | Put):
        return step.action.zone is None or step.action.zone.sight is not Sight.FACE_UP
    return any(zone.entering == occasion and zone.sight is not Sight.FACE_UP for zone in variant.zones.values())


def _less_what_is_shown(statements: Sequence[Term], index: int) -> Term:
    """One of the statements, without its looks at any cards that the next one shows, or the last has revealed."""
    beside = [*statements[index + 1 : index + 2], *filter(_reveals_to_all, statements[max(index - 1, 0) : index])]

    def masked(term: Term) -> Term:
        is_shown = any(_shows(unwrapped(statement), term) for statement in beside)
        return Constant(term.span, term.sort, None) if is_shown else term.with_parts(masked)

    return masked(statements[index])


def _reveals_to_all(statement: Term) -> bool:
    match unwrapped(statement):
        case Do(name="reveal", arguments=(_, Constant(value=None) | BuiltIn(name="players"))):
            return True
    return False


def _shows(statement: Term, cards: Term) -> bool:
    match statement, cards:
        case Do(name="reveal", arguments=(shown, _)), _:
            return _reveals_to_all(statement) and shape(unwrapped(shown)) == shape(cards)
        case Do(name="move_named", arguments=(moved, _, OwnPile(zone=target))), _:
            return target.is_open and shape(unwrapped(moved)) == shape(cards)
        case (
            Do(name="move_counted", arguments=(count, OwnPile(zone=source), OwnPile(zone=target))),
            Call(name="top", arguments=(Contents(zone=zone),)),
        ):
            is_one = isinstance(count := unwrapped(count), Constant) and count.value == 1
            return is_one and target.sight is Sight.FACE_UP and zone == source
    return False
