"""A tournament's format and its director's orders, in both directions, since the command line is a client too."""

from msgspec import to_builtins

from referee.documents.text import decode
from referee.hosting.errors import RequestError
from referee.hosting.tournaments.changes import NewToken
from referee.service.messages.disputes import read_finished_deal, write_finished_deal
from referee.tournament.orders import Adjust, Enter, Forfeit, Order, Pair, Report, Unpair, Withdraw
from referee.tournament.plan import Format, TournamentStage
from referee.v1 import tournament_service_pb2 as pb
from referee.v1.tournaments_pb2 import TournamentFormat
from referee.verdicts.typed_positions import TypedPosition


def read_format(sent: TournamentFormat) -> Format:
    stages = tuple(
        TournamentStage(each.kind, each.rounds, each.table, each.games, each.cut, each.carry, each.advance)
        for each in sent.stages
    )
    return Format(sent.title, stages, tuple(sent.tie_breaks), sent.pairs, sent.same_deals, sent.bye_points)


def write_format(chosen: Format) -> TournamentFormat:
    return TournamentFormat(**to_builtins(chosen))


def read_order(request: pb.ChangeTournamentRequest) -> Order | NewToken:
    match request.WhichOneof("order"):
        case "enter":
            return Enter(tuple(request.enter.names), decode(request.enter.csv))
        case "withdraw":
            return Withdraw(request.withdraw)
        case "pair" if request.pair:
            return Pair()
        case "unpair" if request.unpair:
            return Unpair()
        case "result":
            return _read_result(request.result)
        case "forfeit":
            return Forfeit(request.forfeit.entrant, request.forfeit.round, request.forfeit.game)
        case "adjust":
            return Adjust(request.adjust.entrant, request.adjust.points)
        case "replace_token":
            return NewToken(request.replace_token)
    raise RequestError("The request holds no order.")


def _read_result(sent: pb.ResultOrder) -> Report:
    deal = TypedPosition(hands=dict(sent.racks), unopened=tuple(sent.unopened))
    if sent.HasField("deal"):
        if sent.racks or sent.unopened:
            raise RequestError('Give the racks in "racks" or in "deal", not in both.')
        deal = read_finished_deal(sent.deal)
    scores = dict(sent.points), deal, sent.record, tuple(sent.winners)
    return Report(*scores, sent.round, sent.game, sent.correction, sent.confirmed)


def write_order(order: Order) -> pb.ChangeTournamentRequest:
    match order:
        case Enter(names, csv):
            return pb.ChangeTournamentRequest(enter=pb.EnterOrder(names=names, csv=csv.encode()))
        case Withdraw(name):
            return pb.ChangeTournamentRequest(withdraw=name)
        case Pair():
            return pb.ChangeTournamentRequest(pair=True)
        case Unpair():
            return pb.ChangeTournamentRequest(unpair=True)
        case Report():
            result = pb.ResultOrder(
                points=order.points,
                deal=write_finished_deal(order.deal) if order.deal.hands else None,
                unopened=() if order.deal.hands else order.deal.unopened,
                record=order.record,
                winners=order.winners,
                round=order.round,
                game=order.game,
                correction=order.is_correction,
                confirmed=order.is_confirmed,
            )
            return pb.ChangeTournamentRequest(result=result)
        case Forfeit(name, round_, game):
            return pb.ChangeTournamentRequest(forfeit=pb.ForfeitOrder(entrant=name, round=round_, game=game))
        case Adjust(name, points):
            return pb.ChangeTournamentRequest(adjust=pb.AdjustOrder(entrant=name, points=points))
