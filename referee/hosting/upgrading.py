"""Adds their results to games that were logged with their moves alone, so that those are never worked out again.

Until its turn comes, such a game is loaded by playing its moves under the engine's first edition.
"""

import asyncio
import logging
from collections.abc import Sequence

from referee.hosting.entries import write_entry
from referee.hosting.errors import DamagedLogError, StoreError
from referee.hosting.lanes import Lanes
from referee.hosting.loading import first_table, read_log, replayed
from referee.hosting.store.store import Store
from referee.hosting.table import Table

_SECONDS_BETWEEN_TRIES = 5
_log = logging.getLogger(__name__)


async def record_old_results(store: Store, lanes: Lanes) -> None:
    """One game at a time. A game that cannot be replayed is left as it is, for the next start to try again."""
    last = ""
    while True:
        try:
            game_id = await store.next_unrecorded(after=last)
            if game_id is None:
                return
            rules, texts = await store.rules_of(game_id), await store.entries(game_id, 0)
            try:
                bodies = await asyncio.wrap_future(lanes.upkeep.submit(_with_outcomes, rules, texts))
                await store.record_outcomes(game_id, bodies)
            except DamagedLogError as error:
                _log.error("results not recorded", extra={"game": game_id, "cause": error.message})
            last = game_id
        except StoreError:
            await asyncio.sleep(_SECONDS_BETWEEN_TRIES)


def _with_outcomes(rules: str, texts: Sequence[str]) -> dict[int, str]:
    """By number, the new text of each entry that brought something about and does not say what."""
    bodies = {}
    before: Table | None = None
    for number, logged in enumerate(read_log(texts)):
        table = replayed(before, [logged]) if before else first_table(rules, logged)
        if not logged.stored.outcomes and (outcomes := table.outcomes_since(before)):
            bodies[number] = write_entry(logged.entry, logged.stamp, outcomes, is_first_edition=True)
        before = table
    return bodies
