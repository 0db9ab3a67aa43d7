"""Which numbers of players a variant allows, and what its pack then holds."""

from contextlib import suppress
from functools import lru_cache

from referee.cards.pack import Cards
from referee.engine.deals.matches import clear_table, new_match
from referee.engine.deals.pack_size import pack_counts
from referee.engine.judging.judge import within_budget
from referee.engine.judging.play import Play
from referee.engine.model.variant import Variant
from referee.errors import RefereeError, SetupError


def empty_table(variant: Variant, players: int) -> Play:
    """The first deal, with no cards yet."""
    with within_budget(variant):
        return clear_table(variant, new_match(variant, [chr(ord("A") + seat) for seat in range(players)]))


def objection(variant: Variant, players: int) -> str | None:
    """What a `when: setup` rule has against this many players."""
    try:
        empty_table(variant, players)
    except SetupError as error:
        return error.message
    return None


@lru_cache(maxsize=128)
def allowed_counts(variant: Variant) -> tuple[int, ...]:
    """Rules that break down object to nothing: that is reported when a game is set up."""
    with suppress(RefereeError):
        return tuple(count for count in variant.player_counts if not objection(variant, count))
    return tuple(variant.player_counts)


def fewest_players(variant: Variant) -> int:
    return min(allowed_counts(variant), default=variant.player_counts[0])


def specials_in_use(variant: Variant) -> Cards:
    """Without those that the pack names but has no copy of."""
    if not variant.deal.has_schedule:
        with suppress(RefereeError), within_budget(variant):
            packs = [pack_counts(empty_table(variant, count).scope()) for count in allowed_counts(variant)]
            return tuple(card for card in variant.pack.specials if any(pack[card] for pack in packs))
    return variant.pack.specials
