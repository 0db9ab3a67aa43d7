"""The rounds that a host makes unasked: the heartbeat, games that are due, streams that are behind, idle games."""

import asyncio
import itertools
import logging

from referee.hosting.errors import StoreError
from referee.hosting.rooms import Rooms
from referee.hosting.service_time import BEAT_SECONDS, ServiceTime
from referee.hosting.store.store import Store

_BEATS_PER_SWEEP = 4
_log = logging.getLogger(__name__)


async def make_rounds(store: Store, clock: ServiceTime, rooms: Rooms, idle_seconds: float) -> None:
    was_up = True
    for beat in itertools.count(1):
        await asyncio.sleep(BEAT_SECONDS)
        try:
            await clock.beat()
            if not was_up:
                _log.info("store is back")
            was_up = True
            for game_id in await store.due(clock.stamp().service_time):
                rooms.attend(game_id)
            if beat % _BEATS_PER_SWEEP == 0:
                _stop_diverged(rooms)
                rooms.evict(idle_seconds)
                await _refresh_watched(store, rooms)
        except StoreError as error:
            if was_up:
                _log.error("store is down", extra={"cause": error.message})
            was_up = False
        except Exception:
            _log.exception("round failed")


def _stop_diverged(rooms: Rooms) -> None:
    for room in list(rooms.by_id.values()):
        if room.table and room.table.must_stall:
            rooms.attend(room.id)


async def _refresh_watched(store: Store, rooms: Rooms) -> None:
    """Notifications can be lost, and a commit that seemed to fail may have worked."""
    known = {
        room.id: room.table.length
        for room in rooms.by_id.values()
        if room.table and room.watchers and (store.is_shared or room.may_be_behind)
    }
    for game_id, length in (await store.lengths(list(known))).items():
        if length > known[game_id]:
            rooms.refresh(game_id)
