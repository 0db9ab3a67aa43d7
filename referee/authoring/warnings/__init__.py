"""Finds phrases that do not do what a card player would read in them. A new kind of warning is one more finder."""

import re
from collections.abc import Iterator

from referee.authoring.allowance import Allowance
from referee.authoring.warnings import (
    conditions,
    counts,
    cuts,
    drift,
    escapes,
    hidden_lines,
    moments,
    no_effect,
    secrets,
    timing,
    undone,
    viewpoints,
)
from referee.authoring.warnings.own_file import OwnFile
from referee.errors import Problem
from referee.language.compiler import Compiled

_FINDERS = (
    no_effect.unplayed_parts,
    no_effect.unused_names,
    no_effect.idle_settings,
    no_effect.asked_of_no_meld,
    cuts.cards_never_cut,
    cuts.cuts_of_the_last_deal,
    cuts.anothers_cut,
    timing.not_yet_known,
    conditions.settled_conditions,
    hidden_lines.hidden_values,
    hidden_lines.hidden_rules,
    hidden_lines.overwritten_scores,
    secrets.hidden_reads,
    secrets.secret_reads,
    secrets.secrets_read_by_a_parent,
    secrets.secret_points,
    secrets.secrets_given_away,
    secrets.cards_given_away,
    viewpoints.nobody_meant,
    viewpoints.asked_out_of_turn,
    viewpoints.paid_for_each_player,
    viewpoints.paid_to_everyone,
    viewpoints.paid_to_each_partner,
    viewpoints.paid_to_oneself,
    viewpoints.paid_to_nobody_named,
    viewpoints.compared_in_seat_order,
    viewpoints.winner_of_the_last_deal,
    timing.settled_too_early,
    timing.read_before_the_show,
    timing.totals_before_the_deal,
    timing.opened_by_the_end,
    timing.endless_matches,
    timing.read_before_it_is_set,
    moments.forgotten_between_steps,
    moments.forgotten_between_turns,
    moments.not_yet_drawn,
    moments.taken_by_now,
    moments.cleared_by_now,
    moments.charged_at_each_move,
    moments.compared_with_itself,
    moments.discard_of_a_shown_hand,
    moments.one_of_the_cards_drawn,
    moments.duty_for_an_unseen_card,
    moments.taken_by_way_of_a_zone,
    conditions.alike_in_having_none,
    counts.limits_before_the_step,
    viewpoints.one_of_several_opponents,
    undone.stages_left_at_once,
    undone.anothers_turn,
    undone.forestalled_triggers,
    undone.values_kept_in_melds,
    escapes.escaped_rules,
    escapes.escaped_charges,
    escapes.escaped_stages,
    escapes.escaped_openings,
    escapes.escaped_by_going_out,
    drift.outdated_sentences,
    drift.sentences_on_changed_names,
    drift.sentences_on_a_changed_opening,
)
_MEANT = re.compile(r"#.*\bI mean it\b", re.IGNORECASE)


def warnings_about(compiled: Compiled, allowance: Allowance) -> Iterator[Problem]:
    """About the variant's own file, and one for a place at most."""
    if not compiled.variant.stages:
        return  # A parent with no turn is no game to reason about.
    own, places = OwnFile(compiled, allowance), set()
    for warning in (each for finder in _FINDERS for each in finder(own)):
        if warning.place not in places:
            places.add(warning.place)
            yield warning


def is_meant(warning: Problem) -> bool:
    """Whether its line has the comment with which an author waves it away."""
    return bool(warning.place and _MEANT.search(warning.place.text))
