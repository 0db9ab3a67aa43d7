"""A ruling as an entry of a record's moves."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from referee.documents.nodes import Node, fold
from referee.documents.shapes import as_fields, as_flag, as_number, as_text
from referee.engine.model.rulings import Ruling, check_ruling
from referee.errors import Place, RecordError, RulingError
from referee.records.deals import DealReader, names_in

KEY = "ruling"
_KEYS = (KEY, "by", "at", "why", "player", "amount", "reshuffle", "winners", "totals", "supersedes", "deal", "move")


class RecordedRuling(NamedTuple):
    ruling: Ruling
    before: tuple[int, int] | None
    """For an undo: the deal and the move of the record before which play resumes."""
    place: Place


def write_ruling(ruling: Ruling, before: tuple[int, int] | None = None) -> dict[str, Any]:
    deal, move = before or (0, 0)
    parts = [ruling.kind, ruling.by, ruling.at, ruling.why, ruling.player, ruling.amount, ruling.reshuffle]
    parts += [list(ruling.winners), dict(ruling.totals), ruling.supersedes, deal, move]
    return {key: value for key, value in zip(_KEYS, parts, strict=True) if value}


def read_ruling(reader: DealReader, node: Node, is_logged: bool = False) -> RecordedRuling:
    """Reads one ruling of a record or a log.

    A game's own log has an undo's move by its number in the game, and so needs no `deal` and `move`.
    """
    fields, players = as_fields(node, _KEYS, "A ruling"), reader.players
    texts = {key: as_text(fields[key], f'"{key}"').text if key in fields else "" for key in (KEY, "by", "at", "why")}
    numbers = {
        key: as_number(fields[key], f'"{key}"') if key in fields else 0
        for key in ("amount", "supersedes", "deal", "move")
    }
    totals = reader.by_seat(fields["totals"], '"totals"') if "totals" in fields else {}
    winners: Sequence[Node] = names_in(fields["winners"]) if "winners" in fields else ()
    ruling = Ruling(
        fold(texts[KEY]),
        texts["by"],
        texts["at"],
        texts["why"],
        player=players[reader.seat(fields["player"])] if "player" in fields else "",
        amount=numbers["amount"],
        reshuffle="reshuffle" in fields and as_flag(fields["reshuffle"], '"reshuffle"'),
        winners=tuple(players[reader.seat(name)] for name in winners),
        totals={players[seat]: as_number(total, "A total") for seat, total in totals.items()},
        supersedes=numbers["supersedes"],
    )
    try:
        check_ruling(ruling, tuple(players))
    except RulingError as error:
        raise RecordError(error.message, node.place) from None
    if (ruling.kind == "undo" and not is_logged) != bool(numbers["move"]):
        raise RecordError('An undo, and no other ruling, has "move": the entry before which play resumes.', node.place)
    return RecordedRuling(ruling, (numbers["deal"], numbers["move"]) if numbers["move"] else None, node.place)
