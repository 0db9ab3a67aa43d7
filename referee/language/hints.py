"""Works out from a variant's rules what the move list need not try. No verdict depends on any of it."""

from collections.abc import Iterator, Mapping

from msgspec.structs import replace

from referee.engine.actions.transfers import Put, Take
from referee.engine.sorts import NUMBER
from referee.engine.variant import Expression, Moment, Rule, Stage, StepRule
from referee.language.context import Context
from referee.language.expressions import required
from referee.language.syntax import Syntax, parts, word


def with_plain_steps(stage: Stage, steps: Mapping[str, StepRule], rules: Mapping[str, tuple[Rule, ...]]) -> Stage:
    """Notes the steps whose own rules are the only ones that can refuse them."""

    def is_plain(step: StepRule) -> bool:
        is_simple = isinstance(step.action, Take) or (isinstance(step.action, Put) and stage.steps[step.name].ends_turn)
        has_more = any(key in rules for key in (f"after {step.name}", Moment.END_OF_MOVE, Moment.END_OF_TURN))
        owes = any(rule.must for rule in rules.get(step.name, ()))
        return is_simple and step.uses_hand_only and not (step.is_aimed or has_more or owes)

    order = sorted((steps[name] for name in stage.steps), key=lambda s: (s.action.lays, s.action.first_reading_wins))
    return replace(stage, order=tuple(order), plain=frozenset(step.name for step in order if is_plain(step)))


def ceiling(requirement: Syntax, context: Context) -> Expression | None:
    """The most deadwood that a requirement allows, if it says "value(leftover) <= ..." or "leftover is empty"."""
    if "leftover" not in context.given:
        return None
    for part in _conjuncts(requirement):
        sides = parts(part)
        if (
            part.data == "same"
            and [_name(side) for side in sides] == ["leftover", "empty"]
            and _is_built_in("empty", context)
        ):
            return lambda scope: 0
        if part.data == "ordered" and part.children[1] == "<=" and _is_value_of_leftover(sides[0], context):
            used = {word(name) for name in sides[1].find_data("name")}
            if used.isdisjoint({*context.given, "inherited"}):
                return required(sides[1], context, NUMBER)
    return None


def _conjuncts(tree: Syntax) -> Iterator[Syntax]:
    if tree.data == "both":
        yield from (part for side in parts(tree) for part in _conjuncts(side))
    else:
        yield tree


def _name(tree: Syntax) -> str | None:
    return word(tree) if tree.data == "name" else None


def _is_value_of_leftover(tree: Syntax, context: Context) -> bool:
    is_call = tree.data == "call" and str(tree.children[0]).lower() == "value("
    return is_call and [_name(part) for part in parts(tree)] == ["leftover"] and _is_built_in("value", context)


def _is_built_in(name: str, context: Context) -> bool:
    return context.glossary.declared(name, context.phrase.layer) is None
