"""Gives the verdict on a record that has been read."""

from msgspec.structs import replace

from referee.engine.queries import query
from referee.engine.solver.alternatives import alternative
from referee.engine.state import State
from referee.game.replay import Replay
from referee.records.reading import Record, RecordedMove
from referee.verdicts.verdict import NO_MOVE, Cited, CitedIrregularity, Verdict, verdict_of


def judge_record(record: Record, record_id: str | int | None = None) -> tuple[Verdict, State]:
    """Stops at the first move that is refused."""
    game = Replay(record)
    irregularities: list[CitedIrregularity] = []
    other, last, refused = None, NO_MOVE, None
    for frame in game.frames():
        if not isinstance(entry := frame.entry, RecordedMove):
            continue
        before = frame.before
        cited = Cited(frame.deal, frame.move, record.players[entry.seat], str(entry.move), before.deal.number)
        if not before.choice:
            last = cited
            if frame.refusal or frame.irregularities or frame.state.choice:
                other = alternative(game.variant, before, entry.seat, entry.move)
        irregularities += [CitedIrregularity(last, each) for each in frame.irregularities]
        if frame.refusal:
            refused = cited, frame.refusal
            break
    verdict = verdict_of(record_id, record.variant, game.state, refused, irregularities, other, last)
    return _with_differences(verdict, game), game.state


def _with_differences(verdict: Verdict, game: Replay) -> Verdict:
    code = "ruled-differently" if game.is_log or game.variant.is_first_edition else "record-changed"
    queries = tuple(
        query(verdict.variant, code, deal=each.deal, recorded=each.recorded, judged=each.judged)
        for each in game.differences
    )
    view = verdict.position
    if game.is_log and game.record.deals[-1].ruled and view.results and game.differences:
        # A state cannot be given a recorded table, which has no meanings for this referee to score.
        view = replace(view, table=view.results[-1].table)
    return replace(verdict, position=view, queries=queries)
