"""Says in words and figures what a penalty or a remedy did. It names no card, as the whole table is told."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from referee.engine.judging.play import Play
from referee.engine.model.events import CardsMoved, Event, StandingChanged, TableChanged, ZoneName
from referee.engine.model.state import State
from referee.engine.model.variant import VOID
from referee.engine.model.wordings import filled
from referee.engine.model.zones import DISCARD

CONSEQUENCES = {
    "move-taken-back": (),
    "move-stands": (),
    "table-put-back": (),
    "card-moves": ("source", "target"),
    "cards-move": ("count", "source", "target"),
    "hand-exposed": ("player",),
    "scores": ("player", "points"),
    "scores-in-secret": ("player",),
    "total-changes": ("player", "points"),
    "leaves-the-deal": ("player",),
    "forfeits": ("player",),
    "turn-ends": ("player",),
    "deal-ends": (),
    "deal-is-void": (),
}
"""What the engine can say of a remedy, and the values that a variant's wording of each may quote."""

_STANDINGS = {"left the deal": "leaves-the-deal", "forfeited": "forfeits"}

Clause = tuple[str, dict[str, object]]


def consequences(
    play: Play,
    before: State,
    events: Sequence[Event],
    stands: bool,
    was_closing: bool = False,
    in_secret: Sequence[int] = (),
) -> str:
    """`play` has just run the effects, which began at `before`, gave `events` and scored those seats `in_secret`."""
    clauses: list[Clause] = [("move-stands" if stands else "move-taken-back", {})]
    clauses += [*_of_cards(play, before, events), *_of_scores(play, before, in_secret)]
    left = [each for each in events if isinstance(each, StandingChanged) and each.standing in _STANDINGS]
    clauses += ((_STANDINGS[each.standing], {"player": each.player}) for each in left)
    if play.ending and not was_closing:
        clauses.append(("deal-is-void" if play.ending[0] == VOID else "deal-ends", {}))
    elif play.handover and not was_closing and not left:
        clauses.append(("turn-ends", {"player": play.name(play.state.turn.seat)}))
    wordings = play.variant.consequences
    text = play.variant.words.joined(
        (filled(wordings[code][0], {k: str(v) for k, v in values.items()}) for code, values in clauses), "and"
    )
    return f"{text[:1].upper()}{text[1:]}."


def _of_cards(play: Play, before: State, events: Sequence[Event]) -> Iterator[Clause]:
    if play.state.table == before.turn.table_before and any(isinstance(event, TableChanged) for event in events):
        yield "table-put-back", {}
    moves = (event for event in events if isinstance(event, CardsMoved))
    for (source, target), group in groupby(moves, key=lambda event: (event.source, event.target)):
        count = sum(len(event.cards) for event in group)
        yield (
            "card-moves" if count == 1 else "cards-move",
            {"count": count, "source": _zone(play, source), "target": _zone(play, target)},
        )
    for seat in sorted(play.state.exposed - before.exposed):
        yield "hand-exposed", {"player": play.name(seat)}


def _of_scores(play: Play, before: State, in_secret: Sequence[int]) -> Iterator[Clause]:
    state = play.state
    for seat, player in enumerate(state.match.players):
        old, new = before.points[seat], state.points[seat]
        if seat in in_secret or (new != old and (old is None or new is None)):
            yield "scores-in-secret", {"player": player}
        elif new != old and old is not None and new is not None:
            yield "scores", {"player": player, "points": new - old}
        old, new = before.match.totals[seat], state.match.totals[seat]
        if old is not None and new is not None and new != old:
            yield "total-changes", {"player": player, "points": f"{new - old:+}"}


def _zone(play: Play, name: ZoneName) -> str:
    words = play.variant.words
    zone = words.say("discard-pile") if name.zone == DISCARD else words.called("zones", name.zone).replace("_", " ")
    return words.say("a-players-zone", zone=zone, player=name.owner) if name.owner else words.say("a-zone", zone=zone)
