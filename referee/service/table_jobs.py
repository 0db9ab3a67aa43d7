"""The work on what can be seen at a real table. It is done in a worker process, and gives a serialized response."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from typing import Any

from referee.documents.text import tidy_value
from referee.engine.deals.pack_size import pack_counts
from referee.engine.judging.judge import within_budget
from referee.engine.model.scope import Effort, Scope
from referee.engine.model.variant import Variant
from referee.engine.notation import read_groups, within_limit
from referee.engine.views import view
from referee.errors import RecordError, RefereeError
from referee.game.places import MissingKeyError
from referee.game.replay import Replay
from referee.language.catalogue import Catalogue
from referee.melds.prospects import prospect
from referee.service.messages.moves import write_named
from referee.service.messages.solutions import write_solution
from referee.service.messages.verdicts import write_outlook, write_verdict
from referee.service.messages.views import write_position
from referee.tournament.score_traits import slips_in
from referee.v1 import record_service_pb2 as pb
from referee.v1.analysis_service_pb2 import SolveResponse
from referee.verdicts.adjudication import judge_typed, read_typed
from referee.verdicts.score_pads import CountedDeal, keep_score
from referee.verdicts.solutions import solve_record
from referee.verdicts.typed_positions import TypedPosition


def judge_table(record: Mapping[str, Any]) -> bytes:
    with _in_the_apis_words():
        return write_verdict(judge_typed(record, Catalogue())).SerializeToString()


def solve_table(record: Mapping[str, Any]) -> bytes:
    with _in_the_apis_words():
        read = read_typed(record, Catalogue())
        return SolveResponse(solutions=[write_solution(read.variant, solve_record(read))]).SerializeToString()


def score_match(variant: Variant, players: Sequence[str], deals: Sequence[CountedDeal | TypedPosition]) -> bytes:
    pad, last = keep_score(variant, players, deals), deals[-1] if deals else None
    return pb.ScoreMatchResponse(
        doubts=slips_in(variant, players, last.points, last.winner) if isinstance(last, CountedDeal) else (),
        position=write_position(variant, view(variant, pad.state if pad.state.deal.number else pad.coming, None)),
        last=write_verdict(pad.last) if pad.last else None,
        dealer=players[pad.coming.deal.dealer],
        dealt_in=[players[seat] for seat in pad.coming.dealt_in],
    ).SerializeToString()


def read_table_groups(variant: Variant, record: Mapping[str, Any], notation: str) -> bytes:
    groups, response = read_groups(variant, tidy_value(within_limit(notation))), pb.ReadGroupsResponse()
    for group in groups:
        response.groups.add(cards=write_named(variant.pack, group.cards), kind=group.kind)
    # Without the indicator, say, the cards can still be read.
    with suppress(RefereeError), within_budget(variant):
        scope = Scope(variant, next(Replay(read_typed(record, Catalogue())).frames()).state, 0, Effort())
        pack = pack_counts(scope)
        found = [prospect(scope.meanings, group.cards, pack, scope.effort, group.kind) for group in groups]
        response.outlooks.extend(write_outlook(variant, each) for each in found)
    return response.SerializeToString()


@contextmanager
def _in_the_apis_words() -> Iterator[None]:
    """The record was made from the request's fields, so a place in it would mean nothing to the sender."""
    try:
        yield
    except MissingKeyError as error:
        raise RecordError(f"{error.message} Give it in setting.{error.key}.") from None
    except RecordError as error:
        raise RecordError(error.message) from None
