"""Names that, at the moment when they are read, hold something other than a card player expects."""

from collections.abc import Iterator

from referee.authoring.warnings.own_file import OwnFile, OwnPhrase, own_terms
from referee.engine.actions.action import Quantity
from referee.engine.actions.transfers import Put, Take
from referee.engine.model.flow import StepDefinition
from referee.engine.model.rules import Moment
from referee.engine.model.variant import Variant
from referee.engine.model.zones import DISCARD, Sight
from referee.errors import Problem
from referee.language.analysis.reads import given_names, reads
from referee.language.analysis.traits import traits
from referee.language.tree import BuiltIn, Call, Contents, Given, Question, Term, VariableValue, unwrapped

_CLEARED_BY: dict[str, tuple[str, ...]] = {
    Moment.START_OF_TURN: ("just_played", "taken", "played", "melds_laid"),
    Moment.END_OF_TURN: ("just_played",),
}
_LASTING_THE_TURN = {"drawn", "taken", "played", "melds_laid"}


def _terms(own: OwnFile, *keys: str) -> Iterator[tuple[OwnPhrase, Term]]:
    for line in (each for each in own.lines("rules", "triggers") if each.key in keys):
        yield from ((line, term) for tree in line.trees for term in own_terms(tree))


def _steps(own: OwnFile, line: OwnPhrase) -> list[StepDefinition]:
    """Those just before or after which the phrase is worked out, if it has no other occasion."""
    names = [each.removeprefix("after ") for each in own.occasions(line.section, line.entry)]
    return [own.variant.steps[name] for name in names] if own.variant.steps.keys() >= set(names) else []


def _is_the_last_discard(term: Term) -> bool:
    if not (isinstance(term, Call) and term.name in ("top", "last") and len(term.arguments) == 1):
        return False
    return isinstance(pile := unwrapped(term.arguments[0]), Contents) and pile.zone.name == DISCARD


def forgotten_between_steps(own: OwnFile) -> Iterator[Problem]:
    """A player may send a turn's steps together or one by one, and the verdict should not hang on which."""
    for line, term in _terms(own, "if", "require"):
        if not (isinstance(term, VariableValue) and term.variable.reset == "move"):
            continue
        here = {step.name for step in _steps(own, line)}
        by_occasion = own.variant.triggers.items()
        setters = [name for name, scripts in by_occasion if any(term.variable.number in s.sets for s in scripts)]
        if here and setters and all(name in own.variant.steps and name not in here for name in setters):
            message = f'{term.span.quote} is forgotten if the player sends "{setters[0]}" as a move of its own.'
            yield Problem(f'{message} Declare it with "reset each turn".', term.span.place)


def forgotten_between_turns(own: OwnFile) -> Iterator[Problem]:
    variant, enders = own.variant, own.turn_ending_steps
    last = {*enders, Moment.END_OF_TURN}
    set_last = [script for name in last for script in variant.triggers.get(name, ())]
    earlier = [script for name, scripts in variant.triggers.items() if name not in last for script in scripts]
    earlier += (script for script in variant.scripts if not any(script is each for each in set_last))
    too_late = {number for each in set_last for number in each.sets}.difference(*(each.sets for each in earlier))
    for line, term in _terms(own, "if", "require"):
        if isinstance(term, VariableValue) and term.variable.reset == "turn" and term.variable.number in too_late:
            is_on_other_steps = bool(steps := _steps(own, line)) and enders.isdisjoint(step.name for step in steps)
            if is_on_other_steps or own.occasions(line.section, line.entry) == [Moment.START_OF_TURN]:
                message = f"{term.span.quote} is set as one turn ends, and reset before the next begins."
                yield Problem(f'{message} Declare it with "reset each deal", and clear it yourself.', term.span.place)


def not_yet_drawn(own: OwnFile) -> Iterator[Problem]:
    for line, term in _terms(own, "if", "require"):
        steps = own.steps_of(line)
        is_on_a_draw = bool(steps) and all(isinstance(step.action, Take) for step in steps)
        if isinstance(term, BuiltIn) and term.name in ("drawn", "taken") and is_on_a_draw and _draws_once(own.variant):
            message = f'A rule on "{steps[0].name}" is asked before the draw, so {term.span.quote} is still empty.'
            yield Problem(f'{message} For what is being drawn, write "cards".', term.span.place)


def _draws_once(variant: Variant) -> bool:
    """Whether nothing can have come into the hand in a turn before its draw."""
    draws = {name for name, step in variant.steps.items() if isinstance(step.action, Take)}
    sequels = (script for stage in variant.stages.values() for name, script in stage.steps.items() if name in draws)
    is_last = (each.goes_to and draws.isdisjoint(variant.stages[each.goes_to].steps) for each in sequels)
    deals_more = any(each.moves_hand for each in variant.triggers.get(Moment.START_OF_TURN, ()))
    return all(is_last) and not deals_more and not variant.claims


def taken_by_now(own: OwnFile) -> Iterator[Problem]:
    """A trigger that does more than score may well be about what is left of the pile."""
    for line, term in _terms(own, "if", "do"):
        actions = [step.action for step in _steps(own, line)] if line.section == "triggers" else []
        takes = [each for each in actions if isinstance(each, Take) and each.zone and each.zone.name == DISCARD]
        trees = list(own.glossary.trees_of([line.entry], "if", "do"))
        if not takes or takes != actions or given_names(*trees) or not any(traits(each)["scores"] for each in trees):
            continue
        is_all_gone = all(each.amount is Quantity.EVERY for each in takes)
        is_the_pile = isinstance(term, Contents) and term.zone.name == DISCARD
        if is_the_pile if is_all_gone else _is_the_last_discard(term):
            message = f"A trigger comes after the draw, so {term.span.quote} is about what is left of the pile."
            yield Problem(f'{message} What was taken is "cards", and the top one "last(cards)".', term.span.place)


def cleared_by_now(own: OwnFile) -> Iterator[Problem]:
    for line, term in _terms(own, "if", "do"):
        occasions = own.occasions("triggers", line.entry) if line.section == "triggers" else []
        if isinstance(term, BuiltIn) and occasions and all(term.name in _CLEARED_BY.get(x, ()) for x in occasions):
            message = f'{term.span.quote} has been cleared by "{occasions[0]}".'
            advice = 'For the whole turn\'s cards, write "played".'
            if occasions[0] == Moment.START_OF_TURN:
                advice = 'Write "when: end of turn", or keep it in a variable.'
            yield Problem(f"{message} {advice}", term.span.place)


def charged_at_each_move(own: OwnFile) -> Iterator[Problem]:
    for line in (each for each in own.lines("triggers") if each.key == "when"):
        if own.occasions("triggers", line.entry) != [Moment.END_OF_MOVE]:
            continue
        effects = [traits(tree) for tree in own.glossary.trees_of([line.entry], "do")]
        asked = {read.name for read in reads(*own.glossary.trees_of([line.entry], "if"))} - {"count", "empty"}
        only_scores = all(each["scores"] and not (each["endings"] or each["moves_play_on"]) for each in effects)
        if only_scores and asked and asked <= _LASTING_THE_TURN:
            message = "A turn may be sent as several moves, and this can score after each of them."
            yield Problem(f'{message} Write "when: end of turn, going out".', line.phrase.node.place)


def compared_with_itself(own: OwnFile) -> Iterator[Problem]:
    for line, term in _terms(own, "if", "require"):
        actions = [step.action for step in _steps(own, line)]
        is_after = line.section == "triggers" or not own.steps_of(line)
        are_discards = all(isinstance(each, Put) and each.zone and each.zone.name == DISCARD for each in actions)
        if _is_the_last_discard(term) and actions and are_discards and is_after and "card" in given_names(*line.trees):
            message = f'The card has been thrown by now, so {term.span.quote} is "card" itself.'
            advice = 'The one beneath it is "first(top(discard, 2))", but only if "count(discard) > 1".'
            yield Problem(f"{message} {advice}", term.span.place)


def discard_of_a_shown_hand(own: OwnFile) -> Iterator[Problem]:
    shows = own.variant.showing_steps
    for line, term in _terms(own, "if", "require"):
        if shows and _is_the_last_discard(term) and own.occasions(line.section, line.entry) == [Moment.GOING_OUT]:
            trees = own.glossary.trees_of([line.entry])
            if not any(isinstance(each, Question) for tree in trees for each in tree.walk()):
                show = min(shows)
                message = f'The card thrown with "{show}" does not go on the discard pile.'
                yield Problem(f'{message} Write "when: {show}", and call it "card".', term.span.place)


def one_of_the_cards_drawn(own: OwnFile) -> Iterator[Problem]:
    """Where the player says how deep to draw, the deepest card is the one that rules are about."""
    for line, term in _terms(own, "if", "require", "do"):
        if not (isinstance(term, Given) and term.name == "card" and given_names(*line.trees) == {"card"}):
            continue
        for step in _steps(own, line):
            if isinstance(step.action, Take) and not step.action.is_single and step.action.amount is not Quantity.SOME:
                message = f'"{step.name}" can take several cards, and "card" is only the deepest.'
                advice = 'Write "first(cards)" for that one, "last(cards)" for the top one, or "cards" for all.'
                yield Problem(f"{message} {advice}", term.span.place)


def duty_for_an_unseen_card(own: OwnFile) -> Iterator[Problem]:
    for line in (each for each in own.lines("rules") if each.key == "must"):
        for step in own.steps_of(line):
            zone = step.action.zone if isinstance(step.action, Take) else None
            if zone and zone.sight is Sight.FACE_DOWN:
                message = f'A move ends when a card comes off the {zone.name}, so nothing can follow "{step.name}".'
                yield Problem(f'{message} Write a rule "when: discard" that reads "drawn".', line.phrase.node.place)


def taken_by_way_of_a_zone(own: OwnFile) -> Iterator[Problem]:
    actions = ((name, own.variant.steps[name].action) for name in sorted(own.variant.playable_steps))
    takes = ((name, each) for name, each in actions if isinstance(each, Take) and not each.is_to_hand)
    step = next((name for name, each in takes if each.zone and each.zone.name == DISCARD), None)
    for line, term in _terms(own, "if", "require", "do") if step else ():
        if isinstance(term, BuiltIn) and term.name == "taken":
            message = f'"taken" leaves out the cards of "{step}", which do not go straight to the hand.'
            is_on_that_step = any(each.name == step for each in _steps(own, line))
            advice = 'Write "cards".' if is_on_that_step else f'Write "drawn", with "times({step}) > 0".'
            yield Problem(f"{message} {advice}", term.span.place)
