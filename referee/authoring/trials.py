"""Plays seeded deals, to find a player with no move or a rule that breaks down."""

import random
from collections.abc import Iterator, Sequence
from textwrap import indent

from referee.authoring.tables import Sitting, Table
from referee.bots.simple import choose
from referee.engine.listing import legal_moves
from referee.engine.variant import HAND, Variant
from referee.engine.views import view
from referee.errors import Problem, RefereeError, listing
from referee.records.writing import as_yaml

MOST_MOVES = 200
"""A deal that is still going after this many moves is left there."""

_WHIMS = 0.2
"""How often a player makes any legal move in place of a sensible one."""


def first_breakdown(variant: Variant, sittings: Sequence[Sitting], deals: int) -> Problem | None:
    """Its message ends with the record that gets there."""
    for seed, sitting in enumerate(_spread(sittings, deals), 1):
        table = Table(variant, sitting, str(seed))
        try:
            problem = _play(table, random.Random(seed))
        except RefereeError as error:
            problem = Problem(f"The rules break down in {sitting}. {error.message}", error.place or variant.place)
        if problem:
            record = indent(as_yaml(table.record()).rstrip(), "    ")
            return problem._replace(message=f"{problem.message}\nThis record gets there:\n{record}")
    return None


def _spread(sittings: Sequence[Sitting], deals: int) -> Iterator[Sitting]:
    """Each player count in turn, each time with the deal of the match that has been tried least."""
    counts = sorted({sitting.players for sitting in sittings})
    tried: list[Sitting] = []
    for index in range(deals if counts else 0):
        open_to = [sitting for sitting in sittings if sitting.players == counts[index % len(counts)]]
        numbers = [sitting.number for sitting in tried]
        tried.append(min(open_to, key=lambda sitting: (numbers.count(sitting.number), tried.count(sitting))))
        yield tried[-1]


def _play(table: Table, chance: random.Random) -> Problem | None:
    variant = table.variant
    table.deal()
    while (seat := table.actor) is not None and len(table.moves) < MOST_MOVES:
        moves = legal_moves(variant, table.state, seat).moves
        if not moves:
            return _stuck(table, seat)
        if chance.random() < _WHIMS:
            table.play(seat, chance.choice(moves))
        else:
            table.play(seat, choose(variant.pack, view(variant, table.state, seat), moves, chance))
    return None


def _stuck(table: Table, seat: int) -> Problem:
    variant, state = table.variant, table.state
    stage = variant.stages[state.turn.stage]
    hand = variant.pack.spell(variant.pack.sort(state.cards(variant.pile(HAND, seat)))) or "nothing"
    message = (
        f"{state.match.players[seat]} has no legal move in {table.sitting}, holding {hand}: "
        f'the stage "{stage.name}" allows {listing(stage.steps) or "no step"}, '
        "but the rules leave no way to end the turn."
    )
    own = [
        rule
        for rules in variant.rules.values()
        for rule in rules
        if rule.place.file == variant.place.file and rule.penalty is None
    ]
    if not own:
        return Problem(message, stage.place)
    suspects = listing(dict.fromkeys(f'"{rule.name}"' for rule in own), "and")
    return Problem(f"{message} Look first at this file's own {suspects}.", own[0].place)
