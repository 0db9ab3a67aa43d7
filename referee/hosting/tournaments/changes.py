"""What a director's order makes of a hosted tournament. Nothing here is kept until its session has committed it."""

import secrets
from collections.abc import Collection

from msgspec import Struct

from referee.hosting.access import Role, TokenHolder, hashed, mint
from referee.hosting.games.entries import Stamp
from referee.hosting.retries import Reply
from referee.hosting.tournaments.fixtures import Fixture
from referee.hosting.tournaments.hosted_tournament import DIRECTOR, HostedTournament, write_page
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
    return mint(secret, f"{salt} {player}", TokenHolder(Role.SEAT)).replace(Role.SEAT, "entrant", 1)


def next_page(
    order: Order | NewToken, why: str, secret: bytes, stamp: Stamp, games: Collection[str], hosted: HostedTournament
) -> tuple[str, Reply]:
    tournament, salt = hosted.tournament, secrets.token_hex(32)
    if isinstance(order, NewToken):
        entry, players = None, [find(order.player, hosted.keys.keys() - {DIRECTOR})]
    else:
        if isinstance(order, Unpair) and _has_begun(hosted, tournament.round(), games):
            raise TournamentError(f"Players have taken their seats for round {len(tournament.rounds)}, so it stands.")
        entry = decide(tournament, order, stamp.text, why)
        names = entry.names if isinstance(entry, Entered) else ()
        entered = (player for name in names for player in players_of(name, tournament.plan.format.pairs))
        players = [player for player in entered if player not in hosted.keys]
    keys = {player: hashed(entrant_token(secret, salt, player)) for player in players}
    summary = describe(entry) if entry else f"{players[0]} has a new token."
    answer = {"entry": len(tournament.log) + bool(entry), "summary": summary, "salt": salt, "players": players}
    return write_page(entry, keys), answer


def tables_changed(hosted: HostedTournament, length: int) -> list[tuple[Round, Table]]:
    """Those whose games the last of the log's first `length` entries may have decided."""
    tournament = hosted.tournament
    match tournament.log[length - 1]:
        case Scored(number, table) if number <= len(tournament.rounds):
            return [(tournament.round(number), tournament.round(number).tables[table - 1])]
        case Forfeited(name=name) | Withdrew(name) if tournament.rounds and name in tournament.round().table_of:
            return [(tournament.round(), tournament.round().table_of[name])]
    return []


def _has_begun(hosted: HostedTournament, round_: Round, games: Collection[str]) -> bool:
    return any(Fixture(round_.entry, table.number, 1).game_id(hosted) in games for table in round_.tables)
