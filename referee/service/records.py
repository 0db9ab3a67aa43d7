"""RecordService."""

from referee.hosting.host import Host
from referee.service import jobs
from referee.service.workers import Workers
from referee.v1 import record_service_pb2 as pb


class Records:
    def __init__(self, host: Host, workers: Workers) -> None:
        self._shelf, self._workers = host.shelf, workers

    async def adjudicate(self, request: pb.AdjudicateRequest, token: str) -> pb.AdjudicateResponse:
        catalogue = self._shelf.catalogue
        response, names = await self._workers.run(jobs.adjudicate, catalogue, request.records, {})
        # Only reading the records shows which variants they name, and a worker cannot reach the store.
        registered = {name: found[0] for name in names if (found := await self._shelf.registered(name))}
        if registered:
            response, _ = await self._workers.run(jobs.adjudicate, catalogue, request.records, registered)
        return pb.AdjudicateResponse.FromString(response)
