"""Works out which of a variant's steps the shortcuts can list and take."""

from collections.abc import Mapping
from itertools import chain

from msgspec.structs import replace

from referee.cards.notation import Named
from referee.cards.pack import UNKNOWN, Card
from referee.engine.actions.transfers import Put, Take
from referee.engine.model.flow import Form, Plain, Stage, StepDefinition, Watch
from referee.engine.model.moves import Move, Step
from referee.engine.model.rules import AT_THE_END_OF_A_MOVE, Expression, Moment, Rule, Script
from referee.engine.model.variant import Variant
from referee.engine.model.zones import HAND, Holder, Sight, Zone

_AT_THE_END_OF_A_TURN = (Moment.END_OF_MOVE, Moment.END_OF_TURN, Moment.START_OF_TURN)


def with_plain_steps(variant: Variant) -> Variant:
    steps = {name: replace(step, gates=_gates(step, variant)) for name, step in variant.steps.items()}
    variant = replace(variant, steps=steps)
    moves = {name: _moves(step, variant) for name, step in steps.items() if _other_zone(step, variant)}
    stages = {name: _with_hints(stage, variant, moves) for name, stage in variant.stages.items()}
    bare = (Move((Step(verb),)) for verb, step in variant.verbs.items() if step.action.form is Form.NOTHING)
    written = {move.notation: move for move in chain(bare, *(by_card.values() for by_card in moves.values()))}
    out_of_turn = tuple(steps[step.name] for step in variant.out_of_turn)
    return replace(variant, stages=stages, plain_moves=written, out_of_turn=out_of_turn)


def _gates(step: StepDefinition, variant: Variant) -> tuple[Rule, ...]:
    return tuple(rule for rule in variant.rules.get(step.name, ()) if rule.require and not rule.reads)


def _other_zone(step: StepDefinition, variant: Variant) -> Zone | None:
    """The zone that a plain step draws from or puts on. None if the step is not plain."""
    action = step.action
    if not isinstance(action, Take | Put) or not callable(action.amount) or not action.zone or action.zone.name == HAND:
        return None
    hand, zone = variant.zones[HAND], action.zone
    if variant.glimpses or step.arguments or hand.sight is not Sight.OWNER_ONLY or hand.holder is not Holder.PLAYER:
        return None
    if step.name != step.verb or not step.uses_hand_only or variant.has_rules_on(f"after {step.name}"):
        return None
    if isinstance(action, Put):
        return zone if zone.is_open else None
    return zone if action.is_to_hand and (zone.is_open or zone.sight is Sight.FACE_DOWN) else None


def _moves(step: StepDefinition, variant: Variant) -> dict[Card, Move]:
    if isinstance(step.action, Take):
        return {UNKNOWN: Move((Step(step.verb),))}
    return {card: Move((Step(step.verb, (Named(card),)),)) for card in variant.pack.cards}


def _with_hints(stage: Stage, variant: Variant, moves: Mapping[str, Mapping[Card, Move]]) -> Stage:
    steps = [variant.steps[name] for name in stage.steps]
    listed: dict[str, Plain] = {}
    direct: dict[str, Plain] = {}
    for step in filter(lambda step: step.name in moves, steps):
        plain = _plain(step, stage.steps[step.name], variant, moves[step.name])
        transition, target = plain.transition, plain.targets[0].zone
        is_direct = not step.sequel and target.entering not in variant.triggers
        if is_direct and (transition.ends_turn or transition.goes_to):
            direct |= {move.notation: plain for move in plain.moves.values()}
        is_silent = is_direct and step.name not in variant.triggers
        is_foreseeable = (is_silent and not plain.is_draw) or not plain.is_checked_later
        ends_the_choice = plain.is_blind if plain.is_draw else transition.ends_turn
        if ends_the_choice and is_foreseeable and not any(rule.must for rule in plain.rules):
            listed[step.name] = plain
    order = sorted(steps, key=lambda step: (step.action.lays, step.action.first_reading_wins))
    return replace(stage, order=tuple(order), plain=listed, direct=direct)


def _plain(step: StepDefinition, transition: Script, variant: Variant, moves: Mapping[Card, Move]) -> Plain:
    action, zone = step.action, _other_zone(step, variant)
    assert zone
    assert isinstance(action, Take | Put)
    assert callable(action.amount)
    is_draw, hands, others = isinstance(action, Take), variant.piles[HAND], variant.piles[zone.name]
    return Plain(
        step.name,
        is_draw=is_draw,
        sources=others if is_draw else hands,
        targets=hands if is_draw else others,
        is_blind=zone.sight is Sight.FACE_DOWN,
        count=None if action.is_single else action.amount,
        rules=tuple(rule for rule in variant.rules.get(step.name, ()) if not rule.is_switched_off),
        transition=transition,
        moves=moves,
        is_checked_later=variant.has_rules_on(*AT_THE_END_OF_A_MOVE),
        watch=_watch(step, transition, variant),
    )


def _watch(step: StepDefinition, transition: Script, variant: Variant) -> Watch | None:
    def conditions(*occasions: str) -> tuple[Expression, ...]:
        return tuple(each.condition for key in occasions for each in variant.triggers.get(key, ()) if each.condition)

    moments = _AT_THE_END_OF_A_TURN if transition.ends_turn else (Moment.END_OF_MOVE,)
    triggers = (each for key in (step.name, *moments) for each in variant.triggers.get(key, ()))
    resets = "move" in variant.lifetimes or (transition.ends_turn and "turn" in variant.lifetimes)
    if resets or variant.has_rules_on(*moments) or not all(each.condition for each in triggers):
        return None
    return Watch(
        conditions(step.name, Moment.END_OF_MOVE), conditions(Moment.END_OF_TURN), conditions(Moment.START_OF_TURN)
    )
