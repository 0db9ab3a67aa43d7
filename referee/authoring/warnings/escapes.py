"""Rules and effects that one step obeys and another gets round."""

from collections.abc import Collection, Iterator
from contextlib import suppress

from referee.authoring.warnings.own_file import OwnFile
from referee.engine.actions.adding import LayOff
from referee.engine.actions.melding import LayMelds
from referee.engine.actions.rearranging import Rearrange
from referee.engine.actions.showing import Show
from referee.engine.actions.transfers import Put, Take
from referee.engine.model.flow import StepDefinition
from referee.engine.model.rules import Moment
from referee.engine.model.zones import DISCARD, Zone
from referee.errors import Problem, RefereeError, listing
from referee.language.analysis.reads import built_in_names, given_names
from referee.language.analysis.simplifying import written_out
from referee.language.analysis.traits import traits
from referee.language.analysis.truth import Premise
from referee.language.sections.reactions import demand_of
from referee.language.tree import Constant, Do, OwnPile, Question, Term


def escaped_rules(own: OwnFile) -> Iterator[Problem]:
    variant = own.variant
    for line in (each for each in own.lines("rules") if each.key == "when"):
        occasions = own.occasions("rules", line.entry)
        names = given_names(*own.glossary.trees_of([line.entry], "if", "require"))
        covered = [variant.steps[name] for name in occasions if name in variant.steps]
        others = (step for name, step in variant.steps.items() if name in variant.playable_steps.difference(occasions))
        missed = [other.name for other in others if any(_does_the_same(own, step, other, names) for step in covered)]
        missed += _rearranging_steps(own) if _is_after_every_play(own, occasions) else []
        if missed:
            steps = listing(f'"{name}"' for name in missed)
            message = f'The same can be done with {steps}, which "{line.entry.name}" does not cover.'
            advice = f'Write "when: {", ".join([*occasions, *missed])}"'
            unnamed = (
                name for name in missed if name in variant.steps and "card" not in variant.steps[name].action.gives
            )
            if any(unnamed) and "card" in names:
                advice += ', and name the card as the top of its pile, as in "top(discard)"'
            yield Problem(f"{message} {advice}.", line.phrase.node.place)


def escaped_charges(own: OwnFile) -> Iterator[Problem]:
    """A trigger that scores for a discard, where a hand can be shown with the same discard."""
    variant = own.variant
    for line in (each for each in own.lines("triggers") if each.key == "when"):
        occasions = own.occasions("triggers", line.entry)
        if not any(traits(tree)["scores"] for tree in own.glossary.trees_of([line.entry], "do")):
            continue
        names = given_names(*own.glossary.trees_of([line.entry], "if", "do"))
        covered = [variant.steps[name] for name in occasions if name in variant.steps]
        shows = (name for name in variant.showing_steps if name not in occasions)
        if missed := [n for n in shows if any(_does_the_same(own, step, variant.steps[n], names) for step in covered)]:
            message = f'A card can also be thrown with "{missed[0]}", which "{line.entry.name}" does not cover.'
            yield Problem(f'{message} Write "when: {", ".join([*occasions, *missed])}".', line.phrase.node.place)


def _is_after_every_play(own: OwnFile, occasions: Collection[str]) -> bool:
    """Whether a rule follows both melding and laying off, and no rearranging."""
    steps = (own.variant.steps.get(each.removeprefix("after ")) for each in occasions if each.startswith("after "))
    actions = [step.action for step in steps if step]
    covered = [any(isinstance(action, kind) for action in actions) for kind in (LayMelds, LayOff, Rearrange)]
    return covered == [True, True, False]


def _rearranging_steps(own: OwnFile) -> list[str]:
    return [
        f"after {name}" for name in own.variant.staged_steps if isinstance(own.variant.steps[name].action, Rearrange)
    ]


def _does_the_same(own: OwnFile, step: StepDefinition, other: StepDefinition, names: Collection[str]) -> bool:
    """To whatever a rule that uses these names is about."""
    first, second, scope = step.action, other.action, own.world.scope
    is_about_the_card = "card" in names or "cards" in names
    if isinstance(first, Put):
        is_a_discard = first.zone is None or first.zone.name == DISCARD
        return is_about_the_card and is_a_discard and isinstance(second, Show)
    if isinstance(first, Take) and is_about_the_card:
        with suppress(RefereeError):
            zone = first.source(scope).zone
            return zone == second.source(scope).zone if isinstance(second, Take) else zone in _claimed_from(own, other)
    is_about_melds = isinstance(first, LayMelds) and "new_melds" in names
    is_about_what_is_played = isinstance(first, LayMelds | LayOff) and set(names) == {"cards"}
    return isinstance(second, Rearrange) and (is_about_melds or is_about_what_is_played)


def _claimed_from(own: OwnFile, step: StepDefinition) -> list[Zone]:
    """The open zones from which the effects of a claim move cards."""
    trees = own.glossary.trees_of(filter(None, [own.book.find("claims", step.name)]), "then")
    moves = (term for tree in trees for term in tree.walk() if isinstance(term, Do) and term.name.startswith("move_"))
    sources = (move.arguments[-2] for move in moves)
    return [source.zone for source in sources if isinstance(source, OwnPile) and source.zone.is_open]


def escaped_openings(own: OwnFile) -> Iterator[Problem]:
    variant = own.variant
    for name in variant.staged_steps if variant.opening and not variant.parent_only else ():
        rules = filter(None, (own.book.find("rules", rule.name) for rule in variant.rules.get(name, ())))
        is_guarded = not built_in_names(*own.glossary.trees_of(rules)).isdisjoint(("opened", "opened_before"))
        step = own.book.find("steps", name)
        is_limited = step is None or "on" in step.fields
        if isinstance(variant.steps[name].action, LayOff) and not (is_guarded or is_limited):
            for entry in (each for each in own.entries("opening") if each.value.inherited is None):
                message = f'A player who has not opened may still "{name}".'
                yield Problem(f'{message} To stop that, add a rule "when: {name}", "require: opened".', entry.place)
                return


def escaped_by_going_out(own: OwnFile) -> Iterator[Problem]:
    """A rule on the end of the turn is not asked when the move ends the deal."""
    for entry in own.entries("rules") if own.book.find("triggers", "going-out") else ():
        demand = demand_of(own.glossary, entry)
        if demand and own.occasions("rules", entry) == [Moment.END_OF_TURN]:
            breach = Premise(_at_an_ordinary_end(written_out(demand), own.turn_ending_steps), False)
            is_idle = not own.can_hold(breach, world=own.world._replace(holds_cards=True))
            if is_idle and own.can_hold(Premise(demand, False)):
                message = "Only a player who goes out could break this, and a turn that ends the deal is not checked."
                yield Problem(f'{message} Write "when: going out".', entry.place)


def _at_an_ordinary_end(term: Term, enders: Collection[str]) -> Term:
    """With the steps that end a turn counted once, as one of them has just been made."""
    if isinstance(term, Question) and term.name == "times" and term.steps == set(enders):
        return Constant(term.span, term.sort, 1)
    return term.with_parts(lambda part: _at_an_ordinary_end(part, enders))


def escaped_stages(own: OwnFile) -> Iterator[Problem]:
    variant = own.variant
    for line in (each for each in own.lines("steps") if each.key == "out of turn"):
        step = variant.steps[line.entry.name]
        is_staged = 0 < sum(step.name in stage.steps for stage in variant.stages.values()) < len(variant.stages)
        if step.is_free_for(0, 0) and is_staged and step.action.gives:
            message = f'The player on turn may then "{step.verb}" at any stage too, as before drawing.'
            yield Problem(f'{message} Write "out of turn: others" to keep them to the stages.', line.phrase.node.place)
