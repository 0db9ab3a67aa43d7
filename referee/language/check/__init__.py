"""Resolves the names in a parsed phrase and checks its sorts, giving a typed tree."""

# Each of these adds its forms to `expressions.FORMS`.
from referee.language.check import arithmetic, calls, conditions, lists, terms

__all__ = ["arithmetic", "calls", "conditions", "lists", "terms"]
