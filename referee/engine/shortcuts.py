"""Lists the commonest moves from their rules alone, without trying them out. It is tested against the trials.

That is enough when nothing that follows a step can refuse it: a discard that ends the turn, or a
draw of hidden cards.
"""

from collections.abc import Iterator
from functools import lru_cache

from referee.cards.notation import Named
from referee.cards.pack import UNKNOWN, Card
from referee.engine.actions.transfers import Put, Take
from referee.engine.enforcing import Refused, breaches
from referee.engine.moves import Move, Step
from referee.engine.play import Play
from referee.engine.scope import Scope, has_seen
from referee.engine.variant import HAND, StepRule


def plain_moves(play: Play, rule: StepRule) -> Iterator[Move] | None:
    """None if the step has to be tried out."""
    variant, state = play.variant, play.state
    if state.windows or play.duties or rule.name not in variant.stages[state.turn.stage].plain:
        return None
    scope = Scope(variant, state, play.actor, play.effort, play.actor)
    action = rule.action
    assert isinstance(action, Put | Take)
    if not callable(action.amount) or action.amount(scope) != 1:
        return None
    if isinstance(action, Put):
        hand = state.cards(variant.pile(HAND, play.actor))
        return None if UNKNOWN in hand else _allowed(rule, scope, variant.pack.sort(set(hand)), is_named=True)
    source = action.source(scope)
    if (
        state.cards(source)
        and not has_seen(variant, state, play.actor, source)
        and has_seen(variant, state, play.actor, action.target(scope))
    ):
        return _allowed(rule, scope, (UNKNOWN,), is_named=False)
    return None


def _allowed(rule: StepRule, scope: Scope, cards: tuple[Card, ...], is_named: bool) -> Iterator[Move]:
    rules, verb = scope.variant.rules.get(rule.name, ()), rule.verb
    for card in cards:
        scope.names = {"card": card, "cards": (card,)}
        try:
            if not breaches(rules, scope):
                yield _move(verb, card if is_named else None)
        except Refused:
            continue


@lru_cache(maxsize=4096)
def _move(verb: str, card: Card | None) -> Move:
    return Move((Step(verb, (Named(card),) if card else ()),))
