"""Settles what the cards mean in a deal."""

from collections.abc import Sequence

from msgspec.structs import replace

from referee.cards.pack import Card
from referee.engine.judging.play import Play
from referee.engine.model.scope import Effort, Scope
from referee.engine.model.variant import Valuation
from referee.melds.meanings import CardMeanings

_MOST_KEPT = 256


def settle_meanings(play: Play) -> None:
    play.change(deal=replace(play.state.deal, meanings=work_out_meanings(play.scope())))


def work_out_meanings(scope: Scope) -> CardMeanings:
    """What the cards mean, by the variant's rules, in this scope.

    Where the rules read only a few facts, the result for those facts is shared by every deal and game.
    """
    variant, rules = scope.variant, scope.variant.cards
    if rules.inputs is None:
        return _write(scope)
    key = variant.is_first_edition, *(fact(scope) for fact in rules.inputs)
    if (meanings := rules.kept.get(key)) is None:
        # The rules that are being worked out must see the meanings so far, and not ask for them afresh.
        settled = replace(variant, cards=replace(rules, for_player=None))
        meanings = _write(Scope(settled, scope.state, scope.player, Effort()))
        if len(rules.kept) >= _MOST_KEPT:
            rules.kept.clear()
        rules.kept[key] = meanings
    return meanings


def meanings_for_player(scope: Scope) -> CardMeanings:
    """Once a deal has begun, they are as the scope's player stands at that moment."""
    settled = scope.state.deal.meanings
    return settled if scope.variant.is_first_edition or not settled.kinds else work_out_meanings(scope)


def _write(scope: Scope) -> CardMeanings:
    """Works the meanings out in stages, since values may depend on which cards are wild, and meld kinds on both."""
    rules, pack = scope.variant.cards, scope.variant.pack
    meanings = CardMeanings.plain(pack)
    scope = with_meanings(scope, meanings)
    borrowed = {card: alias(scope) for card, alias in rules.aliases.items()}
    aliases = {card: face for card, face in borrowed.items() if face in pack.faces}
    meanings = replace(
        meanings,
        faces={**pack.faces, **{card: pack.faces[face] for card, face in aliases.items()}},
        values={**meanings.values, **{card: meanings.values[face] for card, face in aliases.items()}},
        wilds=frozenset(card for card in pack.cards if rules.is_wild(scope.with_names({"card": card}))),
    )
    scope = with_meanings(scope, meanings)
    meanings = replace(
        meanings,
        values={**meanings.values, **_valued(scope, rules.values)},
        meld_values=_valued(scope, [line for line in rules.meld_values if not line.when_low]),
        low_values=_valued(scope, [line for line in rules.meld_values if line.when_low]),
    )
    scope = with_meanings(scope, meanings)
    return replace(meanings, kinds={name: kind(scope) for name, kind in rules.kinds.items()})


def with_meanings(scope: Scope, meanings: CardMeanings) -> Scope:
    state = replace(scope.state, deal=replace(scope.state.deal, meanings=meanings))
    return Scope(scope.variant, state, scope.player, scope.effort)


def _valued(scope: Scope, lines: Sequence[Valuation]) -> dict[Card, int]:
    values = {}
    for card in scope.variant.pack.cards if lines else ():
        about = scope.with_names({"card": card})
        if line := next((line for line in lines if line.matches(about)), None):
            values[card] = line.value(about)
    return values
