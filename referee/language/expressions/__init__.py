"""Checks the sorts in an expression, and compiles it to a closure over a `Scope`."""

from referee.language.expressions import calls, terms
from referee.language.expressions.arithmetic import within_range
from referee.language.expressions.conditions import matcher
from referee.language.expressions.core import expression, required, token_at, value_of
from referee.language.expressions.lists import loop_over

__all__ = ["calls", "expression", "loop_over", "matcher", "required", "terms", "token_at", "value_of", "within_range"]
