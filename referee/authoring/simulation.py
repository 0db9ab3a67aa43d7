"""Has bots play a variant, and notes how each deal went and which rules had any effect."""

import multiprocessing
import random
import signal
from collections import deque
from collections.abc import Generator
from functools import lru_cache
from itertools import count
from typing import NamedTuple

from referee.authoring.coverage import NOT_EXERCISED, Coverage
from referee.bots.simple import choose
from referee.cards.shuffle import derive
from referee.engine.deals.dealing import start_deal
from referee.engine.deals.matches import new_match
from referee.engine.deals.shuffling import shuffled_setup
from referee.engine.judging.judge import judge
from referee.engine.listing.move_lists import legal_moves
from referee.engine.model.results import Refusal
from referee.engine.model.state import State
from referee.engine.model.variant import SourceFile, Variant
from referee.engine.views import view
from referee.errors import VariantError
from referee.language.catalogue import Catalogue

MOST_DEALS_A_MATCH = 25
MOST_MOVES_A_DEAL = 50_000
WINS = "deals_won"


class PlayedDeal(NamedTuple):
    turns: int
    ending: str
    starter_won: bool | None
    """None if nobody won."""
    fair_share: float
    """The starter's chance if the seat made no difference."""
    points: tuple[int, ...]
    winners_points: tuple[int, ...]


class PlayedMatch(NamedTuple):
    deals: tuple[PlayedDeal, ...]
    idle: frozenset[str]
    """The rules, triggers and scoring lines that had no effect."""


class Job(NamedTuple):
    """A variant does not go between processes, so its text does."""

    sources: tuple[SourceFile, ...]
    options: tuple[tuple[str, str], ...]
    players: int
    seed: bytes


def matches(variant: Variant, players: int, seed: bytes, processes: int) -> Generator[PlayedMatch, None, None]:
    """An endless supply, the same for a seed however many processes play them."""
    rules = variant.sources, tuple(variant.chosen.items())
    jobs = (Job(*rules, players, derive(seed, f"match {number}")) for number in count())
    if processes == 1:
        yield from map(play_match, jobs)
    with multiprocessing.get_context("spawn").Pool(processes, _ignore_interrupts) as pool:
        running = deque(pool.apply_async(play_match, (next(jobs),)) for _ in range(4 * processes))
        while True:
            yield running.popleft().get()
            running.append(pool.apply_async(play_match, (next(jobs),)))


def _ignore_interrupts() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)


def play_match(job: Job) -> PlayedMatch:
    coverage, variant = _watched(job.sources, job.options)
    chance = random.Random(job.seed)
    deals: list[PlayedDeal] = []
    coverage.counts.clear()
    state = new_match(variant, [f"Bot {seat + 1}" for seat in range(job.players)], job.seed)
    while not state.match.over and len(deals) < MOST_DEALS_A_MATCH:
        wins, dealt_in = _wins(variant, state), state.in_match
        state = _play_deal(variant, start_deal(variant, state, shuffled_setup(variant, state)).state, chance)
        winners = [seat for seat, (old, new) in enumerate(zip(wins, _wins(variant, state), strict=True)) if new > old]
        deals.append(
            PlayedDeal(
                sum(state.turns),
                state.ending or "",
                state.deal.starter in winners if winners else None,
                len(winners) / len(dealt_in),
                tuple(state.points[seat] or 0 for seat in dealt_in if seat not in winners),
                tuple(state.points[seat] or 0 for seat in winners),
            )
        )
    return PlayedMatch(tuple(deals), frozenset(str(each) for each in coverage.watched if not coverage.counts[each]))


def _play_deal(variant: Variant, state: State, chance: random.Random) -> State:
    for _ in range(MOST_MOVES_A_DEAL):
        if not state.to_act:
            return state
        seat = state.to_act[-1]
        moves = legal_moves(variant, state, seat).moves
        if not moves:
            raise VariantError('A player was left with no move. "referee check" shows how.', variant.place)
        outcome = judge(
            variant, state, seat, choose(variant.pack, view(variant, state, seat), moves, chance), live=True
        )
        assert not isinstance(outcome, Refusal)
        state = outcome.state
    raise VariantError(f"A deal had not ended after {MOST_MOVES_A_DEAL:,} moves.", variant.place)


def _wins(variant: Variant, state: State) -> tuple[int, ...]:
    seats = len(state.turns)
    first = next((each.number * seats for each in variant.variables if each.name == WINS), None)
    return (0,) * seats if first is None else state.variables[first : first + seats]


@lru_cache(maxsize=2)
def _watched(sources: tuple[SourceFile, ...], options: tuple[tuple[str, str], ...]) -> tuple[Coverage, Variant]:
    coverage = Coverage()
    return coverage, coverage.watch(Catalogue().compile(sources, dict(options)), NOT_EXERCISED)
