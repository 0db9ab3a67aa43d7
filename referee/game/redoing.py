"""Does again what a `MoveResult.log` says: a move, a time-out with its default moves, or a ruling."""

import json
from collections.abc import Mapping
from typing import Any

from referee.documents.nodes import Source
from referee.documents.parse import from_data
from referee.engine.directing import director
from referee.engine.directing.logged_moves import play_logged
from referee.engine.judging.judge import Outcome
from referee.engine.model.results import Refusal
from referee.engine.model.rulings import Ruling
from referee.engine.model.variant import Variant
from referee.engine.notation import read_move
from referee.game.log import LogEntry
from referee.records.deals import DealReader
from referee.records.ruling_entries import read_ruling


def redo(variant: Variant, log: LogEntry, seat: int | None, text: str) -> Outcome | Refusal:
    """The outcome of a logged move by `seat`, or with no seat of a logged ruling."""
    if seat is None:
        return carry_out(variant, log, json.loads(text))
    outcome = Outcome(log.state, ())
    for line in text.split("\n"):
        made = play_logged(variant, outcome.state, seat, read_move(variant, line), live=True)
        if isinstance(made, Refusal):
            return made
        outcome = Outcome(made.state, outcome.events + made.events)
    return outcome


def carry_out(variant: Variant, log: LogEntry, written: Mapping[str, Any]) -> Outcome:
    """Takes a ruling in its written form, so that the game holds just what its record will."""
    reader = DealReader(variant, log.state.match.players)
    ruling: Ruling = read_ruling(reader, from_data(written, Source("game", [])), is_logged=True).ruling
    return director.rule(variant, log.state, ruling, log.past(ruling.amount) if ruling.kind == "undo" else None)
