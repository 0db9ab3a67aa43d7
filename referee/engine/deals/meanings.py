"""Settles what the cards mean in a deal."""

from collections.abc import Callable, Sequence

from msgspec.structs import replace

from referee.cards.pack import Card
from referee.engine.judging.play import Play
from referee.engine.model.rules import Expression
from referee.engine.model.scope import Effort, Scope
from referee.engine.model.variant import Valuation
from referee.melds.meanings import CardMeanings

_MOST_KEPT = 256


def settle_meanings(play: Play) -> None:
    play.change(deal=replace(play.state.deal, meanings=work_out_meanings(play.scope())))


def work_out_meanings(scope: Scope) -> CardMeanings:
    if not scope.variant.cards.is_fixed:
        return _write(scope)
    if not (kept := scope.variant.cards.fixed_meanings):
        kept.append(_write(scope))
    return kept[0]


def following_play(facts: Sequence[Expression]) -> Callable[[Scope], CardMeanings]:
    """For rules that read only these facts: what the cards mean to a scope's player at that moment."""
    kept: dict[tuple[object, ...], CardMeanings] = {}

    def meanings_for(scope: Scope) -> CardMeanings:
        variant, settled = scope.variant, scope.state.deal.meanings
        if variant.is_first_edition or not settled.kinds:
            return settled
        key = tuple(fact(scope) for fact in facts)
        if (meanings := kept.get(key)) is None:
            plain = replace(variant, cards=replace(variant.cards, for_player=None))
            meanings = _write(Scope(plain, scope.state, scope.player, Effort()))
            if len(kept) >= _MOST_KEPT:
                kept.clear()
            kept[key] = meanings
        return meanings

    return meanings_for


def _write(scope: Scope) -> CardMeanings:
    """In stages, since values may depend on which cards are wild, and meld kinds on both."""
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
