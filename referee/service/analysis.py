"""AnalysisService."""

from functools import partial

from referee.hosting.games.host import Host
from referee.service import analysis_jobs
from referee.service.resolving import run_on_records
from referee.service.workers import Workers
from referee.v1 import analysis_service_pb2 as pb


class Analysis:
    def __init__(self, host: Host, workers: Workers) -> None:
        self._registry, self._workers = host.registry, workers

    async def solve(self, request: pb.SolveRequest, token: str) -> pb.SolveResponse:
        job = partial(analysis_jobs.solve, request.records)
        return pb.SolveResponse.FromString(await run_on_records(self._registry, self._workers, job))

    async def replay(self, request: pb.ReplayRequest, token: str) -> pb.ReplayResponse:
        job = partial(analysis_jobs.replay, request.record, request.skip)
        return pb.ReplayResponse.FromString(await run_on_records(self._registry, self._workers, job))
