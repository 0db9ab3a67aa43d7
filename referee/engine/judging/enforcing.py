"""Holds a move up against the variant's rules, and words the refusal."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from msgspec.structs import replace

from referee.cards.pack import UNKNOWN, Card, Cards, UnknownCard, without
from referee.engine.judging.consequences import consequences
from referee.engine.judging.play import NeedsCard, Play
from referee.engine.model.events import Penalised
from referee.engine.model.results import Irregularity, Refusal
from referee.engine.model.rules import Expression, Rule, Script
from referee.engine.model.scope import NO_NAMES, PUBLIC, REFEREE, Names, Scope
from referee.engine.model.secret_variables import Withheld, seen_by, without_secrets
from referee.engine.model.state import Duty, State
from referee.engine.model.wordings import filled
from referee.engine.model.zones import HAND
from referee.errors import Place, VariantError

REFUSALS = {
    "deal-is-over": (),
    "not-in-the-match": (),
    "not-your-turn": ("turn",),
    "no-such-step": ("step",),
    "not-now": ("step", "allowed"),
    "step-form": ("step", "form"),
    "too-few-cards": ("zone", "held", "wanted"),
    "card-not-held": ("cards",),
    "no-such-meld": ("number",),
    "not-your-meld": ("number", "meld"),
    "not-a-meld": ("cards", "reason"),
    "does-not-fit": ("cards", "meld", "reason"),
    "fits-nowhere": ("cards",),
    "no-wild-freed": ("cards", "meld"),
    "ambiguous": ("cards", "readings"),
    "cards-left-out": ("cards",),
    "no-claim": ("step",),
    "claim-alone": ("step",),
    "claims-pending": ("players",),
    "choice-pending": ("player", "choices"),
    "move-ends-here": ("step",),
    "stranded": ("cards",),
    "awaiting-director": ("sequence",),
    "stale": ("sequence",),
}
"""The engine's own refusals, and the values that a variant's wording of each may quote."""


class Refused(Exception):  # noqa: N818 - a verdict, not an error
    """Wording is put off until it is wanted, since listing moves meets many refusals and shows none."""

    def __init__(self, word: Callable[[], Refusal], unfinished: bool = False) -> None:
        self.word = word
        self.unfinished = unfinished
        """Whether more steps in the same move could put it right."""


class CircularQuestionError(VariantError):
    """Asking what a player could do has led back to the same question."""


class Breach(NamedTuple):
    rule: Rule
    scope: Scope


def refuse(play: Play, code: str, cards: Iterable[Card] = (), place: Place | None = None, **values: object) -> Refused:
    """One of the engine's refusals. `place` cites a line that says more than its wording's does."""

    def word() -> Refusal:
        template, worded_at = play.variant.refusals[code]
        at_fault = tuple(cards)
        arguments = {"cards": play.variant.pack.spell(at_fault)} if "cards" in REFUSALS[code] else {}
        arguments |= {name: str(value) for name, value in values.items()}
        step = {"step": play.variant.words.called("steps", arguments["step"])} if "step" in arguments else {}
        return Refusal(code, filled(template, arguments | step), (place or worded_at).citation, at_fault, arguments)

    return Refused(word)


def forbid(play: Play, code: str, cards: Iterable[Card] = (), **values: object) -> None:
    """Raises a refusal of a move that could still be carried out, unless it is a logged move, which stands."""
    if code not in play.state.waived:
        raise refuse(play, code, cards, None, **values)


def explain(breach: Breach) -> Refusal:
    rule, scope = breach
    arguments, text = {}, ""
    for part in rule.message.parts:
        if isinstance(part, str):
            text += part
            continue
        try:
            arguments[part.label] = part.say(scope)
        except UnknownCard:
            arguments[part.label] = UNKNOWN
        text += arguments[part.label]
    return Refusal(rule.name, text, rule.place.citation, _blamed(rule, scope), arguments)


def _blamed(rule: Rule, scope: Scope) -> Cards:
    try:
        cards = rule.blame(scope) if rule.blame else scope.names.get("leftover") or scope.names.get("cards", ())
    except UnknownCard:
        return ()
    return tuple(str(card) for card in cards if card != UNKNOWN)


def rule_scope(play: Play, names: Names = NO_NAMES) -> Scope:
    """Once a move has turned up a hidden card, a refusal must not hang on it, or it could be probed."""
    if play.hidden:
        play.look_again()
    if play.revealed:
        play.effort.has_turned_up_a_card = True
    return Scope(play.variant, play.state, play.actor, play.effort, PUBLIC if play.revealed else play.actor, names)


def holds(rule: Rule, condition: Expression, scope: Scope, if_hidden: bool) -> bool:
    try:
        return bool(condition(scope))
    except CircularQuestionError:
        if scope.effort.depth or rule.name in scope.state.waived:
            raise
        # A rule on melding that asks whether the player can go out means: but for this rule.
        state = replace(scope.state, waived=scope.state.waived | {rule.name})
        return holds(rule, condition, replace(scope, state=state), if_hidden)
    except UnknownCard:
        if scope.viewer == PUBLIC or _is_an_award_seen_blind(scope) or Withheld.JUST_SET in scope.state.variables:
            return if_hidden
    try:
        condition(Scope(scope.variant, scope.state, scope.player, scope.effort, REFEREE, scope.names))
    except UnknownCard:
        if UNKNOWN not in scope.names.get("cards", ()):
            needed = NeedsCard(f'The rule "{rule.name}" depends on a card that the record does not name.')
            needed.rule = rule.name
            raise needed from None
    if scope.effort.move_stands:
        return if_hidden
    message = f'The rule "{rule.name}" depends on a card that the player cannot see.'
    raise VariantError(f"{message} Only a trigger may look at one.", rule.place)


def _is_an_award_seen_blind(scope: Scope) -> bool:
    """Whether the scope is a claimant's, inside a move that is being judged through another player's eyes."""
    state, viewer = scope.state, scope.viewer
    return (
        scope.effort.is_blind and viewer != state.turn.seat and UNKNOWN in state.cards(scope.variant.pile(HAND, viewer))
    )


def breaches(rules: Sequence[Rule], scope: Scope) -> list[Breach]:
    """Raises `Refused` for the first rule broken that has no penalty, and returns those that have."""
    found = []
    for rule in rules:
        if rule.require is None or rule.is_switched_off or rule.name in scope.state.waived:
            continue
        applies = rule.applies is None or holds(rule, rule.applies, scope, False)
        if applies and not holds(rule, rule.require, scope, True):
            found.append(breach_of(rule, scope))
    return found


def breach_of(rule: Rule, scope: Scope, unfinished: bool = False) -> Breach:
    breach = Breach(rule, scope)
    if rule.penalty is None:
        raise Refused(lambda: explain(breach), unfinished)
    return breach


def enforce(play: Play, moment: str, names: Names = NO_NAMES) -> None:
    if rules := play.variant.rules.get(moment):
        for breach in breaches(rules, rule_scope(play, names)):
            punish(play, breach)


def punish(play: Play, breach: Breach) -> None:
    rule, scope = breach
    assert rule.penalty
    play.penalised = True
    before, index, was_closing = play.state, len(play.events), play.is_closing
    public_names = play.in_public(scope.names)
    play.run(rule.penalty, scope.names)
    if not play.trial:
        in_secret = _scored_in_secret(play, rule.penalty, before, scope.names)
        play.change(scored_in_secret=play.state.scored_in_secret.union(in_secret))
        remedy = consequences(play, before, play.events[index:], not rule.replaces_step, was_closing, in_secret)
        own = explain(Breach(rule, replace(scope, state=without_secrets(play.variant, scope.state, play.actor))))
        public = explain(Breach(rule, replace(seen_by(PUBLIC, scope), names=public_names)))
        irregularity = Irregularity(play.name(play.actor), own, remedy)
        play.events.insert(index, Penalised(irregularity, None if public == own else public))
    play.fire_entered()


def _scored_in_secret(play: Play, penalty: Script, before: State, names: Names) -> Sequence[int]:
    """The seats whose points it may have changed by hidden cards. To leave out one whom it spared would tell why."""
    if before.ending or not (penalty.scores or penalty.pays):
        return ()
    if play.is_plain_to_see(penalty, before, play.actor, names):
        return ()
    return before.in_deal if penalty.pays or penalty.acts_as_others else (play.actor,)


def duties_of(play: Play, step: str, names: Names) -> tuple[Duty, ...]:
    """What a step that is about to be made will oblige the rest of the move to do."""
    duties = []
    for rule in play.variant.rules.get(step, ()):
        if rule.must is None or rule.is_switched_off or rule.name in play.state.waived:
            continue
        scope = rule_scope(play, names)
        if rule.applies is None or holds(rule, rule.applies, scope, False):
            wanted = rule.must.play or rule.must.meld
            is_for_a_copy = play.variant.steps[step].action.brings and not play.variant.is_first_edition
            cards = tuple(wanted(scope)) if wanted else ()
            duties.append(Duty(rule, scope, cards, len(play.state.turn.steps) + 1, is_for_a_copy))
    return tuple(duties)


def credit(play: Play, cards: Cards, in_new_meld: bool) -> None:
    """Counts cards that have just been played toward the duties. Each pays for one of the copies that steps brought."""
    for card in cards if play.duties else ():
        owed = [duty for duty in play.duties if card in duty.cards and (in_new_meld or not _must_be_melded(duty))]
        # A duty that only a new meld can meet is paid first, as the others may yet be met by a lay-off.
        copies = sorted((duty for duty in owed if duty.is_for_a_copy), key=_must_be_melded, reverse=True)
        paid = [duty for duty in owed if not duty.is_for_a_copy or duty.steps_before == copies[0].steps_before]
        play.duties = tuple(
            duty._replace(cards=without(duty.cards, [card])) if any(duty is each for each in paid) else duty
            for duty in play.duties
        )


def _must_be_melded(duty: Duty) -> bool:
    return bool(duty.rule.must and duty.rule.must.meld)


def enforce_duties(play: Play) -> None:
    for rule, scope, cards, steps_before, _ in play.duties:
        must = rule.must
        assert must
        if (
            cards
            or (must.go_on_to and must.go_on_to.isdisjoint(play.state.turn.steps[steps_before:]))
            or (must.reach and not holds(rule, must.reach, rule_scope(play, scope.names), True))
        ):
            punish(play, breach_of(rule, scope, unfinished=True))
    play.duties = ()
