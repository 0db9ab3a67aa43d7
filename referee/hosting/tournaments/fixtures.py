"""The refereed games at a tournament's tables: what each is made from, and what it gives back."""

import secrets
from collections.abc import Iterator
from typing import NamedTuple

from msgspec.structs import replace

from referee.cards.shuffle import derive
from referee.engine.model.events import StandingChanged
from referee.engine.model.rulings import Ruling
from referee.hosting import access
from referee.hosting.access import SPECTATOR, Role, TokenHolder, hashed, mint
from referee.hosting.games.decisions import BlamingTheRules, Decision, carry_out
from referee.hosting.games.entries import GameEntry, Joined, Opened, Stamp, TokenReplaced
from referee.hosting.games.hosted_game import HostedGame, Phase
from referee.hosting.tournaments.hosted_tournament import DIRECTOR, HostedTournament
from referee.tournament import rounds
from referee.tournament.deciding.results import by_entrant
from referee.tournament.entries import Scored
from referee.tournament.state import Tournament

_BY = "The tournament's director"


class Fixture(NamedTuple):
    """One game of one table."""

    pairing: int
    """The entry that paired the round. A round that is paired again has other games and other deals."""
    table: int
    game: int

    def round(self, tournament: Tournament) -> rounds.Round | None:
        return next((each for each in tournament.rounds if each.entry == self.pairing), None)

    def game_id(self, hosted: HostedTournament) -> str:
        """Every process works out the same one, so the game is created only once."""
        return derive(bytes.fromhex(hosted.arrangements.salt), f"game {list(self)}").hex()[:32]

    def spectator_token(self, hosted: HostedTournament) -> str:
        return mint(bytes.fromhex(hosted.arrangements.salt), self.game_id(hosted), SPECTATOR)


def fixtures_at(round_: rounds.Round, table: rounds.Table) -> Iterator[Fixture]:
    return (Fixture(round_.entry, table.number, number) for number in range(1, len(table.games) + 1))


def fixtures_due(tournament: Tournament) -> list[Fixture]:
    latest = tournament.rounds[-1:]
    return [
        Fixture(each.entry, table.number, game) for each in latest for table in each.tables if (game := table.next_game)
    ]


def next_game(tournament: Tournament, player: str) -> tuple[rounds.Table, Fixture] | None:
    """The game that is due at the player's table, unless they have forfeited it."""
    pairs = tournament.plan.format.pairs
    for name, table in tournament.round().table_of.items() if tournament.rounds else ():
        if player in rounds.players_of(name, pairs) and (game := table.next_game):
            is_in_it = name in table.games[game - 1].present
            return (table, Fixture(tournament.round().entry, table.number, game)) if is_in_it else None
    return None


def lay_table(hosted: HostedTournament, fixture: Fixture, players: list[str], stamp: Stamp) -> HostedGame:
    """Each seat has an invitation that nobody holds, so it can be taken only through the tournament."""
    plan, arranged = hosted.tournament.plan, hosted.arrangements
    variant, is_sealed = plan.rules(), plan.format.same_deals
    deals = fixture._replace(table=0) if is_sealed else fixture
    opened = Opened(
        digest=variant.digest,
        version=arranged.version,
        players=players,
        bots=(),
        keys=[
            (hosted.keys[DIRECTOR], *access.DIRECTOR),
            (hashed(fixture.spectator_token(hosted)), *SPECTATOR),
            *((_unheld_key(), Role.INVITATION, seat) for seat in range(len(players))),
        ],
        seed=derive(bytes.fromhex(arranged.seed), f"deals {list(deals)}").hex(),
        seed_chosen=arranged.seed_chosen,
        deals=(),
        clocks=arranged.clocks,
        tournament=hosted.id,
        fixture=fixture,
        sealed=is_sealed,
    )
    return HostedGame.open(opened, variant, stamp)


def sit(seat: int, key: str, table: HostedGame, stamp: Stamp) -> Decision:
    if key in table.keys:
        return Decision(table, None, {"acted": False})
    entry: GameEntry = Joined(seat, key, "") if seat in table.invited else TokenReplaced(Role.SEAT, seat, key)
    with BlamingTheRules():
        return Decision(table.after(entry, stamp), entry, {"acted": True})


def give_the_director(key: str, table: HostedGame, stamp: Stamp) -> Decision:
    if key in table.keys:
        return Decision(table, None, {})
    entry = TokenReplaced(*access.DIRECTOR, key)
    return Decision(table.after(entry, stamp), entry, {})


def follow_the_sheet(sheet: rounds.Table, number: int, pairs: bool, table: HostedGame, stamp: Stamp) -> Decision:
    """The next step, if any, in making a refereed game agree with what the tournament has decided about it."""
    game = sheet.games[number - 1]
    # They may have been renamed since the game began.
    in_the_game = dict(zip(sheet.players(number, pairs), table.players, strict=True))
    present = [in_the_game[player] for name in game.present for player in rounds.players_of(name, pairs)]
    for seat in table.invited:
        if game.is_decided or table.players[seat] not in present:
            return sit(seat, _unheld_key(), table, stamp)
    if table.phase is Phase.PLAYING:
        if game.points or game.is_unplayed:
            winners = tuple(in_the_game[player] for name in game.winners for player in rounds.players_of(name, pairs))
            why = "The result was entered by hand." if game.points else "The table was closed. The game does not count."
            ruling = Ruling("result", _BY, "", why, winners=winners or table.players)
            return replace(carry_out(ruling, table, stamp), answer={"acted": True})
        for player in table.started_game().view().players:
            if player.in_match and player.name not in present:
                ruling = Ruling("forfeit", _BY, "", "The entrant has forfeited or withdrawn.", player.name)
                return replace(carry_out(ruling, table, stamp), answer={"acted": True})
    return Decision(table, None, {"acted": False})


def result_of(tournament: Tournament, game_id: str, table: HostedGame) -> Scored | None:
    """What a finished game adds to the log. A result that the director has given or changed stands."""
    fixture = Fixture(*table.opened.fixture)
    if (round_ := fixture.round(tournament)) is None:
        return None
    seats, pairs = round_.table(fixture.table), tournament.plan.format.pairs
    sheet = seats.games[fixture.game - 1]
    if sheet.is_decided and sheet.source != game_id:
        return None
    game, called = table.started_game(), dict(zip(table.players, seats.players(fixture.game, pairs), strict=True))
    view = game.view()
    gone = {player.name for player in view.players if not player.in_match} - set(view.winners)
    changes = [event for _, event in game.events() if isinstance(event, StandingChanged)]
    forfeited = {
        called[change.player] for change in changes if change.standing == "forfeited" and change.player in gone
    }
    entrants = seats.seats if sheet.source else sheet.present
    stayed = [name for name in entrants if not forfeited & set(rounds.players_of(name, pairs))]
    totals = {called[player]: total for player, total in view.totals.items()}
    points, winners = by_entrant(table.variant, stayed, pairs, totals, [called[player] for player in view.winners])
    is_awarded = any(ruling.kind == "result" for ruling in game.rulings)
    if not winners or (tournament.plan.format.wins and not is_awarded):
        winners = rounds.best_of(points, tournament.plan.sign)
    if (points, tuple(winners)) == (sheet.points, sheet.winners) and sheet.source:
        return None
    place = round_.number, fixture.table, fixture.game
    return Scored(*place, points, tuple(winners), {}, game_id, is_awarded, at=table.stamp.text)


def seat_token(entrant_token: str, game_id: str, seat: int) -> str:
    """Only the holder of the entrant's token can be given it, and is given the same one every time."""
    return mint(entrant_token.encode(), game_id, TokenHolder(Role.SEAT, seat))


def _unheld_key() -> str:
    return hashed(secrets.token_hex(32))
