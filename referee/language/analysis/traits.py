"""What a statement can do, which the engine asks without running it."""

from typing import Any

from referee.engine.model.zones import HAND
from referee.language.analysis.reads import OWN
from referee.language.tree import (
    BuiltIn,
    Change,
    Constant,
    Do,
    InOrder,
    Loop,
    MeldVariable,
    OwnPile,
    Term,
    VariableValue,
    Whose,
    unwrapped,
)
from referee.language.vocabulary.effects import EFFECTS
from referee.language.vocabulary.sorts import NUMBER


def traits(statement: Term) -> dict[str, Any]:
    """The fields of a `Script` that describe it."""
    effects = [each for each in statement.walk() if isinstance(each, Do)]
    changes = [each for each in statement.walk() if isinstance(each, Change)]
    targets = [each.target for each in changes]
    changed, only = list(map(changed_by, targets)), _only_effect(statement)
    piles = (part for each in effects if each.name.startswith("move_") for part in each.walk())
    return {
        "scores": any(EFFECTS[each.name].scores for each in effects) or any(map(_is_a_score, changed)),
        "pays": any(each.name == "pay" for each in effects) or any(map(_is_anothers_points, targets)),
        "acts_as_others": any(isinstance(each, Loop) and each.body and each.name == OWN for each in statement.walk()),
        "overwrites_points": any(each.sign in "=*" and _is_a_score(changed_by(each.target)) for each in changes),
        "endings": frozenset(named_by(statement, "end_deal")),
        "moves_hand": any(isinstance(each, OwnPile) and each.zone.name == HAND for each in piles),
        "moves_play_on": any(EFFECTS[each.name].moves_play_on for each in effects),
        "teams_up": any(each.name == "team_up" for each in effects),
        "sets": frozenset(each.variable.number for each in changed if isinstance(each, VariableValue | MeldVariable)),
        "only_notes": all(EFFECTS[each.name].scores for each in effects) and all(map(_is_a_note, changed)),
        "ends_turn": only is not None and only.name == "end_turn",
        "goes_to": next(iter(named_by(only, "go_to")), None) if only else None,
    }


def changed_by(target: Term) -> Term:
    """The variable or figure that a change is aimed at, whoever's it is."""
    return target.what if isinstance(target, Whose) else target


def named_by(statement: Term, *effects: str) -> list[str]:
    """The stages, endings or claims that those effects name."""
    arguments = (
        a for each in statement.walk() if isinstance(each, Do) and each.name in effects for a in each.arguments
    )
    return [each.value for each in arguments if isinstance(each, Constant) and isinstance(each.value, str)]


def _is_a_note(changed: Term) -> bool:
    return not isinstance(changed, BuiltIn) or changed.name == "points"


def _is_a_score(changed: Term) -> bool:
    return isinstance(changed, BuiltIn) and changed.sort == NUMBER


def _is_anothers_points(target: Term) -> bool:
    return isinstance(target, Whose) and isinstance(target.what, BuiltIn) and target.what.name == "points"


def _only_effect(statement: Term) -> Do | None:
    statement = unwrapped(statement)
    if isinstance(statement, InOrder) and len(statement.statements) == 1:
        return _only_effect(statement.statements[0])
    return statement if isinstance(statement, Do) else None
