"""The rounds that a host makes unasked: the heartbeat, games that are due, streams that are behind, idle games."""

import asyncio
import itertools
import logging
import time

from referee.hosting.errors import StoreError
from referee.hosting.games.session_cache import SessionCache
from referee.hosting.service_time import BEAT_SECONDS, ServiceTime
from referee.hosting.store.store import Store

_BEATS_PER_SWEEP = 4
BEATS_PER_COUNT = 20
_log = logging.getLogger(__name__)


async def make_rounds(store: Store, clock: ServiceTime, sessions: SessionCache, idle_seconds: float) -> None:
    was_up, swept_at = True, 0.0
    for beat in itertools.count(1):
        await asyncio.sleep(BEAT_SECONDS)
        try:
            await clock.beat()
            if not was_up:
                _log.info("store is back")
            was_up = True
            for game_id in await store.due(clock.stamp().service_time):
                sessions.attend(game_id)
            if (beat - 1) % BEATS_PER_COUNT == 0:
                sessions.set_aside = await store.count_set_aside()
            if beat % _BEATS_PER_SWEEP == 0:
                _stop_diverged(sessions, since=swept_at)
                swept_at = time.monotonic()
                sessions.evict(idle_seconds)
                await _refresh_watched(store, sessions)
        except StoreError as error:
            if was_up:
                _log.error("store is down", extra={"cause": error.message})
            was_up = False
        except Exception:
            _log.exception("round failed")


def _stop_diverged(sessions: SessionCache, since: float) -> None:
    """Only a visit can bring that about, and to ask every game in memory would hold up play."""
    visited = [session for session in sessions.by_id.values() if session.visitors or session.last_visit >= since]
    for session in visited:
        if session.hosted and session.hosted.must_stall:
            sessions.attend(session.id)


async def _refresh_watched(store: Store, sessions: SessionCache) -> None:
    """Notifications can be lost, and a commit that seemed to fail may have worked."""
    known = {
        session.id: session.hosted.length
        for session in sessions.by_id.values()
        if session.hosted and session.watchers and (store.is_shared or session.may_be_behind)
    }
    for game_id, length in (await store.lengths(list(known))).items():
        if length > known[game_id]:
            sessions.refresh(game_id)
