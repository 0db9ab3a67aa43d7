"""Whether the points of a deal in play can rest on cards that the table does not see."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from referee.engine.actions.transfers import Put, Take
from referee.engine.model.variant import Secrecy, Variant
from referee.engine.model.zones import Sight
from referee.language.analysis.reads import is_hidden, reads
from referee.language.analysis.traits import traits
from referee.language.tree import Read, ReadKind, Term

_OF_A_HAND = ((ReadKind.BUILT_IN, "drawn"), (ReadKind.BUILT_IN, "first_card"), (ReadKind.BUILT_IN, "can_go_out"))


class Reaction(NamedTuple):
    """The phrases of a trigger, or of what follows a step, and when they are worked out."""

    occasions: Sequence[str]
    trees: Sequence[Term]


def secrecy_of_points(variant: Variant, reactions: Iterable[Reaction]) -> Secrecy:
    """It is settled for the whole variant, since a figure that was only sometimes withheld would betray the reason."""
    found = [(reaction, reads(*reaction.trees), list(map(traits, reaction.trees))) for reaction in reactions]
    of_points, of_variables = Secrecy.NONE, dict[int, Secrecy]()
    # A secret can pass from variable to variable, so this goes on until no more are found.
    while True:
        before = dict(of_variables)
        for reaction, looked_at, effects in found:
            levels = (_secrecy(variant, reaction, read, of_variables) for read in looked_at)
            level = max(levels, default=Secrecy.NONE)
            for number in (number for each in effects for number in each["sets"]):
                of_variables[number] = max(level, of_variables.get(number, Secrecy.NONE))
            if any(each["scores"] or each["pays"] for each in effects):
                of_points = max(of_points, level)
        if of_variables == before:
            return of_points


def _secrecy(variant: Variant, reaction: Reaction, read: Read, of_variables: dict[int, Secrecy]) -> Secrecy:
    if read.is_only_counted:
        return Secrecy.NONE
    if is_hidden(read, variant.zones):
        return Secrecy.FROM_ALL
    if read.source is ReadKind.VARIABLE:
        numbers = (each.number for each in variant.variables if each.name == read.name)
        return of_variables.get(next(numbers, -1), Secrecy.NONE)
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
