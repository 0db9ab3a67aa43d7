"""Plays a record through the engine."""

import re
from collections.abc import Iterator
from contextlib import contextmanager

from referee.documents.nodes import Node, Pairs, Text
from referee.engine.deals.dealing import start_deal
from referee.engine.deals.matches import new_match
from referee.engine.deals.setups import DealError
from referee.engine.deals.shuffling import shuffled_setup
from referee.engine.directing import director, timeouts
from referee.engine.directing.remedies import adjudge
from referee.engine.events import Event, Penalised
from referee.engine.judge import Outcome, judge
from referee.engine.moves import Move, Step
from referee.engine.results import Refusal
from referee.engine.solver.alternatives import alternative
from referee.engine.state import State
from referee.engine.variant import VOID, Variant
from referee.engine.windows import PASS
from referee.errors import Place, RecordError, RulingError, SetupError
from referee.records.reading import Record, RecordedDeal, RecordedMove
from referee.records.ruling_entries import RecordedRuling
from referee.records.verdicts import NO_MOVE, Cited, CitedIrregularity, Verdict, verdict_of


def judge_entry(variant: Variant, state: State, seat: int, move: Move, live: bool) -> Outcome | Refusal:
    """An entry of a log is a move or a time-out."""
    if move in timeouts.NOTATION.values():
        return timeouts.time_out(variant, state, seat, attempted=move == timeouts.NOTATION[True])
    return judge(variant, state, seat, move, live=True) if live else adjudge(variant, state, seat, move)


class Replay:
    """A record's game, taken forward a deal or a move at a time."""

    def __init__(self, record: Record) -> None:
        self.record = record
        self.variant = record.variant
        self.events: list[Event] = []
        """Those of the latest deal or move."""
        self._has_undo = any(isinstance(e, RecordedRuling) and e.before for deal in record.deals for e in deal.moves)
        self._moments: list[list[tuple[State, int] | None]] = []
        """By deal and move, the state and the length of the log just before it, for an undo to go back to."""
        self._log: list[Event] = []
        dealt_in = record.deals[0].setup.hands
        out = frozenset(seat for seat in range(len(record.players)) if dealt_in and seat not in dealt_in)
        with _placed(record.node, {"players": record.deals[0].fields.get("hands", record.node), **record.fields}):
            self.state: State = new_match(self.variant, record.players, record.seed, record.totals, out)

    def start(self, deal: RecordedDeal) -> None:
        with _placed(deal.node, dict(deal.fields)):
            self._let_claims_lapse()
            self._moments.append([])
            setup = deal.setup
            if not setup.hands:
                if self.record.seed is None:
                    raise DealError('The deal needs "hands", or the record a "seed" to deal them from.', "hands")
                setup = shuffled_setup(self.variant, self.state, setup)
            self._accept(start_deal(self.variant, self.state, setup))

    def play(self, recorded: RecordedMove | RecordedRuling, live: bool = False) -> Refusal | None:
        """Takes the record's next entry, unless it is refused."""
        before = self.state, len(self._log)
        try:
            if isinstance(recorded, RecordedRuling):
                result: Outcome | Refusal = director.rule(
                    self.variant, self.state, recorded.ruling, self._past(recorded)
                )
            else:
                result = judge_entry(self.variant, self.state, recorded.seat, recorded.move, live)
        except (RecordError, RulingError) as error:
            raise RecordError(error.message, recorded.place) from None
        if isinstance(result, Refusal):
            return result
        self._moments[-1].append(before if self._has_undo else None)
        self._accept(result)
        return None

    def _past(self, recorded: RecordedRuling) -> director.Past | None:
        if recorded.before is None:
            return None
        deal, move = recorded.before[0] or len(self._moments), recorded.before[1]
        moments = [*self._moments[:-1], [*self._moments[-1], (self.state, len(self._log))]]
        if not (1 <= deal <= len(moments) and 1 <= move <= len(moments[deal - 1])) or not (
            then := moments[deal - 1][move - 1]
        ):
            raise RecordError(f"There is no move {move} of deal {deal} to go back to.")
        return director.Past(then[0], deal, move, self._log[then[1] :])

    def _accept(self, outcome: Outcome) -> None:
        self.state, self.events = outcome.state, list(outcome.events)
        self._log += outcome.events if self._has_undo else ()
        state = self.state
        if state.ending not in (None, VOID) and (unused := dict(state.deal.shown).keys() - state.laid_out):
            place = next(deal.fields["shown"].place for deal in self.record.deals if "shown" in deal.fields)
            raise RecordError(f"The rules lay out no hand for {state.match.players[min(unused)]} here.", place)

    def _let_claims_lapse(self) -> None:
        """Silence is a pass, and a deal may be waiting for nothing else before it ends."""
        for seat in self.state.to_act[1:] if self.state.deal.number and not self.state.ending else ():
            self.play(RecordedMove(seat, Move((Step(PASS),)), self.record.node.place))


def replay(record: Record, record_id: str | int | None = None) -> tuple[Verdict, State]:
    """Stops at the first move that is refused."""
    game = Replay(record)
    irregularities: list[CitedIrregularity] = []
    other, last = None, NO_MOVE
    for deal_number, deal in enumerate(record.deals, 1):
        game.start(deal)
        for move_number, recorded in enumerate((*deal.moves, *filter(None, [deal.pending])), 1):
            if isinstance(recorded, RecordedRuling):
                game.play(recorded)
                continue
            before, player = game.state, record.players[recorded.seat]
            cited = Cited(deal_number, move_number, player, str(recorded.move), before.deal.number)
            refusal = game.play(recorded, live=recorded is deal.pending)
            penalties = [] if refusal else [event.irregularity for event in game.events if isinstance(event, Penalised)]
            if not before.choice:
                last = cited
                if refusal or penalties or game.state.choice:
                    other = alternative(game.variant, before, recorded.seat, recorded.move)
            irregularities += [CitedIrregularity(last, penalty) for penalty in penalties]
            if refusal:
                return verdict_of(
                    record_id, game.variant, game.state, (cited, refusal), irregularities, other, last
                ), game.state
    return verdict_of(record_id, game.variant, game.state, None, irregularities, other, last), game.state


@contextmanager
def _placed(node: Node, fields: dict[str, Node]) -> Iterator[None]:
    """Points an error about a deal at the key, or the card, that it is about."""
    try:
        yield
    except DealError as error:
        place = fields[error.key].place if error.key in fields else _last_mention(error.key, list(fields.values()))
        raise RecordError(error.message, place or node.place) from None
    except RecordError as error:
        raise RecordError(error.message, error.place or node.place) from None
    except SetupError as error:
        raise RecordError(str(error), node.place) from None


def _last_mention(card: str, nodes: list[Node]) -> Place | None:
    for node in reversed(nodes):
        if isinstance(node, Text):
            if found := list(re.finditer(rf"(?<![\w=]){re.escape(card)}\b", node.text, re.IGNORECASE)):
                return node.place_at(found[-1].start())
        elif isinstance(node, Pairs) and (place := _last_mention(card, [value for _, value in node.pairs])):
            return place
    return None
