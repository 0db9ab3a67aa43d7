"""DirectorService."""

from referee.hosting.access import DIRECTOR, SPECTATOR, Role, TokenHolder
from referee.hosting.games.host import Host
from referee.service.messages.rulings import read_ruling, write_seen
from referee.v1 import director_service_pb2 as pb


class Director:
    def __init__(self, host: Host) -> None:
        self._host = host

    async def replace_token(self, request: pb.ReplaceTokenRequest, token: str) -> pb.ReplaceTokenResponse:
        holder = (
            DIRECTOR
            if request.director
            else SPECTATOR
            if request.spectator
            else TokenHolder(Role.SEAT, request.seat - 1)
        )
        replacement = await self._host.replace_token(request.game_id, token, request.request_id, holder)
        return pb.ReplaceTokenResponse(token=replacement)

    async def rule(self, request: pb.RuleRequest, token: str) -> pb.RuleResponse:
        table, answer = await self._host.rule(request.game_id, token, request.request_id, read_ruling(request.ruling))
        seen = write_seen(table.variant.pack, answer["seen"])
        return pb.RuleResponse(number=answer["number"], sequence=answer["sequence"], seen=seen)
