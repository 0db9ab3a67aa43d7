"""A director's ruling, as data."""

from collections.abc import Mapping

from msgspec import Struct

from referee.errors import RulingError, listing, quoted

MOST_CHARACTERS = 1_000
LARGEST = 10**9

KINDS = {
    "warn": ("player",),
    "score": ("player", "amount"),
    "cards": ("player", "amount"),
    "pause": (),
    "resume": (),
    "clock": ("player", "amount"),
    "undo": ("amount", "reshuffle"),
    "void": (),
    "forfeit": ("player",),
    "result": ("winners", "totals"),
    "withdraw": (),
    "uphold": (),
}
"""Each kind of ruling, with the parts that it takes."""


class Ruling(Struct, frozen=True):
    """`amount` is points, cards or seconds; for an undo, the number of the last move that is kept."""

    kind: str
    by: str
    at: str
    why: str
    player: str = ""
    amount: int = 0
    reshuffle: bool = False
    winners: tuple[str, ...] = ()
    totals: Mapping[str, int] = {}
    supersedes: int = 0
    """The number, from 1, of an earlier ruling that this one takes the place of."""

    def __str__(self) -> str:
        totals = ", ".join(f"{player} {total}" for player, total in self.totals.items())
        does = {
            "warn": f"warns {self.player}",
            "score": f"adjusts the total of {self.player} by {self.amount:+}",
            "cards": f"gives {self.player} {self.amount} {'card' if self.amount == 1 else 'cards'} from the stock",
            "pause": "pauses the clocks",
            "resume": "resumes the clocks",
            "clock": f"adjusts the clock of {self.player} by {self.amount:+} seconds",
            "undo": "undoes play and reshuffles the stock" if self.reshuffle else "undoes play",
            "void": "voids the deal",
            "forfeit": f"forfeits the seat of {self.player}",
            "result": f"awards the match to {listing(self.winners, 'and')}" + (f" ({totals})" if totals else ""),
            "uphold": "upholds the moves as they were logged",
            "withdraw": f"withdraws ruling {self.supersedes}",
        }[self.kind]
        replaces = f", in place of ruling {self.supersedes}" if self.supersedes and self.kind != "withdraw" else ""
        return f"{self.by} {does}{replaces}: {self.why}"


def check_ruling(ruling: Ruling, players: tuple[str, ...]) -> None:
    """Whether it makes sense by itself, whatever the state of the game."""
    if ruling.kind not in KINDS:
        raise RulingError(f"A ruling is {listing(KINDS)}, not {quoted(ruling.kind)}.")
    for part in ("by", "at", "why"):
        if not 0 < len(getattr(ruling, part).strip()) <= MOST_CHARACTERS:
            raise RulingError(f'A ruling needs "{part}", of {MOST_CHARACTERS:,} characters at most.')
    takes = KINDS[ruling.kind]
    for part in ("player", "amount", "reshuffle", "winners", "totals"):
        is_needed = part in takes and part in ("player", "amount", "winners") and ruling.kind != "undo"
        if bool(getattr(ruling, part)) != (part in takes) and (is_needed or part not in takes):
            raise RulingError(f'A "{ruling.kind}" ruling {"needs" if is_needed else "takes no"} "{part}".')
    for name in filter(None, (ruling.player, *ruling.winners, *ruling.totals)):
        if name not in players:
            raise RulingError(f"{quoted(name)} is not a player; they are {listing(players, 'and')}.")
    if any(abs(number) > LARGEST for number in (ruling.amount, *ruling.totals.values())):
        raise RulingError(f"A figure in a ruling may be {LARGEST:,} at most.")
    if ruling.kind == "withdraw" and not ruling.supersedes:
        raise RulingError('A "withdraw" ruling needs "supersedes", the number of the ruling withdrawn.')
