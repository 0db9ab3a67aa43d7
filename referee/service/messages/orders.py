"""A tournament's format and its director's orders, in both directions, since the command line is a client too."""

from msgspec import to_builtins

from referee.documents.text import decode
from referee.hosting.errors import RequestError
from referee.hosting.tournaments.changes import NewToken
from referee.tournament.orders import Adjust, Enter, Forfeit, Order, Pair, Report, Unpair, Withdraw
from referee.tournament.plan import Format, Stage
from referee.v1 import tournament_service_pb2 as pb
from referee.v1.tournaments_pb2 import TournamentFormat


def read_format(sent: TournamentFormat) -> Format:
    stages = tuple(
        Stage(each.kind, each.rounds, each.table, each.games, each.cut, each.carry, each.advance)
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
            sent = request.result
            scores = (dict(sent.points), dict(sent.racks), tuple(sent.unopened), sent.record, tuple(sent.winners))
            return Report(*scores, sent.round, sent.game, sent.correction, sent.confirmed)
        case "forfeit":
            return Forfeit(request.forfeit.entrant, request.forfeit.round, request.forfeit.game)
        case "adjust":
            return Adjust(request.adjust.entrant, request.adjust.points)
        case "replace_token":
            return NewToken(request.replace_token)
    raise RequestError("The request holds no order.")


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
            fields = {name.removeprefix("is_"): value for name, value in to_builtins(order).items()}
            return pb.ChangeTournamentRequest(result=pb.ResultOrder(**fields))
        case Forfeit(name, round_, game):
            return pb.ChangeTournamentRequest(forfeit=pb.ForfeitOrder(entrant=name, round=round_, game=game))
        case Adjust(name, points):
            return pb.ChangeTournamentRequest(adjust=pb.AdjustOrder(entrant=name, points=points))
