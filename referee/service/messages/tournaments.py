"""Standings and rounds, as the director or the public may see them."""

from referee.hosting.tournaments.fixtures import fixtures_at
from referee.hosting.tournaments.host import Games
from referee.hosting.tournaments.hosted_tournament import HostedTournament
from referee.service.messages.orders import write_format
from referee.tournament.pairing.next_round import is_over
from referee.tournament.rounds import Round, Table
from referee.tournament.standings import Standing
from referee.v1 import tournaments_pb2 as pb
from referee.v1.tournament_service_pb2 import GetTournamentResponse


def write_tournament(hosted: HostedTournament, number: int, is_director: bool, games: Games) -> GetTournamentResponse:
    tournament, ranked = hosted.whole if is_director else hosted.public
    round_ = tournament.round(number) if number or tournament.rounds else None
    is_sealed = hosted.is_sealed and not is_director and number in (0, len(tournament.rounds))
    return GetTournamentResponse(
        variant=tournament.plan.variant,
        format=write_format(tournament.plan.format),
        lowest_wins=tournament.plan.lowest_wins,
        rounds=len(tournament.rounds),
        round=_round(hosted, round_, {} if is_sealed else games) if round_ else None,
        standings=[_standing(row, row.name in tournament.withdrawn) for row in ranked],
        over=is_over(tournament, ranked),
    )


def _standing(row: Standing, is_withdrawn: bool) -> pb.Standing:
    figures = [
        pb.TieBreak(name=name, figure=None if each is None else float(each)) for name, each in row.figures.items()
    ]
    return pb.Standing(rank=row.rank, entrant=row.name, tie_breaks=figures, reached=row.round, withdrawn=is_withdrawn)


def _round(hosted: HostedTournament, round_: Round, games: Games) -> pb.TournamentRound:
    return pb.TournamentRound(
        number=round_.number,
        stage=round_.stage + 1,
        tables=[_table(hosted, round_, table, games) for table in round_.tables],
        byes=round_.byes,
        finished=round_.is_finished,
    )


def _table(hosted: HostedTournament, round_: Round, table: Table, games: Games) -> pb.TournamentTable:
    message = pb.TournamentTable(number=table.number, entrants=table.seats)
    for fixture, game in zip(fixtures_at(round_, table), table.games, strict=True):
        forfeited = [name for name in table.seats if name not in game.present]
        sent = message.games.add(decided=game.is_decided, points=game.points, winners=game.winners, forfeited=forfeited)
        if (game_id := fixture.game_id(hosted)) in games:
            sent.game_id, sent.spectator_token = game_id, fixture.spectator_token(hosted)
            sent.calling.extend(games[game_id])
    return message
