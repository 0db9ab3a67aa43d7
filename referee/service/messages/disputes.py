"""Makes records from what a director can see at a table."""

from typing import Any

from referee.engine.variant import Variant
from referee.hosting.errors import RequestError
from referee.v1 import record_service_pb2 as pb
from referee.verdicts.disputes import dispute_record, scoring_record


def read_dispute(variant: Variant, request: pb.JudgeDisputeRequest) -> dict[str, Any]:
    return dispute_record(
        variant,
        request.hand,
        request.move,
        table=request.table,
        own_melds=request.melds,
        opened=request.opened,
        opponents=list(request.opponents),
        shown=request.shown if request.HasField("shown") else None,
        total=request.total if request.HasField("total") else None,
        variables=dict(request.variables),
        drawn=request.drawn or None,
        discard=request.discard if request.HasField("discard") else None,
        stock=request.stock if request.HasField("stock") else None,
        **_deal(request.setting),
    )


def read_finished_deal(variant: Variant, request: pb.ScoreDealRequest) -> dict[str, Any]:
    hands = request.hands
    if len({hand.player for hand in hands}) < len(hands):
        raise RequestError("Each hand needs a player of its own.")
    return scoring_record(
        variant,
        {hand.player: hand.cards for hand in hands},
        melds={hand.player: hand.melds for hand in hands if hand.melds},
        unopened=[hand.player for hand in hands if hand.unopened],
        ending=request.ending or None,
        finisher=request.finisher or None,
        shown={hand.player: hand.shown for hand in hands if hand.HasField("shown")},
        aside={hand.player: hand.aside for hand in hands if hand.aside},
        totals={hand.player: hand.total for hand in hands if hand.HasField("total")},
        **_deal(request.setting),
    )


def _deal(setting: pb.TableSetting) -> dict[str, Any]:
    return {"number": setting.deal or None, "indicator": setting.indicator or None, "upcard": setting.upcard or None}
