"""What a tournament is: a variant, stages and tie-breaks."""

import re
from collections.abc import Mapping, Sequence
from fractions import Fraction

from msgspec import Struct
from msgspec.structs import replace

from referee.documents.nodes import fold
from referee.engine.model.variant import SourceFile, Variant
from referee.errors import listing, quoted, suggestion
from referee.language.catalogue import Catalogue
from referee.tournament.errors import TournamentError
from referee.tournament.score_traits import is_zero_sum, lowest_wins

SWISS, ROUND_ROBIN, KNOCKOUT = KINDS = ("swiss", "round-robin", "knockout")
TIE_BREAKS = ("wins", "points", "spread", "head-to-head", "buchholz", "sonneborn-berger", "best-game", "duplicate")
USUAL_TIE_BREAKS = ("wins", "points", "spread")
CARRIED = {"none": Fraction(0), "half": Fraction(1, 2), "all": Fraction(1)}

MOST_ENTRANTS = 5_000
MOST_STAGES = 8
MOST_ROUNDS = 200
MOST_POINTS = 1_000_000
MOST_TEXT = 500
LARGEST_TABLE = 6

_MOST = {"rounds": MOST_ROUNDS, "table": LARGEST_TABLE, "games": 24, "cut": MOST_ENTRANTS, "advance": LARGEST_TABLE - 1}


class TournamentStage(Struct, frozen=True, forbid_unknown_fields=True):
    """A setting of 0 asks for the usual one."""

    kind: str
    rounds: int = 0
    table: int = 0
    """Entrants at a full table."""
    games: int = 0
    """In each round."""
    cut: int = 0
    """How many come through from the stage before."""
    carry: str = ""
    """How much of their scores they bring."""
    advance: int = 0
    """How many go on from each table of a knockout."""


class Format(Struct, frozen=True, forbid_unknown_fields=True):
    """What the director chooses."""

    title: str
    stages: tuple[TournamentStage, ...]
    tie_breaks: tuple[str, ...] = ()
    pairs: bool = False
    same_deals: bool = False
    bye_points: int = 0


class Plan(Struct, frozen=True, forbid_unknown_fields=True):
    """A checked format with nothing left to a default, and the tournament's own copy of its rules."""

    format: Format
    seed: str
    """For drawing lots. It has no bearing on the cards."""
    variant: str
    sources: tuple[tuple[str, str], ...]
    options: Mapping[str, str]
    table_sizes: tuple[int, ...]
    lowest_wins: bool
    zero_sum: bool

    @property
    def sign(self) -> int:
        """Turns points into a figure of which more is better."""
        return -1 if self.lowest_wins else 1

    def rules(self) -> Variant:
        return Catalogue().compile([SourceFile(*source) for source in self.sources], self.options)


def read_stage(text: str) -> TournamentStage:
    """From words such as "swiss rounds=4 table=4"."""
    words = re.sub(r" ?= ?", "=", fold(text.replace(",", " "))).replace("round robin", ROUND_ROBIN).split()
    stage = TournamentStage(words[0] if words else "")
    for word in words[1:]:
        name, _, value = word.partition("=")
        if name == "carry":
            stage = replace(stage, carry=value or "?")
        elif name not in _MOST:
            known = [*_MOST, "carry"]
            raise TournamentError(f"A stage takes {listing(known)}, not {quoted(name)}.{suggestion(name, known)}")
        elif re.fullmatch(r"[1-9][0-9]{0,8}", value):
            stage = replace(stage, **{name: int(value)})
        else:
            raise TournamentError(f"In {quoted(text)}, {name} needs a whole number above 0, as in {name}=4.")
    return stage


def make_plan(chosen: Format, variant: Variant, seed: str) -> Plan:
    if not 1 <= len(chosen.stages) <= MOST_STAGES:
        raise TournamentError(f"A tournament has 1 to {MOST_STAGES} stages.")
    if any(stage.kind == KNOCKOUT for stage in chosen.stages[:-1]):
        raise TournamentError("A knockout ends with a final, so it must be the last stage.")
    check_points(chosen.bye_points)
    sizes = _table_sizes(variant, chosen.pairs)
    stages = tuple(_settled(stage, number, sizes) for number, stage in enumerate(chosen.stages, 1))
    title = check_text(chosen.title, "A title") or variant.title
    settled = replace(chosen, title=title, stages=stages, tie_breaks=_tie_breaks(chosen))
    rules = (variant.name, variant.sources, dict(variant.chosen))
    return Plan(settled, check_text(seed, "A seed"), *rules, sizes, lowest_wins(variant), is_zero_sum(variant))


def check_plan(plan: Plan) -> None:
    """For one that was read from a file, which someone may have edited."""
    chosen, sizes = plan.format, plan.table_sizes
    stages = tuple(_settled(stage, number, sizes) for number, stage in enumerate(chosen.stages, 1))
    if not stages or min(sizes) < 2 or (stages, _tie_breaks(chosen)) != (chosen.stages, chosen.tie_breaks):
        raise TournamentError("The plan is incomplete.")


def check_text(text: str, what: str) -> str:
    text = " ".join(text.split())
    if len(text) > MOST_TEXT or not text.isprintable():
        raise TournamentError(f"{what} is up to {MOST_TEXT} printable characters, unlike {quoted(text)}.")
    return text


def check_points(points: int) -> None:
    if abs(points) > MOST_POINTS:
        raise TournamentError(f"Points run from -{MOST_POINTS:,} to {MOST_POINTS:,}.")


def _table_sizes(variant: Variant, pairs: bool) -> tuple[int, ...]:
    """Each entrant is a side, so that chance partners never share a score."""
    sizes = tuple(
        size
        for size in range(2, LARGEST_TABLE + 1)
        if size * (1 + pairs) in variant.player_counts and variant.sides in (0, size)
    )
    if not sizes:
        raise TournamentError(f"{variant.title} cannot be played {'in pairs' if pairs else 'by single entrants'}.")
    return sizes


def _tie_breaks(chosen: Format) -> tuple[str, ...]:
    names = tuple(fold(name).replace(" ", "-") for name in chosen.tie_breaks) or USUAL_TIE_BREAKS
    for index, name in enumerate(names):
        if name not in TIE_BREAKS:
            raise TournamentError(f"There is no tie-break {quoted(name)}. They are {listing(TIE_BREAKS, 'and')}.")
        if name in names[:index]:
            raise TournamentError(f"The tie-break {name} is listed twice.")
    if "duplicate" in names and not chosen.same_deals:
        raise TournamentError("The duplicate tie-break compares tables, so they must all have the same deals.")
    return names


def _settled(stage: TournamentStage, number: int, sizes: Sequence[int]) -> TournamentStage:
    table = stage.table or max((size for size in sizes if size <= 4), default=sizes[0])
    is_knockout = stage.kind == KNOCKOUT
    faults = [
        (stage.kind not in KINDS, f"The kind is {listing(KINDS)}, not {quoted(stage.kind)}."),
        *((not 0 <= getattr(stage, name) <= most, f"{name} is {most:,} at most.") for name, most in _MOST.items()),
        (table not in sizes, f"A table of this game seats {listing(map(str, sizes))} entrants, not {table}."),
        (stage.carry not in ("", *CARRIED), f"carry is {listing(CARRIED)}."),
        (stage.kind == SWISS and not stage.rounds, "A Swiss needs its number of rounds, as in rounds=4."),
        (is_knockout and stage.rounds, "A knockout takes as many rounds as it needs, so leave rounds out."),
        (not is_knockout and stage.advance, "Only a knockout takes advance. Give the next stage a cut."),
        (stage.advance >= table, f"Fewer than {table} must advance from a table of {table}."),
        (number == 1 and stage.cut, "A cut belongs to the stage that it leads into, so the first has none."),
        (
            number == 1 and CARRIED.get(stage.carry) and not is_knockout,
            "There is nothing to carry into the first stage.",
        ),
        (0 < stage.cut < sizes[0], f"A cut must leave {sizes[0]} entrants or more."),
    ]
    for is_wrong, message in faults:
        if is_wrong:
            raise TournamentError(f"Stage {number}: {message}")
    advance = stage.advance or table // 2 if is_knockout else 0
    return replace(stage, table=table, games=stage.games or 1, carry=stage.carry or "none", advance=advance)
