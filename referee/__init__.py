"""A generic rummy referee. What this module exports is the public API; the rest is internal."""

from referee.api import adjudicate, deadwood, load_variant, solve
from referee.cards.notation import Named
from referee.engine.listing.move_lists import MoveList
from referee.engine.model import events
from referee.engine.model.moves import Group, Move, Step
from referee.engine.model.results import Refusal
from referee.engine.model.rulings import Ruling
from referee.engine.model.variant import Variant
from referee.engine.solver.solving import Solution
from referee.engine.views import View
from referee.errors import NotationError, RecordError, RefereeError, RulingError, SetupError, VariantError
from referee.game.live import Game, MoveResult
from referee.language.catalogue import Catalogue
from referee.verdicts.verdict import Verdict

__all__ = [
    "Catalogue",
    "Game",
    "Group",
    "Move",
    "MoveList",
    "MoveResult",
    "Named",
    "NotationError",
    "RecordError",
    "RefereeError",
    "Refusal",
    "Ruling",
    "RulingError",
    "SetupError",
    "Solution",
    "Step",
    "Variant",
    "VariantError",
    "Verdict",
    "View",
    "adjudicate",
    "deadwood",
    "events",
    "load_variant",
    "solve",
]
