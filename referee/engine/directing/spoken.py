"""A move as it is told at a table, where the discard comes before the word that ends the deal."""

from msgspec.structs import replace

from referee.engine.actions.showing import Show
from referee.engine.actions.transfers import Put
from referee.engine.judging.steps import rule_for
from referee.engine.model.moves import Move, Step
from referee.engine.model.variant import Variant


def as_meant(variant: Variant, move: Move) -> Move:
    """Joins a discard to a show that names no card: "discard Kd; knock" is "knock Kd", in either order."""
    for put, show in (move.steps[-2:], move.steps[:-3:-1]) if len(move.steps) > 1 else ():
        if _is_a_discard(variant, put) and _is_a_bare_show(variant, show):
            return Move((*move.steps[:-2], replace(show, cards=put.cards)))
    return move


def _is_a_discard(variant: Variant, step: Step) -> bool:
    rule = rule_for(variant, step)
    if rule is None or not isinstance(rule.action, Put) or step != Step(step.name, step.cards[:1]) or not step.cards:
        return False
    # Where a turn goes on after the card is put down, these are two steps.
    return all(stage.steps[rule.name].ends_turn for stage in variant.stages.values() if rule.name in stage.steps)


def _is_a_bare_show(variant: Variant, step: Step) -> bool:
    rule = rule_for(variant, step)
    return rule is not None and isinstance(rule.action, Show) and rule.name in variant.staged_steps and not step.cards
