"""Deals that the tools play by themselves, each of which can be written out as a record."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from referee.engine.deals.dealing import start_deal
from referee.engine.deals.matches import new_match
from referee.engine.deals.setups import Setup
from referee.engine.deals.shuffling import every_deal, shuffled_setup
from referee.engine.judging.judge import judge
from referee.engine.judging.play import Play
from referee.engine.model.moves import Move
from referee.engine.model.results import Refusal
from referee.engine.model.state import State
from referee.engine.model.variant import Variant
from referee.errors import VariantError
from referee.records.reading import seed_bytes


class Sitting(NamedTuple):
    """One deal of a match, with so many players."""

    players: int
    number: int

    def __str__(self) -> str:
        return f"deal {self.number} with {self.players} players"


def seated(variant: Variant, players: int, seed: str = "1") -> State:
    return new_match(variant, [chr(ord("A") + seat) for seat in range(players)], seed_bytes(seed))


def schedule(variant: Variant, players: int) -> Iterator[tuple[Sitting, Setup, Play]]:
    for setup, play in every_deal(variant, seated(variant, players)):
        yield Sitting(players, play.state.deal.number), setup, play


class TrialTable:
    """A seeded deal. Claims are answered before the player on turn moves, so the record replays exactly."""

    def __init__(self, variant: Variant, sitting: Sitting, seed: str) -> None:
        self.variant, self.sitting, self.seed = variant, sitting, seed
        self.state = seated(variant, sitting.players, seed)
        self.moves: list[str] = []
        self._deals: list[dict[str, Any]] = []

    def deal(self) -> None:
        """The sitting's deal, and after that whichever the rules say is next."""
        number, self.moves = None if self._deals else self.sitting.number, []
        self._deals.append({**({"number": number} if number else {}), "moves": self.moves})
        setup = shuffled_setup(self.variant, self.state, Setup({}, number=number))
        self.state = start_deal(self.variant, self.state, setup).state

    @property
    def actor(self) -> int | None:
        return next(reversed(self.state.to_act), None)

    def after(self, seat: int, move: Move) -> State:
        result = judge(self.variant, self.state, seat, move)
        if isinstance(result, Refusal):
            message = f'"{move}" is offered as a legal move and then refused: {result.message}'
            raise VariantError(f"{message} ({result.rule}, {result.source})", self.variant.place)
        return result.state

    def play(self, seat: int, move: Move) -> None:
        self.moves.append(f"{self.state.match.players[seat]} {move}")
        self.state = self.after(seat, move)

    def record(self) -> dict[str, Any]:
        players = ", ".join(self.state.match.players)
        record = {"variant": self.variant.place.file, "players": players, "seed": self.seed}
        return record | (self._deals[0] if len(self._deals) == 1 else {"deals": self._deals})
