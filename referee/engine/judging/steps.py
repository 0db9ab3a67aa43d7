"""Takes one step: finds its one legal reading, carries it out, and runs what follows from it."""

from collections.abc import Iterable
from functools import partial

from msgspec.structs import replace

from referee.cards.pack import UnknownCard
from referee.engine.actions.action import check_form
from referee.engine.actions.arguments import said_with
from referee.engine.judging.enforcing import Breach, Refused, breaches, duties_of, enforce, punish, refuse, rule_scope
from referee.engine.judging.play import NeedsCard, Play
from referee.engine.model.flow import Attempt, StepDefinition
from referee.engine.model.moves import Step
from referee.engine.model.rules import Script
from referee.engine.model.scope import NO_NAMES, Names
from referee.engine.model.variant import Variant

_MOST_READINGS_SHOWN = 6


def rule_for(variant: Variant, step: Step) -> StepDefinition | None:
    suffix = " at" if step.at else " on" if step.on is not None else ""
    return (variant.steps.get(step.name + suffix) if suffix else None) or variant.verbs.get(step.name)


def admit(play: Play, step: Step) -> tuple[StepDefinition, Script | None]:
    """The step's rule and what it leads to, if the actor may make it at this stage."""
    variant, state = play.variant, play.state
    rule, stage = rule_for(variant, step), variant.stages[state.turn.stage]
    if state.ending:
        raise refuse(play, "deal-is-over")
    if rule and rule.is_free_for(play.actor, state.turn.seat) and play.actor in state.in_deal:
        return rule, stage.steps.get(rule.name) if play.actor == state.turn.seat else None
    if rule is None or not (rule.name in stage.steps or rule.name in variant.staged_steps):
        raise refuse(play, "no-such-step", place=stage.place, step=step.name)
    if play.actor != state.turn.seat:
        raise refuse(play, "not-your-turn", turn=play.name(state.turn.seat))
    if rule.name not in stage.steps:
        verbs = (variant.words.called("steps", variant.steps[name].verb) for name in stage.steps)
        allowed = variant.words.joined(dict.fromkeys(verbs))
        raise refuse(
            play, "not-now", [named.card for named in step.cards], stage.place, step=rule.verb, allowed=allowed
        )
    return rule, stage.steps[rule.name]


def check(play: Play, rule: StepDefinition, step: Step) -> tuple[Attempt, list[Breach]]:
    """The reading of a step that the rules allow, with any penalties for it. Changes nothing."""
    check_form(play, rule, step)
    names, arguments = said_with(play, rule, step) if step.at or step.arguments or rule.arguments else (NO_NAMES, ())
    try:
        attempts = rule.action.attempts(play, rule, step, names)
        return _choose(play, rule, map(partial(_saying, arguments), attempts) if arguments else attempts)
    except UnknownCard:
        raise NeedsCard(f'"{step}" depends on a card that the record does not name.') from None


def _saying(arguments: tuple[str, ...], attempt: Attempt) -> Attempt:
    forms = {name: getattr(attempt, name) for name in ("step", "public", "in_full")}
    return replace(attempt, **{name: replace(step, arguments=arguments) for name, step in forms.items() if step})


def _choose(play: Play, rule: StepDefinition, attempts: Iterable[Attempt]) -> tuple[Attempt, list[Breach]]:
    rules = play.variant.rules.get(rule.name, ())
    clean: list[Attempt] = []
    punished: list[tuple[Attempt, list[Breach]]] = []
    refusal = None
    for attempt in attempts:
        try:
            found = breaches(rules, rule_scope(play, attempt.names))
            if attempt.check:
                attempt.check()
        except Refused as refused:
            refusal = refusal or refused
            continue
        if found:
            punished.append((attempt, found))
        elif rule.action.first_reading_wins:
            return attempt, []
        else:
            clean.append(attempt)
    # Readings that no notation tells apart leave the player nothing to say, so the first is taken.
    if len(clean) > 1 and (not clean[0].in_full or len({attempt.in_full for attempt in clean}) > 1):
        raise _ambiguous(play, clean)
    if clean or punished:
        return (clean[0], []) if clean else punished[0]
    assert refusal
    raise refusal


def _ambiguous(play: Play, attempts: list[Attempt]) -> Refused:
    steps = [attempt.in_full or attempt.step for attempt in attempts[:_MOST_READINGS_SHOWN]]
    if steps[0].melds and len({str(step) for step in steps}) < len(steps):
        kinds = [[meld.kind for meld in attempt.names["new_melds"]] for attempt in attempts]
        steps = [
            replace(step, melds=tuple(replace(group, kind=kind) for group, kind in zip(step.melds, named, strict=True)))
            for step, named in zip(steps, kinds, strict=False)
        ]
    others = [play.variant.words.say("others")] if len(attempts) > len(steps) else []
    readings = play.variant.words.joined([*dict.fromkeys(f'"{step}"' for step in steps), *others])
    return refuse(play, "ambiguous", attempts[0].names["cards"], readings=readings)


def perform(play: Play, rule: StepDefinition, step: Step, transition: Script | None) -> None:
    attempt, found = check(play, rule, step)
    play.steps += ((attempt.step, attempt.public or attempt.step),)
    if found and (replacing := next((breach for breach in found if breach.rule.replaces_step), None)):
        punish(play, replacing)
        return
    play.duties += duties_of(play, rule.name, attempt.names)
    learned = attempt.apply(play)
    follow(play, rule, attempt.names, learned or NO_NAMES, transition)
    for breach in found:
        punish(play, breach)
    if play.hidden:
        play.look_again()


def follow(play: Play, rule: StepDefinition, names: Names, learned: Names, transition: Script | None) -> None:
    """What comes after a step's primitive. Rules are not told what was `learned` from a hidden zone."""
    state, turn = play.state, play.state.turn
    if play.actor == turn.seat:
        play.state = replace(state, turn=replace(turn, steps=(*turn.steps, rule.name)))
    play.fire_entered()
    if play.ending:
        return
    enforce(play, f"after {rule.name}", names)
    names = {**names, **learned} if learned else names
    for script in (rule.sequel, transition):
        if script:
            try:
                play.run(script, names)
            except UnknownCard:
                raise NeedsCard(f'"{rule.name}" depends on a card that the record does not name.') from None
            play.fire_entered()
    play.fire(rule.name, names)
