"""Checks the order for a new game, and opens it."""

import secrets
from collections.abc import Sequence
from typing import Any, NamedTuple

from referee.documents.nodes import Pairs
from referee.documents.parse import parse_document
from referee.engine.model.variant import Variant
from referee.errors import quoted
from referee.game.live import Game
from referee.hosting.access import DIRECTOR, SPECTATOR, Role, TokenHolder, hashed, mint
from referee.hosting.errors import RequestError
from referee.hosting.games.clocks import TimeLimits
from referee.hosting.games.entries import Opened, Stamp
from referee.hosting.games.hosted_game import HostedGame
from referee.hosting.variant_registry import Edition, VariantChoice
from referee.records.reading import seed_bytes

MOST_STACKED_DEALS = 100
MOST_DEAL_LENGTH = 20_000
LEAST_SECONDS, MOST_SECONDS = 0.1, 365 * 86_400


class GameOrder(NamedTuple):
    variant: VariantChoice
    players: Sequence[str]
    bots: Sequence[str] = ()
    invite: bool = False
    variant_clocks: bool = False
    clocks: TimeLimits = TimeLimits()
    seed: str = ""
    deals: Sequence[str] = ()


def lay_table(order: GameOrder, edition: Edition, secret: bytes, salt: str, stamp: Stamp) -> HostedGame:
    variant, deals = edition.variant, _deals(order.deals)
    for bot in order.bots:
        if bot not in order.players:
            raise RequestError(f"The bot {quoted(bot)} is not one of the players.")
    seed = seed_bytes(order.seed) if order.seed else secrets.token_bytes(32)
    # A game that must wait for its players is tried out too, so that it is refused now if it cannot be dealt.
    players = Game(variant, order.players, seed=seed, deals=deals).players
    opened = Opened(
        digest=variant.digest,
        version=edition.version,
        players=players,
        bots=[seat for seat, name in enumerate(order.players) if name in order.bots],
        keys=[(hashed(token), *holder) for holder, token in tokens_for(order, secret, salt).items()],
        seed=seed.hex(),
        seed_chosen=bool(order.seed),
        deals=deals,
        clocks=chosen_clocks(order.clocks, variant, order.variant_clocks),
    )
    return HostedGame.open(opened, variant, stamp)


def tokens_for(order: GameOrder, secret: bytes, salt: str) -> dict[TokenHolder, str]:
    role = Role.INVITATION if order.invite else Role.SEAT
    seats = [TokenHolder(role, seat) for seat, name in enumerate(order.players) if name not in order.bots]
    return {holder: mint(secret, salt, holder) for holder in (DIRECTOR, SPECTATOR, *seats)}


def _deals(texts: Sequence[str]) -> list[dict[str, Any]]:
    if len(texts) > MOST_STACKED_DEALS or any(len(text) > MOST_DEAL_LENGTH for text in texts):
        raise RequestError(f"The limit is {MOST_STACKED_DEALS} stacked deals of {MOST_DEAL_LENGTH:,} characters each.")
    deals = []
    for number, text in enumerate(texts, 1):
        document = parse_document(text, f"stacked deal {number}")
        if not isinstance(document, Pairs):
            raise RequestError('A stacked deal has keys, such as "hands" and "stock".', document.place)
        deals.append(document.plain())
    return deals


def chosen_clocks(own: TimeLimits, variant: Variant, variant_clocks: bool) -> TimeLimits:
    suggested = TimeLimits(*variant.clocks) if variant_clocks else TimeLimits()
    for name, seconds in own._asdict().items():
        if seconds is not None and not LEAST_SECONDS <= seconds <= MOST_SECONDS:
            raise RequestError(f"The {name} clock must be between {LEAST_SECONDS} seconds and a year.")
    return TimeLimits(*(given or default for given, default in zip(own, suggested, strict=True)))
