"""Plays a record through the engine."""

import re
from collections.abc import Iterator
from contextlib import contextmanager

from referee.documents.nodes import Node, Pairs, Text
from referee.engine import timeouts
from referee.engine.dealing import start_deal
from referee.engine.events import Event, Penalised
from referee.engine.judge import Outcome, judge
from referee.engine.matches import new_match
from referee.engine.moves import Move, Step
from referee.engine.results import Refusal
from referee.engine.setups import DealError
from referee.engine.shuffling import shuffled_setup
from referee.engine.state import State
from referee.engine.variant import Variant
from referee.engine.windows import PASS
from referee.errors import Place, RecordError, SetupError
from referee.records.reading import Record, RecordedDeal, RecordedMove
from referee.records.verdicts import Cited, CitedIrregularity, Verdict, verdict_of


def judge_entry(variant: Variant, state: State, seat: int, move: Move, live: bool) -> Outcome | Refusal:
    """An entry of a log is a move or a time-out."""
    if move in timeouts.NOTATION.values():
        return timeouts.time_out(variant, state, seat, attempted=move == timeouts.NOTATION[True])
    return judge(variant, state, seat, move, live=live)


class Replay:
    """A record's game, taken forward a deal or a move at a time."""

    def __init__(self, record: Record) -> None:
        self.record = record
        self.variant = record.variant
        self.events: list[Event] = []
        """Those of the latest deal or move."""
        dealt_in = record.deals[0].setup.hands
        out = frozenset(seat for seat in range(len(record.players)) if dealt_in and seat not in dealt_in)
        with _placed(record.node, {"players": record.deals[0].fields.get("hands", record.node), **record.fields}):
            self.state: State = new_match(self.variant, record.players, record.seed, record.totals, out)

    def start(self, deal: RecordedDeal) -> None:
        with _placed(deal.node, dict(deal.fields)):
            self._let_claims_lapse()
            setup = deal.setup
            if not setup.hands:
                if self.record.seed is None:
                    raise DealError('The deal needs "hands", or the record a "seed" to deal them from.', "hands")
                setup = shuffled_setup(self.variant, self.state, setup)
            self._accept(start_deal(self.variant, self.state, setup))

    def play(self, recorded: RecordedMove, live: bool = False) -> Refusal | None:
        try:
            result = judge_entry(self.variant, self.state, recorded.seat, recorded.move, live)
        except RecordError as error:
            raise RecordError(error.message, recorded.place) from None
        if isinstance(result, Refusal):
            return result
        self._accept(result)
        return None

    def _accept(self, outcome: Outcome) -> None:
        self.state, self.events = outcome.state, list(outcome.events)

    def _let_claims_lapse(self) -> None:
        """Silence is a pass, and a deal may be waiting for nothing else before it ends."""
        for seat in self.state.to_act[1:] if self.state.deal.number and not self.state.ending else ():
            self.play(RecordedMove(seat, Move((Step(PASS),)), self.record.node.place))


def replay(record: Record, record_id: str | int | None = None) -> tuple[Verdict, State]:
    """Stops at the first move that is refused."""
    game = Replay(record)
    irregularities: list[CitedIrregularity] = []
    for deal_number, deal in enumerate(record.deals, 1):
        game.start(deal)
        for move_number, recorded in enumerate((*deal.moves, *filter(None, [deal.pending])), 1):
            cited = Cited(deal_number, move_number, record.players[recorded.seat], str(recorded.move))
            if refusal := game.play(recorded, live=recorded is deal.pending):
                return verdict_of(record_id, game.variant, game.state, (cited, refusal), irregularities), game.state
            irregularities += [
                CitedIrregularity(cited, e.irregularity) for e in game.events if isinstance(e, Penalised)
            ]
    return verdict_of(record_id, game.variant, game.state, None, irregularities), game.state


@contextmanager
def _placed(node: Node, fields: dict[str, Node]) -> Iterator[None]:
    """Points an error about a deal at the key, or the card, that it is about."""
    try:
        yield
    except DealError as error:
        place = fields[error.key].place if error.key in fields else _last_mention(error.key, list(fields.values()))
        raise RecordError(error.message, place or node.place) from None
    except (SetupError, RecordError) as error:
        raise RecordError(str(error), node.place) from None


def _last_mention(card: str, nodes: list[Node]) -> Place | None:
    for node in reversed(nodes):
        if isinstance(node, Text):
            if found := list(re.finditer(rf"(?<![\w=]){re.escape(card)}\b", node.text, re.IGNORECASE)):
                return node.place_at(found[-1].start())
        elif isinstance(node, Pairs) and (place := _last_mention(card, [value for _, value in node.pairs])):
            return place
    return None
