"""RecordService."""

from collections.abc import Mapping
from functools import partial
from typing import Any

from referee.engine.model.variant import Variant
from referee.hosting.games.host import Host
from referee.hosting.variant_registry import VariantChoice
from referee.service import jobs
from referee.service.messages.disputes import read_dispute, read_finished_deal
from referee.service.resolving import run_on_records
from referee.service.workers import Workers
from referee.v1 import record_service_pb2 as pb
from referee.verdicts.typed_positions import dispute_record, finished_record


class Records:
    def __init__(self, host: Host, workers: Workers) -> None:
        self._registry, self._workers = host.registry, workers

    async def adjudicate(self, request: pb.AdjudicateRequest, token: str) -> pb.AdjudicateResponse:
        response = await run_on_records(self._registry, self._workers, partial(jobs.adjudicate, request.records))
        return pb.AdjudicateResponse.FromString(response)

    async def judge_dispute(self, request: pb.JudgeDisputeRequest, token: str) -> pb.JudgeDisputeResponse:
        variant = await self._variant(request.setting)
        record = dispute_record(variant, read_dispute(variant, request), request.move)
        return pb.JudgeDisputeResponse(verdict=await self._verdict(record))

    async def score_deal(self, request: pb.ScoreDealRequest, token: str) -> pb.ScoreDealResponse:
        record = finished_record(await self._variant(request.setting), read_finished_deal(request))
        return pb.ScoreDealResponse(verdict=await self._verdict(record))

    async def _variant(self, setting: pb.TableSetting) -> Variant:
        choice = VariantChoice(setting.variant, 0, setting.variant_text, dict(setting.options))
        return (await self._registry.resolve(choice)).variant

    async def _verdict(self, record: Mapping[str, Any]) -> pb.Verdict:
        return pb.Verdict.FromString(await self._workers.run(jobs.judge_table, record))
