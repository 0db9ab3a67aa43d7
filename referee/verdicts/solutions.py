"""Solves the position at the end of a record."""

from collections.abc import Iterator
from typing import Any

from referee.documents.nodes import Node
from referee.engine.solver.solving import Finding, Solution, solve
from referee.errors import RecordError, RefereeError
from referee.game.replay import Replay
from referee.records.reading import Record, RecordedMove, Resolver, read_record, record_id, records_in
from referee.verdicts.adjudication import unreadable
from referee.verdicts.verdict import Unreadable


def solve_record(record: Record) -> Solution:
    game = Replay(record)
    for frame in game.frames():
        if frame.refusal and isinstance(frame.entry, RecordedMove):
            raise RecordError(f'"{frame.entry.move}" is illegal: {frame.refusal.message}', record.node.place)
    try:
        return solve(record.variant, game.state)
    except RecordError as error:
        raise RecordError(error.message, record.node.place) from None


def solve_text(text: str, file: str, resolver: Resolver) -> Iterator[tuple[Node, Record, Solution] | Unreadable]:
    for item in records_in(text, file):
        try:
            if isinstance(item, RefereeError):
                raise item
            record = read_record(item, resolver)
            yield item, record, solve_record(record)
        except RefereeError as error:
            yield unreadable(None if isinstance(item, RefereeError) else record_id(item), error)


def to_json(solution: Solution) -> dict[str, Any]:
    answers = {"opening": solution.opening, "going_out": solution.going_out}
    return {
        "player": solution.player,
        "deadwood": solution.deadwood,
        "melds": list(solution.melds),
        "layoffs": [{"cards": " ".join(off.cards), "meld": off.meld} for off in solution.layoffs],
        "leftover": " ".join(solution.leftover),
        **{name: answer and _answer(answer) for name, answer in answers.items()},
        **({} if solution.most is None else {"most": solution.most, "move": solution.move and str(solution.move)}),
        "exact": solution.exact,
    }


def _answer(answer: Finding) -> dict[str, Any]:
    return {"possible": answer.possible, "move": answer.move and str(answer.move)}
