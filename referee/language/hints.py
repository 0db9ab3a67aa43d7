"""Works out from a variant's rules where the engine's shortcuts apply."""

from collections.abc import Iterator, Mapping

from msgspec.structs import replace

from referee.cards.notation import Named
from referee.cards.pack import UNKNOWN, Card
from referee.engine.actions.transfers import Put, Take
from referee.engine.flow import Plain, Stage, StepRule
from referee.engine.moves import Move, Step
from referee.engine.rules import Expression, Moment
from referee.engine.variant import Variant
from referee.language.context import Context
from referee.language.expressions import expression, required
from referee.language.syntax import Syntax, parts, word
from referee.language.vocabulary.sorts import CARDS, NUMBER


def with_plain_steps(variant: Variant) -> Variant:
    moves = {name: _moves(step, variant) for name, step in variant.steps.items() if _is_plain(step, variant)}
    stages = {name: _with_hints(stage, variant, moves) for name, stage in variant.stages.items()}
    written = {move.notation: move for by_card in moves.values() for move in by_card.values()}
    return replace(variant, stages=stages, plain_moves=written)


def _is_plain(step: StepRule, variant: Variant) -> bool:
    is_simple = isinstance(step.action, Take | Put) and callable(step.action.amount) and step.uses_hand_only
    return is_simple and step.name == step.verb and f"after {step.name}" not in variant.rules


def _moves(step: StepRule, variant: Variant) -> dict[Card, Move]:
    if isinstance(step.action, Take):
        return {UNKNOWN: Move((Step(step.verb),))}
    return {card: Move((Step(step.verb, (Named(card),)),)) for card in variant.pack.cards}


def _with_hints(stage: Stage, variant: Variant, moves: Mapping[str, Mapping[Card, Move]]) -> Stage:
    steps = [variant.steps[name] for name in stage.steps]
    is_checked_later = Moment.END_OF_MOVE in variant.rules or Moment.END_OF_TURN in variant.rules
    listed: dict[str, Plain] = {}
    direct: dict[Step, Plain] = {}
    for step in filter(lambda step: step.name in moves, steps):
        action, transition = step.action, stage.steps[step.name]
        assert isinstance(action, Take | Put)
        assert callable(action.amount)
        source = action.source if isinstance(action, Take) else None
        plain = Plain(step.name, action.amount, source, action.target, transition, moves[step.name])
        owes = any(rule.must for rule in variant.rules.get(step.name, ()))
        if (source or transition.ends_turn) and not is_checked_later and not owes:
            listed[step.name] = plain
        if (transition.ends_turn or transition.goes_to) and not step.sequel and step.name not in variant.triggers:
            direct |= {move.steps[0]: plain for move in plain.moves.values()}
    order = sorted(steps, key=lambda step: (step.action.lays, step.action.first_reading_wins))
    return replace(stage, order=tuple(order), plain=listed, direct=direct)


def bars(requirement: Syntax, context: Context) -> Expression | None:
    """The cards that a requirement forbids, if it says "card not in ..." and no more."""
    if requirement.data != "absent" or "card" not in context.given:
        return None
    subject, group = parts(requirement)
    if _name(subject) != "card" or group.data == "listed" or not _is_apart_from_the_step(group, context):
        return None
    return expression(group, context, CARDS)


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
        is_limit = part.data == "ordered" and part.children[1] == "<=" and _is_value_of_leftover(sides[0], context)
        if is_limit and _is_apart_from_the_step(sides[1], context):
            return required(sides[1], context, NUMBER)
    return None


def _is_apart_from_the_step(tree: Syntax, context: Context) -> bool:
    return {word(name) for name in tree.find_data("name")}.isdisjoint({*context.given, "inherited"})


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
