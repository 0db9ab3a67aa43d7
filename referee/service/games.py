"""GameService."""

from collections.abc import AsyncGenerator, AsyncIterator
from contextlib import aclosing

from referee.engine.listing.move_lists import MoveList
from referee.engine.model.variant import Variant
from referee.errors import listing, quoted
from referee.game.live import prospects_of
from referee.hosting.access import DIRECTOR, SPECTATOR, Role, TokenHolder
from referee.hosting.errors import LimitError, RequestError, RoleError
from referee.hosting.games.decisions import Submission
from referee.hosting.games.entries import players_in
from referee.hosting.games.host import Host
from referee.hosting.games.hosted_game import HostedGame, Phase
from referee.hosting.games.opening import GameOrder
from referee.hosting.variant_registry import Edition, VariantChoice
from referee.records.writing import as_yaml
from referee.service.event_streams import EventWriter
from referee.service.gathering import Gatherer
from referee.service.messages.moves import read_move, write_move
from referee.service.messages.variants import read_clocks, write_variant
from referee.service.messages.verdicts import write_outlook, write_result
from referee.service.messages.views import write_view
from referee.service.playing import Conversation
from referee.service.variant_jobs import sheet_of
from referee.service.workers import Workers
from referee.v1 import game_service_pb2 as pb

GAMES_AT_A_TIME = 500
MOST_GROUPS = 20


class Games:
    def __init__(self, host: Host, workers: Workers, gatherer: Gatherer) -> None:
        self._host, self._workers, self._gatherer = host, workers, gatherer

    async def create_game(self, request: pb.CreateGameRequest, token: str) -> pb.CreateGameResponse:
        order = GameOrder(
            VariantChoice(request.variant, request.variant_version, request.variant_text, dict(request.options)),
            players=list(request.players),
            bots=list(request.bots),
            invite=request.invite,
            variant_clocks=request.variant_clocks,
            clocks=read_clocks(request.clocks),
            seed=request.seed,
            deals=list(request.deals),
        )
        game = await self._host.create(token, request.request_id, order)
        seats = [
            pb.Seat(
                seat=seat + 1,
                player=player,
                token=game.tokens.get(TokenHolder(Role.SEAT, seat), ""),
                invitation=game.tokens.get(TokenHolder(Role.INVITATION, seat), ""),
            )
            for seat, player in enumerate(game.players)
        ]
        return pb.CreateGameResponse(
            game_id=game.id,
            seats=seats,
            director_token=game.tokens[DIRECTOR],
            spectator_token=game.tokens[SPECTATOR],
            commitment=game.commitment,
        )

    async def list_games(self, request: pb.ListGamesRequest, token: str) -> pb.ListGamesResponse:
        if request.phase not in ("", *Phase):
            raise RequestError(f"A phase is {listing(Phase)}, not {quoted(request.phase)}.")
        response = pb.ListGamesResponse()
        for game in await self._host.list_games(token, request.phase or None, request.after, GAMES_AT_A_TIME):
            figures = {name: getattr(game, name) for name in ("variant", "phase", "sequence", "created", "changed")}
            players = players_in(game.first_entry)
            response.games.add(game_id=game.id, players=players, stalled=game.is_set_aside, **figures)
        return response

    async def join_game(self, request: pb.JoinGameRequest, token: str) -> pb.JoinGameResponse:
        seat, player, seat_token = await self._host.join(request.game_id, token, request.request_id, request.seed)
        return pb.JoinGameResponse(seat=pb.Seat(seat=seat + 1, player=player, token=seat_token))

    async def get_variant(self, request: pb.GetVariantRequest, token: str) -> pb.GetVariantResponse:
        def describe(hosted: HostedGame, _: TokenHolder) -> tuple[Variant, pb.GetVariantResponse]:
            edition = Edition(hosted.variant, hosted.opened.version)
            return hosted.variant, pb.GetVariantResponse(variant=write_variant(edition))

        variant, response = await self._host.look(request.game_id, token, describe, list(Role))
        if request.with_sheet:
            response.sheet.ParseFromString(await self._workers.run(sheet_of, variant.sources, dict(variant.chosen)))
        return response

    async def get_view(self, request: pb.GetViewRequest, token: str) -> pb.GetViewResponse:
        def show(hosted: HostedGame, holder: TokenHolder) -> pb.GetViewResponse:
            if holder.role is Role.INVITATION:
                holder = SPECTATOR  # So that a player can read the commitment before choosing a seed.
            return pb.GetViewResponse(view=write_view(hosted, holder, self._host.clock.stamp()))

        return await self._host.look(request.game_id, token, show, list(Role))

    async def list_moves(self, request: pb.ListMovesRequest, token: str) -> pb.ListMovesResponse:
        def offer(hosted: HostedGame, holder: TokenHolder) -> pb.ListMovesResponse:
            listed = hosted.game.moves(hosted.player(holder)) if hosted.game else MoveList((), cut=False)
            moves = [write_move(hosted.variant.pack, move) for move in listed.moves]
            return pb.ListMovesResponse(moves=moves, cut=listed.cut, sequence=hosted.sequence)

        return await self._host.look(request.game_id, token, offer, [Role.SEAT], is_brief=True)

    async def check_move(self, request: pb.CheckMoveRequest, token: str) -> pb.CheckMoveResponse:
        def judge(hosted: HostedGame, holder: TokenHolder) -> pb.CheckMoveResponse:
            result = hosted.started_game().check(hosted.player(holder), _notation(request))
            return write_result(pb.CheckMoveResponse, hosted.variant, result, hosted.sequence)

        return await self._host.look(request.game_id, token, judge, [Role.SEAT], is_brief=True)

    async def check_groups(self, request: pb.CheckGroupsRequest, token: str) -> pb.CheckGroupsResponse:
        if request.notation.count("|") >= MOST_GROUPS:
            raise LimitError(f"The limit is {MOST_GROUPS} groups.")

        def judge(hosted: HostedGame, holder: TokenHolder) -> pb.CheckGroupsResponse:
            variant, player = hosted.variant, None if holder.seat is None else hosted.player(holder)
            if player is None and variant.cards.for_player:
                raise RoleError("In this game what makes a meld depends on the player, so only a seat can ask.")
            found = prospects_of(hosted.started_game(), player, request.notation)
            return pb.CheckGroupsResponse(groups=[write_outlook(variant, each) for each in found])

        return await self._host.look(request.game_id, token, judge, is_brief=True)

    async def submit_move(self, request: pb.SubmitMoveRequest, token: str) -> pb.SubmitMoveResponse:
        submission = Submission(
            _notation(request),
            request.sequence if request.HasField("sequence") else None,
            request.window if request.HasField("window") else None,
        )
        hosted, result, sequence = await self._host.submit(request.game_id, token, request.request_id, submission)
        self._gatherer.note_move(request.game_id)
        return write_result(pb.SubmitMoveResponse, hosted.variant, result, sequence)

    async def watch_events(self, request: pb.WatchEventsRequest, token: str) -> AsyncGenerator[pb.WatchEventsResponse]:
        writer = EventWriter(self._host, request, token)
        async with aclosing(self._host.follow(request.game_id, token, request.after)) as updates:
            async for update in updates:
                if update.events:
                    yield await writer.write(update)

    def play(self, requests: AsyncIterator[pb.PlayRequest], token: str) -> AsyncGenerator[pb.PlayResponse]:
        return Conversation(self._host, token, self.submit_move).replies(requests)

    async def get_record(self, request: pb.GetRecordRequest, token: str) -> pb.GetRecordResponse:
        def export(hosted: HostedGame, holder: TokenHolder) -> pb.GetRecordResponse:
            if holder.role is not Role.DIRECTOR and not hosted.is_revealed:
                end = "round" if hosted.opened.sealed else "match"
                raise RoleError(
                    f"The record shows every hand, so only the director may have it before the {end} is over."
                )
            return pb.GetRecordResponse(record=as_yaml(hosted.started_game().record()))

        return await self._host.look(request.game_id, token, export)


def _notation(request: pb.CheckMoveRequest | pb.SubmitMoveRequest) -> str:
    return str(read_move(request.move)) if request.move.steps else request.notation or request.move.notation
