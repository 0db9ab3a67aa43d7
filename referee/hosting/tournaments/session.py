"""One tournament in memory: its latest committed state, and the ways to add to it."""

from collections.abc import Callable, Sequence
from functools import partial

from referee.errors import RefereeError
from referee.hosting.errors import DamagedLogError, NotFoundError
from referee.hosting.executors import GameScheduler
from referee.hosting.games.session_cache import SessionCache
from referee.hosting.log_session import LogSession
from referee.hosting.retries import Reply, Request
from referee.hosting.store.database import ConflictError
from referee.hosting.store.rows import TournamentRow
from referee.hosting.store.store import Store
from referee.hosting.tournaments.fixtures import result_of
from referee.hosting.tournaments.hosted_tournament import HostedTournament, write_page

Decide = Callable[[HostedTournament], tuple[str, Reply]]
"""Gives the next page, and the answer to the request."""


class TournamentSession(LogSession[HostedTournament]):
    def __init__(self, tournament_id: str, store: Store, sessions: SessionCache, scheduler: GameScheduler) -> None:
        super().__init__("tournament", store)
        self.id, self.scheduler = tournament_id, scheduler
        self._sessions = sessions

    async def current(self) -> HostedTournament:
        """With the result of every game that had ended when this was called."""
        async with self._lock:
            return await self._collect()

    async def change(self, decide: Decide, request: Request, time: float) -> Reply:
        return await self._commit(partial(self._attempt, decide, request, time), request)

    async def _attempt(self, decide: Decide, request: Request, time: float) -> Reply:
        hosted = await self._collect()
        page, answer = await self.scheduler.run(self, partial(decide, hosted))
        await self._store.add_page(TournamentRow(self.id, hosted.length, page), time, request.receipt(answer))
        return answer

    async def _collect(self) -> HostedTournament:
        """Results are fetched when they are wanted, so no crash can fall between a game's end and its result."""
        while finished := await self._store.uncollected(self.id):
            for game_id, sequence in finished:
                try:
                    await self._store.collect(game_id, sequence, await self._result_page(game_id, sequence))
                except ConflictError:
                    await self._recover()
        return await self._catch_up()

    async def _result_page(self, game_id: str, sequence: int) -> TournamentRow | None:
        try:
            with self._sessions.visit(game_id) as game_session:
                table = await game_session.current()
                if table.sequence < sequence:
                    # The last move is committed, and the game's session has yet to show it.
                    game_session.may_be_behind = True
                    table = await game_session.current()
        except DamagedLogError:
            return None  # The director can still give the result by hand.
        hosted = await self._catch_up()
        entry = await self.scheduler.run(self, partial(result_of, hosted.tournament, game_id, table))
        return TournamentRow(self.id, hosted.length, write_page([entry])) if entry else None

    async def _catch_up(self) -> HostedTournament:
        if pages := await self._store.pages(self.id, self.hosted.length if self.hosted else 0):
            self.hosted = await self.scheduler.run(self, partial(self._replayed, self.hosted, pages))
        if self.hosted is None:
            raise NotFoundError(f"There is no tournament {self.id}.")
        return self.hosted

    def _replayed(self, hosted: HostedTournament | None, pages: Sequence[str]) -> HostedTournament | None:
        try:
            for page in pages:
                hosted = hosted.after(page) if hosted else HostedTournament.open(self.id, page)
        except (RefereeError, ValueError, LookupError, TypeError):
            number = hosted.length if hosted else 0
            raise DamagedLogError(f"Entry {number} of the tournament's log cannot be read by this referee.") from None
        return hosted
