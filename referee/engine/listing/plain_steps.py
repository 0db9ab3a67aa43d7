"""Works out which of a variant's steps the shortcuts can list and take."""

from collections.abc import Mapping

from msgspec.structs import replace

from referee.cards.notation import Named
from referee.cards.pack import UNKNOWN, Card
from referee.engine.actions.transfers import Put, Take
from referee.engine.model.flow import Plain, Stage, StepDefinition
from referee.engine.model.moves import Move, Step
from referee.engine.model.rules import Moment
from referee.engine.model.variant import Variant


def with_plain_steps(variant: Variant) -> Variant:
    moves = {name: _moves(step, variant) for name, step in variant.steps.items() if _is_plain(step, variant)}
    stages = {name: _with_hints(stage, variant, moves) for name, stage in variant.stages.items()}
    written = {move.notation: move for by_card in moves.values() for move in by_card.values()}
    return replace(variant, stages=stages, plain_moves=written)


def _is_plain(step: StepDefinition, variant: Variant) -> bool:
    is_simple = isinstance(step.action, Take | Put) and callable(step.action.amount) and step.uses_hand_only
    return is_simple and step.name == step.verb and f"after {step.name}" not in variant.rules


def _moves(step: StepDefinition, variant: Variant) -> dict[Card, Move]:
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
        count = None if action.is_single else action.amount
        plain = Plain(step.name, count, source, action.target, transition, moves[step.name], is_checked_later)
        owes = any(rule.must for rule in variant.rules.get(step.name, ()))
        stands_alone = not step.sequel and step.name not in variant.triggers
        is_foreseeable = (stands_alone and not source) if is_checked_later else True
        if (source or transition.ends_turn) and is_foreseeable and not owes:
            listed[step.name] = plain
        if (transition.ends_turn or transition.goes_to) and stands_alone:
            direct |= {move.steps[0]: plain for move in plain.moves.values()}
    order = sorted(steps, key=lambda step: (step.action.lays, step.action.first_reading_wins))
    return replace(stage, order=tuple(order), plain=listed, direct=direct)
