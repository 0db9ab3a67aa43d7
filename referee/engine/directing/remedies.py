"""An illegal move that has already happened, at a real table, gets the variant's remedy."""

from msgspec.structs import replace

from referee.cards.pack import UNKNOWN, UnknownCard
from referee.engine.directing.spoken import as_meant
from referee.engine.judging import windows
from referee.engine.judging.consequences import consequences
from referee.engine.judging.enforcing import REFUSALS, refuse
from referee.engine.judging.judge import Outcome, judge, within_budget
from referee.engine.judging.play import NeedsCard, Play
from referee.engine.judging.steps import rule_for
from referee.engine.judging.turns import advance
from referee.engine.model.events import Penalised
from referee.engine.model.moves import Move
from referee.engine.model.results import Irregularity, Refusal
from referee.engine.model.rules import Remedy
from referee.engine.model.scope import Effort, Names
from referee.engine.model.state import RemedyChoice, State
from referee.engine.model.variant import Variant
from referee.engine.model.zones import HAND
from referee.errors import listing

CHOOSE = "choose"


def adjudge(variant: Variant, state: State, seat: int, move: Move) -> Outcome | Refusal:
    """Judges a move that has already been made at a real table, and so may need a remedy in place of a refusal."""
    if state.choice:
        return _choose(variant, state, state.choice, seat, move)
    move = as_meant(variant, move)
    refusal = judge(variant, state, seat, move)
    if not isinstance(refusal, Refusal) or refusal.rule not in variant.remedies or state.ending:
        return refusal
    done, rest = _legal_start(variant, state, seat, move)
    names = _names(variant, rest, refusal)
    try:
        with within_budget(variant):
            scope = Play(variant, done.state, seat, Effort()).scope(names)
            remedies = [each for each in variant.remedies[refusal.rule] if each.applies is None or each.applies(scope)]
    except UnknownCard:
        hands = [
            name for other, name in enumerate(state.match.players) if UNKNOWN in state.cards(variant.pile(HAND, other))
        ]
        needs = f"the cards of {listing(hands, 'and')}" if hands else "the stock"
        raise NeedsCard(f"The move is illegal. {refusal.message} To find the remedy, name {needs}.") from None
    if not remedies:
        return refusal
    opponents = [other for other in done.state.in_deal if other not in done.state.side_of(seat, variant.sides)]
    choice = RemedyChoice(done.state.neighbour(seat, opponents), seat, rest, refusal, tuple(r.name for r in remedies))
    if len(remedies) > 1:
        return replace(done, state=replace(done.state, choice=choice), move=move)
    result = _apply(variant, done.state, choice, remedies[0])
    return result if isinstance(result, Refusal) else Outcome(result.state, done.events + result.events, move)


def _legal_start(variant: Variant, state: State, seat: int, move: Move) -> tuple[Outcome, Move]:
    """The steps before the illegal one happened too, and stand."""
    for count in reversed(range(1, len(move.steps))):
        done = judge(variant, state, seat, Move(move.steps[:count]))
        if not isinstance(done, Refusal) and not done.state.ending:
            return done, Move(move.steps[count:])
    return Outcome(state, ()), move


def _names(variant: Variant, move: Move, refusal: Refusal) -> Names:
    first, rule = move.steps[0], rule_for(variant, move.steps[0])
    card = first.cards[0].card if len(first.cards) == 1 else None
    return {"card": card, "cards": refusal.cards, "tried": rule and rule.name}


def _is_the_referees(variant: Variant, refusal: Refusal) -> bool:
    """Whether the refusal is one of the engine's own. A remedy can set aside a variant's own rules only."""
    own = (rule.name for rules in variant.rules.values() for rule in rules)
    return refusal.rule in REFUSALS and refusal.rule not in own


def _choose(variant: Variant, state: State, choice: RemedyChoice, seat: int, move: Move) -> Outcome | Refusal:
    for remedy in variant.remedies[choice.refusal.rule]:
        if seat == choice.chooser and remedy.name in choice.remedies and str(move) == f"{CHOOSE} {remedy.name}":
            return _apply(variant, replace(state, choice=None), choice, remedy)
    play, options = (
        Play(variant, state, seat, Effort()),
        variant.words.joined(f'"{CHOOSE} {name}"' for name in choice.remedies),
    )
    return refuse(play, "choice-pending", player=play.name(choice.chooser), choices=options).word()


def on_offer(variant: Variant, state: State) -> dict[str, str]:
    """What each of the remedies that are waiting for a choice would do."""
    assert state.choice
    choice, state = state.choice, replace(state, choice=None)
    offered = (remedy for remedy in variant.remedies[choice.refusal.rule] if remedy.name in choice.remedies)
    return {remedy.name: _begin(variant, state, choice, remedy)[1] for remedy in offered}


def _begin(variant: Variant, state: State, choice: RemedyChoice, remedy: Remedy) -> tuple[Play, str]:
    """Runs a remedy's own effects, and says what they did."""
    play = Play(variant, state, choice.offender, Effort(), deals_unnamed=True)
    with within_budget(variant):
        try:
            play.run(remedy.effects, _names(variant, choice.move, choice.refusal))
        except UnknownCard:
            raise NeedsCard(f'The remedy "{remedy.name}" depends on a card that the record does not name.') from None
    says = play.sentence(remedy.effects.place, choice.offender)
    return play, f"{says} {consequences(play, state, play.events, play.lets_stand)}".lstrip()


def _apply(variant: Variant, state: State, choice: RemedyChoice, remedy: Remedy) -> Outcome | Refusal:
    play, done = _begin(variant, state, choice, remedy)
    play.events.insert(0, Penalised(Irregularity(play.name(choice.offender), choice.refusal, f"{remedy.name}: {done}")))
    with within_budget(variant):
        play.fire_entered()
        if play.is_closing:
            windows.lapse_all(play)
        advance(play)
        windows.ask_players(play)
    if not play.lets_stand or play.state.ending:
        return Outcome(play.state, tuple(play.events), choice.move)
    if choice.refusal.rule in state.waived or _is_the_referees(variant, choice.refusal):
        return choice.refusal
    made = adjudge(
        variant, replace(play.state, waived=state.waived | {choice.refusal.rule}), choice.offender, choice.move
    )
    if isinstance(made, Refusal):
        return made
    waived = made.state.waived if made.state.choice else frozenset()
    return Outcome(replace(made.state, waived=waived), (*play.events, *made.events), made.move)
