"""The table as one seat sees it. A verdict that is reached on that cannot betray a hidden card."""

from collections.abc import Iterator
from contextlib import contextmanager

from msgspec.structs import replace

from referee.cards.pack import UNKNOWN, Cards, UnknownCard, without
from referee.engine.judging.play import NeedsCard
from referee.engine.model.moves import Step
from referee.engine.model.scope import unseen
from referee.engine.model.secret_variables import without_secrets
from referee.engine.model.state import State
from referee.engine.model.variant import Variant
from referee.engine.model.zones import HAND
from referee.errors import VariantError


def blindfolded(variant: Variant, state: State, seat: int) -> State:
    """The state with every card that the seat cannot see unnamed, and every shuffle to come unknown."""
    seats, piles = len(state.turns), list(state.piles)
    for zone in (zone for zone in variant.zones.values() if not zone.is_open):
        for pile in variant.piles[zone.name][: 1 if zone.is_common else seats]:
            if hidden := unseen(variant, state, seat, pile):
                piles[state.slot(pile)] = (UNKNOWN,) * hidden + state.cards(pile)[hidden:]
    for claimant, step in (claim for window in state.windows for claim in window.claims):
        slot = state.slot(variant.pile(HAND, claimant))
        piles[slot] = _with_claimed_cards(piles[slot], state.piles[slot], step)
    unknown_hands = [UNKNOWN in piles[state.slot(hand)] for hand in variant.piles[HAND][:seats]]
    first_cards = (
        UNKNOWN if card and is_unknown else card
        for card, is_unknown in zip(state.deal.first_cards, unknown_hands, strict=False)
    )
    turn = state.turn
    return replace(
        without_secrets(variant, state, seat, but=variant.secrets_of_a_move),
        piles=tuple(piles),
        match=replace(state.match, seed=None),
        deal=replace(state.deal, first_cards=tuple(first_cards), restocks=(), picks=(), shown=()),
        turn=replace(turn, drawn=(UNKNOWN,) * len(turn.drawn)) if unknown_hands[turn.seat] else turn,
    )


def _with_claimed_cards(seen: Cards, hand: Cards, claim: Step) -> Cards:
    """The seat's move may settle the claim, which needs the cards that it names."""
    named = [each.card for each in (*claim.cards, *(each for group in claim.melds for each in group.cards))]
    shown = without(hand, without(hand, named))
    return (*shown, *seen[len(shown) :]) if UNKNOWN in seen else seen


@contextmanager
def blaming_the_variant(variant: Variant) -> Iterator[None]:
    """Effects stop at an unnamed card, so one that is still needed is needed by a step or a rule."""
    try:
        yield
    except (UnknownCard, NeedsCard) as error:
        name = error.rule if isinstance(error, NeedsCard) else ""
        rule = next((each for rules in variant.rules.values() for each in rules if each.name == name), None)
        what = f'The rule "{name}"' if rule else "A step"
        message = f"{what} depends on a card that the player cannot see."
        raise VariantError(message, rule.place if rule else variant.place) from None
