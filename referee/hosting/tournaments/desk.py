"""Everything that can be asked of a served tournament, each with the token that it needs."""

import re
import secrets
from collections import OrderedDict
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from functools import partial
from typing import NamedTuple, TypeVar

from msgspec import to_builtins

from referee.errors import quoted
from referee.hosting import access
from referee.hosting.access import hashed, mint, require_token
from referee.hosting.entries import Opened
from referee.hosting.errors import DamagedLogError, LimitError, NotFoundError, RoleError, RulesError
from referee.hosting.lanes import Lanes, Thinker
from referee.hosting.limits import Limits
from referee.hosting.opening import chosen_clocks
from referee.hosting.retries import Answer, Request
from referee.hosting.room import line_of
from referee.hosting.rooms import Rooms
from referee.hosting.service_time import ServiceTime
from referee.hosting.shelf import Shelf, write_rules
from referee.hosting.store.database import ConflictError
from referee.hosting.store.rows import Page
from referee.hosting.store.store import Store
from referee.hosting.tournaments.changes import NewToken, entrant_token, next_page, tables_changed
from referee.hosting.tournaments.fixtures import (
    Fixture,
    fixtures_at,
    fixtures_due,
    follow_the_sheet,
    lay_table,
    next_game,
    seat_token,
    sit,
)
from referee.hosting.tournaments.ledger import DIRECTOR, Arrangements, Booking, Ledger, write_page
from referee.hosting.tournaments.office import Office
from referee.records.reading import seed_bytes
from referee.tournament.entries import Planned
from referee.tournament.orders import Order
from referee.tournament.pairing.next_round import is_over
from referee.tournament.plan import make_plan
from referee.tournament.rounds import Table

T = TypeVar("T")
Games = Mapping[str, Sequence[str]]
"""The id of each refereed game that exists, with the players who are calling the director."""

_ID = re.compile(r"[0-9a-f]{32}")
_MOST_IN_MEMORY = 100
_DAY = 86_400


class Change(NamedTuple):
    entry: int
    """How many entries the tournament's log had afterwards."""
    summary: str
    tokens: dict[str, str]


class Seat(NamedTuple):
    """With no game, the player has nothing to play just now."""

    player: str
    is_over: bool = False
    round: int = 0
    fixture: Fixture = Fixture(0, 0, 0)
    game_id: str = ""
    token: str = ""


class Desk:
    def __init__(
        self, store: Store, clock: ServiceTime, rooms: Rooms, shelf: Shelf, lanes: Lanes, limits: Limits
    ) -> None:
        self._store, self._clock, self._rooms = store, clock, rooms
        self._shelf, self._lanes, self._limits = shelf, lanes, limits
        self._offices: OrderedDict[str, Office] = OrderedDict()

    async def open(self, booking: Booking, request: Request) -> Answer:
        stamp = self._clock.stamp()
        if await self._store.count_tournaments(since=stamp.time - _DAY) >= self._limits.tournaments:
            raise LimitError(f"The store has its limit of {self._limits.tournaments:,} new tournaments in a day.")
        variant, version = await self._shelf.resolve(booking.variant)
        plan = await self._lanes.set_up(
            partial(make_plan, booking.format, variant, booking.seed or secrets.token_hex())
        )
        seed = seed_bytes(booking.seed).hex() if booking.seed else secrets.token_hex(32)
        clocks = chosen_clocks(booking.clocks, variant, booking.variant_clocks)
        arrangements = Arrangements(seed, bool(booking.seed), secrets.token_hex(32), version, clocks)
        answer = {"tournament": secrets.token_hex(16), "salt": secrets.token_hex(32)}
        keys = {DIRECTOR: hashed(mint(request.secret, answer["salt"], access.DIRECTOR))}
        page = write_page(Planned(plan, at=stamp.text), keys, arrangements=arrangements)
        await self._store.add_page(Page(answer["tournament"], 0, page), stamp.time, request.receipt(answer))
        return answer

    async def look(self, tournament_id: str, token: str, work: Callable[[Ledger, bool, Games], T]) -> T:
        """`work` is told whether the director is asking."""
        office = self._office(tournament_id)
        ledger = await self._rooms.see_through(office.current())
        is_director = bool(token) and ledger.holder(token) == DIRECTOR
        games: dict[str, Sequence[str]] = dict.fromkeys(await self._store.fixtures(tournament_id), ())
        if is_director:
            due = (each.game_id(ledger) for each in fixtures_due(ledger.tournament))
            games |= {game_id: await self._calling(game_id) for game_id in due if game_id in games}
        return await office.thinker.run(is_director, partial(work, ledger, is_director, games))

    async def change(
        self, tournament_id: str, token: str, request_id: str, order: Order | NewToken, why: str
    ) -> Change:
        require_token(token)
        request = Request(
            request_id, f"change {tournament_id} {token}", [type(order).__name__, to_builtins(order), why]
        )
        answer = await self._rooms.see_through(self._change(self._office(tournament_id), token, request, order, why))
        tokens = {player: entrant_token(request.secret, answer["salt"], player) for player in answer["players"]}
        return Change(answer["entry"], answer["summary"], tokens)

    async def take_seat(self, tournament_id: str, token: str) -> Seat:
        require_token(token)
        return await self._rooms.see_through(self._take_seat(self._office(tournament_id), token))

    async def has_round_ended(self, opened: Opened) -> bool:
        ledger = await self._rooms.see_through(self._office(opened.tournament).current())
        round_ = Fixture(*opened.fixture).round(ledger.tournament)
        return round_ is None or round_.is_finished

    def _office(self, tournament_id: str) -> Office:
        """The store orders the pages, so it does no harm to drop an office that is in use."""
        if not _ID.fullmatch(tournament_id):
            raise NotFoundError(f"There is no tournament {quoted(tournament_id)}.")
        if tournament_id not in self._offices:
            self._offices[tournament_id] = Office(tournament_id, self._store, self._rooms, Thinker(self._lanes))
        self._offices.move_to_end(tournament_id)
        if len(self._offices) > _MOST_IN_MEMORY:
            self._offices.popitem(last=False)
        return self._offices[tournament_id]

    async def _calling(self, game_id: str) -> Sequence[str]:
        with suppress(DamagedLogError), self._rooms.visit(game_id) as room:
            return (await room.current()).callers
        return ()

    async def _change(self, office: Office, token: str, request: Request, order: Order | NewToken, why: str) -> Answer:
        (await office.current()).require_director(token)
        stamp, games = self._clock.stamp(), await self._store.fixtures(office.id)
        answer = await office.change(partial(next_page, order, why, request.secret, stamp, games), request, stamp.time)
        ledger, games = await office.current(), await self._store.fixtures(office.id)
        for round_, table in tables_changed(ledger, answer["entry"]):
            for fixture in fixtures_at(round_, table):
                if fixture.game_id(ledger) in games:
                    # A game that has broken down is the very one whose result must be given by hand.
                    with suppress(RulesError, DamagedLogError):
                        await self._follow(ledger, table, fixture)
        return answer

    async def _take_seat(self, office: Office, token: str) -> Seat:
        ledger = await office.current()
        player, tournament = ledger.holder(token), ledger.tournament
        if player == DIRECTOR:
            raise RoleError("This call needs an entrant's token, and was sent the director's.")
        if not (found := next_game(tournament, player)):
            is_between_rounds = bool(tournament.rounds) and tournament.round().is_finished
            return Seat(player, is_between_rounds and await office.thinker.run(False, lambda: is_over(*ledger.whole)))
        table, fixture = found
        game_id, players = fixture.game_id(ledger), table.players(fixture.game, tournament.plan.format.pairs)
        if game_id not in await self._store.fixtures(ledger.id):
            await self._create_game(ledger, fixture, players)
        seat = players.index(player)
        own = seat_token(token, game_id, seat)
        await self._rooms.change(game_id, partial(sit, seat, hashed(own)), None)
        # The director may have decided something about the game while it was being created.
        if round_ := fixture.round((ledger := await office.current()).tournament):
            await self._follow(ledger, round_.tables[fixture.table - 1], fixture)
        return Seat(player, False, len(tournament.rounds), fixture, game_id, own)

    async def _create_game(self, ledger: Ledger, fixture: Fixture, players: list[str]) -> None:
        if await self._store.count_unfinished(since=self._clock.stamp().time - _DAY) >= self._limits.games:
            raise LimitError(f"The store has its limit of {self._limits.games:,} games in progress.")
        table = await self._lanes.set_up(partial(lay_table, ledger, fixture, players, self._clock.stamp()))
        line = line_of(fixture.game_id(ledger), None, table.opened, table)
        with suppress(ConflictError):  # Another player at the table got there first.
            await self._store.create(line, table.variant.name, write_rules(table.variant), None, ledger.id)

    async def _follow(self, ledger: Ledger, table: Table, fixture: Fixture) -> None:
        step = partial(follow_the_sheet, table.games[fixture.game - 1], ledger.tournament.plan.format.pairs)
        while (await self._rooms.change(fixture.game_id(ledger), step, None))["acted"]:
            pass
