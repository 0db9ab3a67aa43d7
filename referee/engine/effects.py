"""The effects that a variant's statements can have on the flow of play and on its figures."""

from typing import Any

from referee.cards.pack import Cards
from referee.engine.events import Revealed, StandingChanged
from referee.engine.play import Handover, Play
from referee.engine.state import put
from referee.engine.variant import Variable


def go_to(play: Play, stage: str) -> None:
    play.change_turn(stage=stage)


def end_turn(play: Play) -> None:
    play.handover = play.handover or Handover(None, None, ends_turn=True)


def pass_play(play: Play, seat: int, stage: str | None) -> None:
    """The turn counts as ended only if something else has ended it."""
    play.handover = Handover(seat, stage, bool(play.handover and play.handover.ends_turn))


def end_deal(play: Play, ending: str, finisher: int) -> None:
    if not play.state.ending:
        play.ending = play.ending or (ending, finisher)


def leave_deal(play: Play, seat: int) -> None:
    if seat in play.state.in_deal:
        play.change(retired=play.state.retired | {seat})
        play.events.append(StandingChanged(play.name(seat), "left the deal"))
        if not play.state.in_deal:
            end_deal(play, "blocked", seat)
        elif seat == play.state.turn.seat:
            end_turn(play)


def rejoin(play: Play, seat: int) -> None:
    match = play.state.match
    if seat in match.out and play.state.ending:
        play.change_match(out=match.out - {seat})
        play.events.append(StandingChanged(play.name(seat), "rejoined"))


def reveal(play: Play, seat: int, cards: Cards) -> None:
    if cards:
        play.revealed = True
        play.events.append(Revealed(play.name(seat), tuple(map(str, cards))))


def set_points(play: Play, seat: int, points: int | None) -> None:
    play.change(points=put(play.state.points, seat, points))


def add_points(play: Play, seat: int, points: int | None) -> None:
    before = play.state.points[seat]
    set_points(play, seat, None if before is None or points is None else before + points)


def set_total(play: Play, seat: int, total: int | None) -> None:
    side, totals = play.variant.side, play.state.match.totals
    play.change_match(totals=tuple(total if side(other) == side(seat) else old for other, old in enumerate(totals)))


def set_variable(play: Play, variable: Variable, seat: int, value: Any) -> None:
    slot = variable.number * len(play.state.turns) + play.variant.holder_seat(variable.holder, seat)
    play.change(variables=put(play.state.variables, slot, value))
