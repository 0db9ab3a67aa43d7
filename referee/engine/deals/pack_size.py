"""How many copies of each card a game has."""

from collections import Counter

from msgspec.structs import replace

from referee.cards.pack import Card
from referee.engine.model.scope import Scope
from referee.engine.model.state import Turn
from referee.errors import SetupError

MOST_CARDS = 1_000


def pack_counts(scope: Scope) -> Counter[Card]:
    variant, scope = scope.variant, _before_the_cards(scope)
    counts = Counter(dict.fromkeys(variant.pack.faces, variant.cards.decks(scope)))
    counts.update({card: copies(scope) for card, copies in variant.cards.specials.items()})
    if is_short := variant.cards.short_of:
        counts.subtract([card for card in counts if counts[card] > 0 and is_short(scope.with_names({"card": card}))])
    size = sum(map(abs, counts.values()))
    if size > MOST_CARDS or min(counts.values()) < 0:
        raise SetupError(
            f"A pack has 0 to {MOST_CARDS:,} cards, and this would have {counts.total():,}.", variant.place
        )
    return counts


def specials_left_out(scope: Scope) -> set[Card]:
    """Those that the variant names, as every one does the joker, and of which this deal's pack has none."""
    scope = _before_the_cards(scope)
    return {card for card, copies in scope.variant.cards.specials.items() if copies(scope) < 1}


def _before_the_cards(scope: Scope) -> Scope:
    """The pack is settled before any card is dealt. Everyone is told of it, so it must not follow a hand later."""
    state, deal = scope.state, replace(scope.state.deal, upcard=None, indicator=None, first_cards=())
    turn = Turn(deal.starter, scope.variant.first_stage)
    bare = replace(state, deal=deal, turn=turn, piles=((),) * len(state.piles), table=())
    return Scope(scope.variant, bare, deal.starter, scope.effort)
