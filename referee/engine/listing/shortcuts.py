"""The quick way with the commonest steps, which move one card to or from the hand.

It is tested against the general way, to which it leaves every refusal and every doubt. Each scope here is that of the
player on turn, seen through their own eyes, at the start of a move.
"""

from collections.abc import Iterable, Sequence

from msgspec.structs import replace

from referee.cards.pack import UNKNOWN, Card, Cards, UnknownCard, without_one
from referee.engine.judging.enforcing import Refused, holds
from referee.engine.judging.play import END_OF_TURN, NeedsCard, Play
from referee.engine.judging.sightings import zone_name
from referee.engine.judging.turns import close_move
from referee.engine.model.events import CardsMoved
from referee.engine.model.flow import Plain
from referee.engine.model.moves import Move
from referee.engine.model.rules import Expression, Rule
from referee.engine.model.scope import Scope
from referee.engine.model.state import State, put
from referee.engine.model.zones import DISCARD
from referee.errors import RefereeError


def playable_cards(scope: Scope, plain: Plain) -> Iterable[Card] | None:
    """The keys in `plain.moves` of the legal moves of a step, in no order. None if they have to be tried out."""
    state, seat = scope.state, scope.player
    if state.windows or state.waived or state.owed or (plain.count and not _is_one(plain.count, scope)):
        return None
    cards = state.cards(plain.sources[seat])
    if plain.is_draw:
        # Whatever follows the sight of a hidden card is no reason to refuse the draw.
        return (plain.moves if _passes(plain.rules, scope, UNKNOWN) else ()) if cards else None
    if UNKNOWN in cards:
        return None
    if cards and plain.is_checked_later and not (ends_well := _ends_well(scope, plain, len(cards))):
        return None if ends_well is None else ()
    return _allowed(plain.rules, scope, cards)


def _is_one(count: Expression, scope: Scope) -> bool:
    try:
        return bool(count(scope) == 1)
    except UnknownCard:
        return False


def _ends_well(scope: Scope, plain: Plain, held: int) -> bool | None:
    """Whether the later rules allow the step with every card, or with none. None if it may depend on the card.

    It tries the step with the whole hand unnamed, since rules that need no name will treat all cards alike.
    """
    state, seat = scope.state, scope.player
    unnamed = replace(state, piles=put(state.piles, state.slot(plain.sources[seat]), (UNKNOWN,) * held))
    # Only in a blind play does an effect say that it has come to an unnamed card.
    was_blind, scope.effort.is_blind = scope.effort.is_blind, True
    try:
        return _closes(Play(scope.variant, after_plain_step(unnamed, plain, UNKNOWN), seat, scope.effort, True))
    finally:
        scope.effort.is_blind = was_blind


def _closes(trial: Play) -> bool | None:
    state, trial.handover = trial.state, END_OF_TURN
    try:
        close_move(trial)
    except Refused:
        closes = False
    except NeedsCard as needed:
        if not needed.rule or needed.rule in state.waived:
            return None
        # Though this rule depends on the card, a later one may refuse them all.
        without_it = replace(state, waived=state.waived | {needed.rule})
        return False if _closes(Play(trial.variant, without_it, trial.actor, trial.effort, True)) is False else None
    except (RefereeError, UnknownCard):
        return None
    else:
        closes = True
    has_met_a_card = trial.revealed or trial.has_met_the_unknown
    return None if has_met_a_card or trial.penalised or trial.state.unarranged else closes


def _allowed(rules: Sequence[Rule], scope: Scope, hand: Cards) -> Iterable[Card]:
    cards, others = set(hand), []
    for rule in rules:
        try:
            if rule.bars:
                cards.difference_update(rule.bars(scope, cards))
            else:
                others.append(rule)
        except UnknownCard:
            others.append(rule)
    if not others:
        return cards
    # In a fixed order, so that the steps spent are the same in every process.
    return (card for card in scope.variant.pack.sort(cards) if _passes(others, scope, card))


def _passes(rules: Sequence[Rule], scope: Scope, card: Card) -> bool:
    """Whether the step breaks no rule and brings no duty."""
    scope.names = {"card": card, "cards": (card,)}
    for rule in rules:
        if rule.applies and not holds(rule, rule.applies, scope, False):
            continue
        if rule.must or (rule.require and not holds(rule, rule.require, scope, True)):
            return False
    return True


def card_moved(scope: Scope, plain: Plain, move: Move) -> Card | None:
    """The card that a plain step moves, if the step breaks no rule and nothing else has a say in it."""
    state = scope.state
    if scope.player != state.turn.seat or state.ending or state.windows or state.waived:
        return None
    cards = state.cards(plain.sources[scope.player])
    if not cards or (plain.count and not _is_one(plain.count, scope)):
        return None
    card = cards[-1] if plain.is_draw else move.steps[0].cards[0].card
    if card == UNKNOWN or not (plain.is_draw or card in cards):
        return None
    return card if not plain.rules or _passes(plain.rules, scope, UNKNOWN if plain.is_blind else card) else None


def after_plain_step(state: State, plain: Plain, card: Card) -> State:
    """Does all that the step does to the state, building it once."""
    turn, piles, discarders = state.turn, list(state.piles), state.discarders
    source, target = plain.sources[turn.seat], plain.targets[turn.seat]
    slot, drawn, taken = state.slot(source), turn.drawn, turn.taken
    piles[state.slot(target)] += (card,)
    if plain.is_draw:
        piles[slot], drawn = piles[slot][:-1], (*drawn, card)
        if source.zone.name == DISCARD:
            taken, discarders = (*taken, card), discarders[:-1]
    else:
        piles[slot] = without_one(piles[slot], card)
        if target.zone.name == DISCARD and target.zone.is_common:
            discarders += (turn.seat,)
    stage = plain.transition.goes_to or turn.stage
    turn = replace(turn, steps=(*turn.steps, plain.name), stage=stage, drawn=drawn, taken=taken)
    return replace(state, piles=tuple(piles), discarders=discarders, turn=turn)


def sighting(state: State, plain: Plain, card: Card) -> CardsMoved:
    """The event of a plain step. A card that is drawn blind is seen by its new holder alone."""
    seat = state.turn.seat
    seen_by = frozenset((state.match.players[seat],)) if plain.is_blind and seat not in state.exposed else None
    return CardsMoved(zone_name(state, plain.sources[seat]), zone_name(state, plain.targets[seat]), (card,), seen_by)


def take_plainly(play: Play, move: Move) -> bool:
    """Takes a move that is one plain step and breaks no rule. With any other it changes nothing, and gives False."""
    variant, state = play.variant, play.state
    plain = variant.stages[state.turn.stage].direct.get(move.notation)
    if plain is None or (card := card_moved(play.scope(viewer=play.actor), plain, move)) is None:
        return False
    play.state, play.revealed = after_plain_step(state, plain, card), plain.is_blind
    play.handover = END_OF_TURN if plain.transition.ends_turn else None
    play.steps += ((move.steps[0], move.steps[0]),)
    if not play.trial:
        play.events.append(sighting(state, plain, card))
    if plain.name in variant.triggers:
        play.fire(plain.name, {"card": card, "cards": (card,)})
    return True
