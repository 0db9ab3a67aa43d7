"""The quick way with the commonest steps, which move one card to or from the hand.

It is tested against the general way, to which it leaves every refusal and every doubt.
"""

from collections.abc import Iterable, Iterator, Sequence

from msgspec.structs import replace

from referee.cards.pack import UNKNOWN, Card, Cards, UnknownCard
from referee.engine.judging import piles
from referee.engine.judging.enforcing import Refused, holds
from referee.engine.judging.play import END_OF_TURN, Play
from referee.engine.judging.turns import close_move
from referee.engine.model.flow import Plain
from referee.engine.model.moves import Move, Step
from referee.engine.model.rules import Expression, Rule
from referee.engine.model.scope import Scope, has_seen
from referee.engine.model.state import put
from referee.engine.model.zones import HAND
from referee.errors import RefereeError


def plain_moves(play: Play, plain: Plain) -> Iterable[Move] | None:
    """The legal moves of a step that only its own rules can refuse, or None if it has to be tried out."""
    variant, state, actor = play.variant, play.state, play.actor
    scope = Scope(variant, state, actor, play.effort, actor)
    if state.windows or state.waived or play.duties or (plain.count and not _is_one(plain.count, scope)):
        return None
    if plain.source is None:
        hand = state.cards(variant.piles[HAND][actor])
        if UNKNOWN in hand or (plain.is_checked_later and not _ends_well_with_any_card(play, plain, scope)):
            return None
        return map(plain.moves.__getitem__, _allowed(variant.rules.get(plain.name, ()), scope, hand))
    # Whatever follows the sight of a hidden card is no reason to refuse the draw.
    source = plain.source(scope)
    if has_seen(variant, state, actor, source) or not has_seen(variant, state, actor, plain.target(scope)):
        return None
    if not state.cards(source):
        return None
    return [plain.moves[UNKNOWN]] if _passes(variant.rules.get(plain.name, ()), scope, UNKNOWN) else []


def _is_one(count: Expression, scope: Scope) -> bool:
    try:
        return bool(count(scope) == 1)
    except UnknownCard:
        return False


def _ends_well_with_any_card(play: Play, plain: Plain, scope: Scope) -> bool:
    """Tries the step once with every card of the hand unnamed. Rules that need no name will treat all cards alike."""
    state, hand, target = play.state, play.variant.piles[HAND][play.actor], plain.target(scope)
    if not state.cards(hand) or play.opening or target.zone.entering in play.variant.triggers:
        return False
    trial = play.fork()
    trial.change(piles=put(state.piles, state.slot(hand), (UNKNOWN,) * len(state.cards(hand))))
    piles.shift(trial, (0,), hand, target, play.actor, replace(state.turn, steps=(*state.turn.steps, plain.name)))
    trial.handover = END_OF_TURN
    try:
        close_move(trial)
    except (Refused, RefereeError, UnknownCard):
        return False
    return not trial.penalised


def _allowed(rules: Sequence[Rule], scope: Scope, hand: Cards) -> Iterator[Card] | Cards:
    cards, others = set(hand), []
    for rule in rules:
        try:
            if rule.bars:
                cards.difference_update(rule.bars(scope, cards))
            else:
                others.append(rule)
        except UnknownCard:
            others.append(rule)
    in_order = scope.variant.pack.sort(cards)
    return (card for card in in_order if _passes(others, scope, card)) if others else in_order


def _passes(rules: Sequence[Rule], scope: Scope, card: Card) -> bool:
    """Whether the step breaks no rule and brings no duty."""
    scope.names = {"card": card, "cards": (card,)}
    scope.effort.spend(len(rules))
    for rule in rules:
        if rule.applies and not holds(rule, rule.applies, scope, False):
            continue
        if rule.must or (rule.require and not holds(rule, rule.require, scope, True)):
            return False
    return True


def take_plainly(play: Play, step: Step) -> bool:
    """Takes a step after which nothing happens but a change of stage or turn. Otherwise changes nothing."""
    variant, state, actor = play.variant, play.state, play.actor
    turn = state.turn
    plain = variant.stages[turn.stage].direct.get(step)
    if plain is None or actor != turn.seat or state.ending or state.windows or state.waived:
        return False
    scope = Scope(variant, state, actor, play.effort, actor)
    if play.revealed or play.ending or play.handover or (plain.count and not _is_one(plain.count, scope)):
        return False
    source, target = plain.source(scope) if plain.source else variant.piles[HAND][actor], plain.target(scope)
    cards = state.cards(source)
    if not cards or UNKNOWN in cards:
        return False
    if plain.source:
        position, card = len(cards) - 1, cards[-1] if has_seen(variant, state, actor, source) else UNKNOWN
    elif (card := step.cards[0].card) in cards and target.zone.is_open:
        position = len(cards) - 1 - cards[::-1].index(card)
    else:
        return False
    if target.zone.entering in variant.triggers or not _passes(variant.rules.get(plain.name, ()), scope, card):
        return False
    turn = replace(turn, steps=(*turn.steps, plain.name), stage=plain.transition.goes_to or turn.stage)
    piles.shift(play, (position,), source, target, actor, turn)
    play.steps += ((step, step),)
    play.handover = END_OF_TURN if plain.transition.ends_turn else None
    return True
