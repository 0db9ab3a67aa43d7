"""What a rules keeper wants to know from many deals."""

import math
import statistics
from collections import Counter
from collections.abc import Sequence
from typing import Any

from referee.authoring.simulation import PlayedMatch

NINETY_FIVE_PERCENT = 1.96


def summary(matches: Sequence[PlayedMatch]) -> dict[str, Any]:
    deals = [deal for match in matches for deal in match.deals]
    edges = [deal.starter_won - deal.fair_share for deal in deals if deal.starter_won is not None]
    margin = NINETY_FIVE_PERCENT * statistics.stdev(edges) / math.sqrt(len(edges)) if len(edges) > 1 else None
    return {
        "deals": len(deals),
        "matches": len(matches),
        "turns": _spread([deal.turns for deal in deals]),
        "endings": {ending: number / len(deals) for ending, number in Counter(d.ending for d in deals).most_common()},
        "first_player_edge": None if margin is None else {"edge": statistics.fmean(edges), "margin": margin},
        "winner_points": _spread([points for deal in deals for points in deal.winners_points]),
        "other_points": _spread([points for deal in deals for points in deal.points]),
        "never_fired": sorted(frozenset.intersection(*(match.idle for match in matches))),
    }


def _spread(numbers: Sequence[int]) -> dict[str, float] | None:
    if not numbers:
        return None
    return {
        "mean": statistics.fmean(numbers),
        "median": statistics.median(numbers),
        "least": min(numbers),
        "most": max(numbers),
    }
