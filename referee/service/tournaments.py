"""TournamentService."""

from referee.hosting.access import require_token
from referee.hosting.games.host import Host
from referee.hosting.tournaments.host import Games
from referee.hosting.tournaments.hosted_tournament import Booking, HostedTournament
from referee.hosting.variant_registry import VariantChoice
from referee.service.messages.orders import read_format, read_order
from referee.service.messages.tournaments import write_tournament
from referee.service.messages.variants import read_clocks
from referee.tournament.log import write_log
from referee.v1 import tournament_service_pb2 as pb


class Tournaments:
    def __init__(self, host: Host) -> None:
        self._host, self._tournament_host = host, host.tournaments

    async def create_tournament(self, request: pb.CreateTournamentRequest, token: str) -> pb.CreateTournamentResponse:
        booking = Booking(
            read_format(request.format),
            VariantChoice(request.variant, request.variant_version, request.variant_text, dict(request.options)),
            variant_clocks=request.variant_clocks,
            clocks=read_clocks(request.clocks),
            seed=request.seed,
        )
        tournament_id, director_token = await self._host.create_tournament(token, request.request_id, booking)
        return pb.CreateTournamentResponse(tournament_id=tournament_id, director_token=director_token)

    async def get_tournament(self, request: pb.GetTournamentRequest, token: str) -> pb.GetTournamentResponse:
        def show(hosted: HostedTournament, is_director: bool, games: Games) -> pb.GetTournamentResponse:
            response = write_tournament(hosted, request.round, is_director, games)
            if request.with_log:
                require_token(token)
                hosted.require_director(token)
                response.log = write_log(hosted.tournament.log)
            return response

        return await self._tournament_host.look(request.tournament_id, token, show)

    async def change_tournament(self, request: pb.ChangeTournamentRequest, token: str) -> pb.ChangeTournamentResponse:
        order = read_order(request)
        change = await self._tournament_host.change(
            request.tournament_id, token, request.request_id, order, request.why
        )
        return pb.ChangeTournamentResponse(entries=change.entry, summary=change.summary, tokens=change.tokens)

    async def take_seat(self, request: pb.TakeSeatRequest, token: str) -> pb.TakeSeatResponse:
        seat = await self._tournament_host.take_seat(request.tournament_id, token)
        return pb.TakeSeatResponse(
            player=seat.player,
            game_id=seat.game_id,
            token=seat.token,
            round=seat.round,
            table=seat.fixture.table,
            game=seat.fixture.game,
            over=seat.is_over,
        )
