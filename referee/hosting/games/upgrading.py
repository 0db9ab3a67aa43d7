"""Adds their results to games that were logged with their moves alone, so that those are never worked out again.

Until its turn comes, such a game is loaded by playing its moves under the engine's first edition.
"""

import asyncio
import logging
from collections.abc import Sequence

from referee.hosting.errors import DamagedLogError, StoreError
from referee.hosting.executors import Executors
from referee.hosting.games.entries import write_entry
from referee.hosting.games.hosted_game import HostedGame
from referee.hosting.games.loading import first_hosted_game, read_log, replayed
from referee.hosting.store.store import Store

_SECONDS_BETWEEN_TRIES = 5
_log = logging.getLogger(__name__)


async def record_old_results(store: Store, executors: Executors) -> None:
    """Adds their results to the games that lack them.

    One game at a time. A game that cannot be replayed is left as it is, for the next start to try again.
    """
    last = ""
    while True:
        try:
            game_id = await store.next_unrecorded(after=last)
            if game_id is None:
                return
            rules, texts = await store.rules_of(game_id), await store.entries(game_id, 0)
            try:
                bodies = await asyncio.wrap_future(executors.upkeep.submit(_with_outcomes, rules, texts))
                await store.record_outcomes(game_id, bodies)
            except DamagedLogError as error:
                _log.error("results not recorded", extra={"game": game_id, "cause": error.message})
            last = game_id
        except StoreError:
            await asyncio.sleep(_SECONDS_BETWEEN_TRIES)


def _with_outcomes(rules: str, texts: Sequence[str]) -> dict[int, str]:
    """By number, the new text of each entry that brought something about and does not say what."""
    bodies = {}
    before: HostedGame | None = None
    for number, logged in enumerate(read_log(texts)):
        hosted = replayed(before, [logged]) if before else first_hosted_game(rules, logged)
        if not logged.stored.outcomes and (outcomes := hosted.outcomes_since(before)):
            bodies[number] = write_entry(logged.entry, logged.stamp, outcomes, is_first_edition=True)
        before = hosted
    return bodies
