"""Tokens, and who holds them. Only their hashes are ever stored."""

import base64
import hashlib
from enum import StrEnum
from typing import NamedTuple

from referee.cards.shuffle import keyed
from referee.hosting.errors import TokenError


class Role(StrEnum):
    SEAT = "seat"
    INVITATION = "invitation"
    SPECTATOR = "spectator"
    DIRECTOR = "director"


ONLOOKERS = (Role.SEAT, Role.SPECTATOR, Role.DIRECTOR)


class TokenHolder(NamedTuple):
    role: Role
    seat: int | None = None
    """Counted from 0."""


SPECTATOR, DIRECTOR = TokenHolder(Role.SPECTATOR), TokenHolder(Role.DIRECTOR)


def hashed(token: str) -> str:
    """Tokens hold 256 random bits, so a slow hash would add nothing."""
    return hashlib.sha256(token.encode()).hexdigest()


def mint(secret: bytes, salt: str, holder: TokenHolder) -> str:
    """The token for a holder. The salt is random and stored; the secret comes with the request and is not.

    So a repeated request can be given the same token again, though the store alone cannot yield it.
    """
    bits = keyed(secret, f"{salt} {holder.role} {holder.seat}".encode())
    return f"{holder.role}_{base64.urlsafe_b64encode(bits).decode().rstrip('=')}"


def require_token(token: str) -> None:
    """A call with no token is refused before it can cost a game's loading, or learn that the game exists."""
    if not token:
        raise TokenError('This call needs a token, as "authorization: Bearer TOKEN".')
