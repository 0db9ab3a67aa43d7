"""What a director's order makes of a ledger. Nothing here is kept until its office has committed it."""

import secrets
from collections.abc import Collection

from msgspec import Struct

from referee.hosting.access import Holder, Role, hashed, mint
from referee.hosting.entries import Stamp
from referee.hosting.retries import Answer
from referee.hosting.tournaments.fixtures import Fixture
from referee.hosting.tournaments.ledger import DIRECTOR, Ledger, write_page
from referee.tournament.decisions import decide
from referee.tournament.entries import Entered, Forfeited, Scored, Withdrew
from referee.tournament.errors import TournamentError
from referee.tournament.names import find
from referee.tournament.orders import Order, Unpair
from referee.tournament.rounds import Round, Table, players_of
from referee.tournament.sheets import describe


class NewToken(Struct, frozen=True):
    player: str


def entrant_token(secret: bytes, salt: str, player: str) -> str:
    return mint(secret, f"{salt} {player}", Holder(Role.SEAT)).replace(Role.SEAT, "entrant", 1)


def next_page(
    order: Order | NewToken, why: str, secret: bytes, stamp: Stamp, games: Collection[str], ledger: Ledger
) -> tuple[str, Answer]:
    tournament, salt = ledger.tournament, secrets.token_hex(32)
    if isinstance(order, NewToken):
        entry, players = None, [find(order.player, ledger.keys.keys() - {DIRECTOR})]
    else:
        if isinstance(order, Unpair) and _has_begun(ledger, tournament.round(), games):
            raise TournamentError(f"Players have taken their seats for round {len(tournament.rounds)}, so it stands.")
        entry = decide(tournament, order, stamp.text, why)
        names = entry.names if isinstance(entry, Entered) else ()
        entered = (player for name in names for player in players_of(name, tournament.plan.format.pairs))
        players = [player for player in entered if player not in ledger.keys]
    keys = {player: hashed(entrant_token(secret, salt, player)) for player in players}
    summary = describe(entry) if entry else f"{players[0]} has a new token."
    answer = {"entry": len(tournament.log) + bool(entry), "summary": summary, "salt": salt, "players": players}
    return write_page(entry, keys), answer


def tables_changed(ledger: Ledger, length: int) -> list[tuple[Round, Table]]:
    """Those whose games the last of the log's first `length` entries may have decided."""
    tournament = ledger.tournament
    match tournament.log[length - 1]:
        case Scored(number, table) if number <= len(tournament.rounds):
            return [(tournament.round(number), tournament.round(number).tables[table - 1])]
        case Forfeited(name=name) | Withdrew(name) if tournament.rounds and name in tournament.round().table_of:
            return [(tournament.round(), tournament.round().table_of[name])]
    return []


def _has_begun(ledger: Ledger, round_: Round, games: Collection[str]) -> bool:
    return any(Fixture(round_.entry, table.number, 1).game_id(ledger) in games for table in round_.tables)
