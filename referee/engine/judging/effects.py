"""The effects that a variant's statements can have on the flow of play."""

from collections.abc import Sequence

from msgspec.structs import replace

from referee.cards.pack import Cards, without
from referee.engine.judging import piles, windows
from referee.engine.judging.play import END_OF_TURN, Handover, Play
from referee.engine.judging.scoring import end_match
from referee.engine.model.events import Revealed, StandingChanged
from referee.engine.model.rules import Moment
from referee.engine.model.variant import BLOCKED, OUT, VOID
from referee.engine.model.zones import HAND, Pile
from referee.melds.meld import Meld


def go_to(play: Play, stage: str) -> None:
    play.change_turn(stage=stage)


def end_turn(play: Play) -> None:
    play.handover = play.handover or END_OF_TURN


def pass_play(play: Play, seat: int, stage: str | None) -> None:
    """The turn counts as ended only if something else has ended it."""
    play.handover = Handover(seat, stage, bool(play.handover and play.handover.ends_turn))


def reverse(play: Play) -> None:
    play.change(direction=-play.state.direction)


def end_deal(play: Play, ending: str, finisher: int) -> None:
    if not play.state.ending:
        play.ending = play.ending or (ending, finisher)


def redeal(play: Play, seat: int) -> None:
    """Ends the deal as void. The same dealer deals the same deal again, even if it was to be the last."""
    if not play.state.ending and not play.ending:
        play.change(redeal=True)
        end_deal(play, VOID, seat)


def let_stand(play: Play) -> None:
    play.lets_stand = True


def leave_deal(play: Play, seat: int) -> None:
    if seat in play.state.in_deal:
        play.change(retired=play.state.retired | {seat})
        play.events.append(StandingChanged(play.name(seat), "left the deal"))
        if not play.state.in_deal:
            end_deal(play, BLOCKED, seat)
        elif seat == play.state.turn.seat:
            end_turn(play)


def forfeit(play: Play, seat: int) -> None:
    """Takes a player, with any partners, out of the match for good. Their hands are set aside."""
    state, side = play.state, play.variant.side
    seats = [other for other in state.in_match if side(other) == side(seat)]
    if not seats or state.match.over or len(seats) == len(state.in_match):
        return
    if not state.ending and seat in state.in_deal:
        play.fire(Moment.FORFEIT, player=seat)
    match = play.state.match
    play.change_match(out=match.out.union(seats), forfeited=match.forfeited.union(seats))
    play.events += [StandingChanged(play.name(other), "forfeited") for other in seats]
    windows.withdraw(play, seats)
    left, playing = ({side(other) for other in group} for group in (play.state.in_match, play.state.in_deal))
    if state.ending:
        if len(left) < 2:
            end_match(play, seat, with_bonuses=False)
    elif len(left) < 2 or not playing:
        end_deal(play, VOID, seat)
    elif len(playing) < 2:
        end_deal(play, OUT, play.state.in_deal[0])
    elif state.turn.seat in seats:
        windows.lapse_all(play)
        end_turn(play)


def take_back(play: Play) -> None:
    """Puts the table back as it was when the turn began, and the cards played back where they came from."""
    state, turn = play.state, play.state.turn
    now, before = ([card for meld in table for card in meld.cards] for table in (state.table, turn.table_before))
    hand, returned, freed = play.variant.pile(HAND, turn.seat), without(now, before), without(before, now)
    if state.table == turn.table_before or without(freed, state.cards(hand)):
        return
    piles.transfer(play, freed, hand, None, turn.seat)
    play.change(opened=turn.opened_before, turn=replace(turn, played=(), melds_laid=0, new_melds=(), borrowed=()))
    for zone, card in () if play.variant.is_first_edition else turn.borrowed:
        if card in returned:
            returned = without(returned, [card])
            piles.return_from_the_table(play, (card,), play.variant.pile(zone, turn.seat))
    piles.return_from_the_table(play, returned, hand)
    play.set_table(turn.table_before)


def clear_melds(play: Play, melds: Sequence[Meld], target: Pile) -> None:
    table = play.state.table
    if cleared := [meld for meld in table if any(map(meld.is_the_same_meld, melds))]:
        piles.return_from_the_table(play, tuple(card for meld in cleared for card in meld.cards), target)
        play.set_table(meld for meld in table if not any(meld is each for each in cleared))


def rejoin(play: Play, seat: int) -> None:
    match = play.state.match
    if seat in match.out - match.forfeited and play.state.ending:
        play.change_match(out=match.out - {seat})
        play.events.append(StandingChanged(play.name(seat), "rejoined"))


def reveal(play: Play, seat: int, cards: Cards, audience: Sequence[int] | None) -> None:
    """With no audience, everyone sees them."""
    if cards:
        play.revealed |= audience is None or play.actor in audience
        seen_by = None if audience is None else frozenset(map(play.name, audience))
        play.events.append(Revealed(play.name(seat), tuple(map(str, cards)), seen_by))
