"""The solver's answers."""

from referee.cards.pack import Pack
from referee.engine.model.variant import Variant
from referee.engine.notation import read_groups
from referee.engine.solver.solving import Finding, Solution
from referee.service.messages.moves import write_cards, write_move, write_named
from referee.v1 import analysis_service_pb2 as pb
from referee.v1.moves_pb2 import Meld
from referee.v1.results_pb2 import LaidOff


def write_solution(variant: Variant, solution: Solution) -> pb.Solution:
    pack = variant.pack
    groups = [group for meld in solution.melds for group in read_groups(variant, meld)]
    return pb.Solution(
        player=solution.player,
        deadwood=solution.deadwood,
        melds=[Meld(cards=write_named(pack, group.cards), kind=group.kind) for group in groups],
        layoffs=[
            LaidOff(player=off.player, cards=write_cards(pack, off.cards), meld=off.meld) for off in solution.layoffs
        ],
        leftover=write_cards(pack, solution.leftover),
        opening=_possibility(pack, solution.opening) if solution.opening else None,
        going_out=_possibility(pack, solution.going_out),
        most=solution.most,
        move=write_move(pack, solution.move) if solution.move else None,
        exact=solution.exact,
    )


def _possibility(pack: Pack, answer: Finding) -> pb.Possibility:
    return pb.Possibility(possible=answer.possible, move=write_move(pack, answer.move) if answer.move else None)
