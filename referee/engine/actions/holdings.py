"""The cards that a step may use and the melds that it may touch."""

from collections.abc import Iterable, Sequence
from functools import lru_cache

from msgspec.structs import replace

from referee.cards.pack import UNKNOWN, Card, Cards, without
from referee.engine.judging import piles
from referee.engine.judging.enforcing import credit, refuse
from referee.engine.judging.play import NeedsCard, Play
from referee.engine.model.flow import StepDefinition
from referee.engine.model.moves import Group
from referee.engine.model.zones import HAND, Pile
from referee.melds.laying import REMEMBERED
from referee.melds.meanings import CardMeanings
from referee.melds.meld import Meld


def held(play: Play, rule: StepDefinition) -> Cards:
    if rule.uses_hand_only:
        return play.state.cards(play.variant.pile(HAND, play.actor))
    scope = play.scope()
    return tuple(card for source in rule.sources for card in play.state.cards(source(scope)))


def named(play: Play, rule: StepDefinition) -> Cards:
    cards = held(play, rule)
    return tuple(card for card in cards if card != UNKNOWN) if UNKNOWN in cards else cards


def on_offer(play: Play, rule: StepDefinition) -> Cards:
    """The cards that a step may use which are not in the hand."""
    return without(named(play, rule), play.state.cards(play.variant.pile(HAND, play.actor)))


def check_held(play: Play, rule: StepDefinition, cards: Sequence[Card]) -> None:
    have = held(play, rule)
    if len(cards) == 1 and cards[0] in have:
        return
    if missing := without(cards, have):
        if have.count(UNKNOWN) >= len(missing) and not without(missing, piles.unaccounted(play)):
            raise NeedsCard(f"The record does not say whether {play.name(play.actor)} holds {' '.join(missing)}.")
        raise refuse(play, "card-not-held", missing)


def give_up(play: Play, rule: StepDefinition, cards: Cards, target: Pile | None) -> None:
    for source in rule.sources:
        pile = source(play.scope())
        moved = piles.transfer(play, cards, pile, target, play.actor)
        if moved and target is None and pile.zone.name != HAND and play.actor == play.state.turn.seat:
            play.change_turn(borrowed=(*play.state.turn.borrowed, *((pile.zone.name, card) for card in moved)))
        cards = () if len(moved) == len(cards) else without(cards, moved)


def lay(play: Play, rule: StepDefinition, cards: Cards, table: Iterable[Meld], new_melds: int = 0) -> None:
    """Puts `cards` on the table, which then is `table`."""
    give_up(play, rule, cards, None)
    play.set_table(table)
    credit(play, cards, in_new_meld=new_melds > 0)
    state, turn = play.state, play.state.turn
    if play.actor == turn.seat:
        turn = replace(turn, played=turn.played + cards, melds_laid=turn.melds_laid + new_melds)
    play.state = replace(state, just_played=state.just_played + cards, turn=turn)


def owed(play: Play) -> Cards:
    """Cards that the move has yet to play."""
    return tuple(dict.fromkeys([card for duty in play.duties for card in duty.cards])) if play.duties else ()


def touchable(play: Play, rule: StepDefinition) -> list[int]:
    allowed, table = rule.targets(play.scope()), play.state.table
    if allowed is table:
        return list(range(len(table)))
    allowed = set(allowed)
    return [index for index, meld in enumerate(table) if meld in allowed]


def meld_index(play: Play, rule: StepDefinition, number: int) -> int:
    if not 1 <= number <= len(play.state.table):
        raise refuse(play, "no-such-meld", number=number)
    if number - 1 not in touchable(play, rule):
        meld = play.state.table[number - 1]
        raise refuse(play, "not-your-meld", meld.cards, rule.place, number=number, meld=play.meanings.spell(meld))
    return number - 1


@lru_cache(REMEMBERED)
def as_group(meanings: CardMeanings, meld: Meld) -> Group:
    """The meld as a move states it, so that it can be read in no other way."""
    return Group(tuple(map(meanings.named, meld.placed)), meld.kind if meanings.needs_kind(meld) else "")


def cards_in(groups: Iterable[Group]) -> Cards:
    return tuple([card for group in groups for card, _ in group.cards])
