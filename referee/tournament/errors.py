"""Why a tournament cannot take an order."""

from referee.errors import RefereeError


class TournamentError(RefereeError):
    """An order that makes no sense, or that the tournament is not ready for."""


class QueryError(TournamentError):
    """A result that cannot be right. It is taken if the director confirms it."""
