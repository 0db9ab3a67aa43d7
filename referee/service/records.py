"""RecordService."""

from functools import partial

from referee.hosting.host import Host
from referee.service import jobs
from referee.service.resolving import run_on_records
from referee.service.workers import Workers
from referee.v1 import record_service_pb2 as pb


class Records:
    def __init__(self, host: Host, workers: Workers) -> None:
        self._shelf, self._workers = host.shelf, workers

    async def adjudicate(self, request: pb.AdjudicateRequest, token: str) -> pb.AdjudicateResponse:
        response = await run_on_records(self._shelf, self._workers, partial(jobs.adjudicate, request.records))
        return pb.AdjudicateResponse.FromString(response)
