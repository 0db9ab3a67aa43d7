"""Plays seeded deals, to find a player with no move or a rule that breaks down."""

import random
from collections.abc import Iterator, Sequence
from contextlib import suppress
from textwrap import indent

from referee.authoring.allowance import Allowance
from referee.authoring.trial_tables import Sitting, TrialTable
from referee.bots.simple import choose
from referee.budget import OutOfBudget
from referee.cards.notation import Named
from referee.cards.pack import Cards
from referee.engine.judging.judge import judge
from referee.engine.listing.move_lists import legal_moves
from referee.engine.model.flow import Form
from referee.engine.model.moves import Move, Step
from referee.engine.model.results import Refusal
from referee.engine.model.scope import Effort, Scope
from referee.engine.model.state import State
from referee.engine.model.variant import OUT, Variant
from referee.engine.model.zones import HAND
from referee.engine.views import view
from referee.errors import Problem, RefereeError
from referee.records.writing import as_yaml

MOST_MOVES = 200
"""A deal that is still going after this many moves is left there."""

_SHARE = 0.75
"""Of the time, so that some is left to look for positions in which rules bite."""
_WHIMS = 0.2
"""How often a player makes any legal move in place of a sensible one."""


class Trials:
    """`played` counts the deals. `met` has each position with a player on turn, and `ended` each deal's last."""

    def __init__(self, variant: Variant, allowance: Allowance) -> None:
        self.variant, self.allowance = variant, allowance
        self.played = 0
        self.met: list[State] = []
        self.ended: list[State] = []

    def first_breakdown(self, sittings: Sequence[Sitting], deals: int) -> Problem | None:
        """Its message ends with the record that gets there."""
        for seed, sitting in enumerate(_spread(sittings, deals), 1):
            if self.allowance.is_spent(f"{deals - self.played} of the {deals} random deals", _SHARE):
                break
            self.allowance.announce(f"random deal {seed} of {deals}")
            table, self.played = TrialTable(self.variant, sitting, str(seed)), seed
            try:
                problem = self._play(table, random.Random(seed))
            except RefereeError as error:
                place = error.place or self.variant.place
                problem = Problem(f"The rules break down in {sitting}. {error.message}", place)
            if problem:
                record = indent(as_yaml(table.record()).rstrip(), "    ")
                return problem._replace(message=f"{problem.message}\nThis record gets there:\n{record}")
        return None

    def _play(self, table: TrialTable, chance: random.Random) -> Problem | None:
        variant = self.variant
        table.deal()
        while (seat := table.actor) is not None and len(table.moves) < MOST_MOVES:
            if self.allowance.is_spent(f"the end of random deal {self.played}", _SHARE):
                break
            if not table.state.windows:
                self.met.append(table.state)
            moves = legal_moves(variant, table.state, seat).moves
            if not moves:
                return _stuck(table, seat)
            if chance.random() < _WHIMS:
                table.play(seat, chance.choice(moves))
            else:
                table.play(seat, choose(variant.pack, view(variant, table.state, seat), moves, chance))
        if table.state.ending:
            self.ended.append(table.state)
        if table.actor is None and not table.state.match.over:
            # The rules that lead from one deal to the next can break down too.
            table.deal()
        return None


def does_going_out_lose(variant: Variant, ended: Sequence[State]) -> bool:
    """Whether, in several deals, the player who got rid of every card was never among those in first place."""
    out = [(s, s.finisher or 0) for s in ended if s.ending == OUT and not s.cards(variant.pile(HAND, s.finisher or 0))]
    with suppress(RefereeError, OutOfBudget):
        leads = [seat in variant.match.winners(Scope(variant, state, seat, Effort())) for state, seat in out]
        return len(leads) > 2 and not any(leads)
    return False


def _spread(sittings: Sequence[Sitting], deals: int) -> Iterator[Sitting]:
    """Each player count in turn, each time with the deal of the match that has been tried least, from both ends."""
    counts = sorted({sitting.players for sitting in sittings})
    tried: list[Sitting] = []
    for index in range(deals if counts else 0):
        open_to = [sitting for sitting in sittings if sitting.players == counts[index % len(counts)]]
        open_to = open_to[::-1] if index % 2 else open_to
        numbers = [sitting.number for sitting in tried]
        tried.append(min(open_to, key=lambda sitting: (numbers.count(sitting.number), tried.count(sitting))))
        yield tried[-1]


def _stuck(table: TrialTable, seat: int) -> Problem:
    """Blames the rules that refuse the plainest moves, or else the file's own."""
    variant, state = table.variant, table.state
    stage = variant.stages[state.turn.stage]
    hand = variant.pack.sort(state.cards(variant.pile(HAND, seat)))
    refusals = dict(_refusals(table, seat, hand))
    own = {r.name: r for rules in variant.rules.values() for r in rules if r.place.file == variant.place.file}
    suspects = [name for name in own if name in {refusal.rule for refusal in refusals.values()}] or list(own)
    reasons = [f'"{move}" is refused by "{refusal.rule}": {refusal.message}' for move, refusal in refusals.items()]
    message = (
        f"{state.match.players[seat]} has no legal move in {table.sitting}, "
        f'at the stage "{stage.name}", holding {variant.pack.spell(hand) or "nothing"}.'
    )
    return Problem(" ".join([message, *reasons]), own[suspects[0]].place if suspects else stage.place)


def _refusals(table: TrialTable, seat: int, hand: Cards) -> Iterator[tuple[Move, Refusal]]:
    variant = table.variant
    for rule in (variant.steps[name] for name in variant.stages[table.state.turn.stage].steps):
        form = rule.action.form
        if form in (Form.NOTHING, Form.COUNT) or (form is Form.CARDS and hand and not rule.action.lays):
            move = Move((Step(rule.verb, (Named(hand[0]),) if form is Form.CARDS else ()),))
            table.moves.append(f"{table.state.match.players[seat]} {move}")
            result = judge(variant, table.state, seat, move)
            # The move stays in the record only if judging it is what breaks down.
            table.moves.pop()
            if isinstance(result, Refusal):
                yield move, result
