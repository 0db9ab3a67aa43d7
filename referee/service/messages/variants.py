"""Descriptions of variants, and clocks."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from contextlib import suppress

from google.protobuf.duration_pb2 import Duration

from referee.cards.pack import UnknownCard
from referee.engine.actions.action import Quantity
from referee.engine.actions.adding import LayOff, Swap
from referee.engine.actions.melding import LayMelds
from referee.engine.actions.rearranging import Rearrange, Rebuild
from referee.engine.actions.showing import Show
from referee.engine.actions.transfers import Put, Take
from referee.engine.deals.pack_size import pack_counts
from referee.engine.deals.seating import allowed_counts, empty_table, fewest_players, specials_in_use
from referee.engine.judging.judge import within_budget
from referee.engine.model.flow import Argument, Form, StepDefinition
from referee.engine.model.variant import Variant
from referee.engine.model.zones import Holder
from referee.engine.positions.hand_sizes import lays_melds
from referee.errors import RefereeError
from referee.hosting.games.clocks import TimeLimits
from referee.hosting.variant_registry import Edition, Summary
from referee.service.messages.arguments import refusal_templates, score_templates
from referee.service.messages.moves import write_cards
from referee.tournament.score_traits import lowest_wins
from referee.v1 import variants_pb2

_ACTIONS: dict[type, str] = {
    Take: "take",
    Put: "put",
    LayMelds: "meld",
    LayOff: "lay off",
    Swap: "swap",
    Rearrange: "rearrange",
    Rebuild: "rearrange",
    Show: "show",
}


def write_seconds(seconds: float | None) -> Duration | None:
    if seconds is None:
        return None
    duration = Duration()
    duration.FromMilliseconds(round(seconds * 1000))
    return duration


def write_clocks(limits: Iterable[float | None]) -> variants_pb2.Clocks:
    turn, claim, bank = map(write_seconds, limits)
    return variants_pb2.Clocks(turn=turn, claim=claim, bank=bank)


def read_clocks(clocks: variants_pb2.Clocks) -> TimeLimits:
    return TimeLimits(**{field.name: span.seconds + span.nanos / 1e9 for field, span in clocks.ListFields()})


def write_summary(summary: Summary) -> variants_pb2.VariantSummary:
    return variants_pb2.VariantSummary(**summary._asdict())


def write_variant(edition: Edition) -> variants_pb2.Variant:
    variant, pack = edition.variant, edition.variant.pack
    return variants_pb2.Variant(
        summary=write_summary(edition.summary),
        ranks=pack.ranks,
        suits=[variants_pb2.Suit(letter=suit.letter, name=suit.name) for suit in pack.suits],
        specials=write_cards(pack, specials_in_use(variant)),
        kinds=list(variant.cards.kinds),
        steps=_steps(variant),
        options=[
            variants_pb2.Option(
                name=option.name,
                sort=option.sort,
                value=option.value,
                about=option.about,
                choices=option.choices,
                least=option.least,
                most=option.most,
            )
            for option in variant.options
        ],
        clocks=write_clocks(variant.clocks),
        packs=_packs(variant),
        needs=_needs(variant),
        refusal_templates=refusal_templates(variant),
        score_templates={name: variants_pb2.Templates(sentences=each) for name, each in score_templates(variant)},
        meld_names={name: variant.words.called("define", name) for name in variant.meld_names},
        kind_labels={name: variant.words.called("melds", name) for name in variant.cards.kinds},
        zone_labels={name: variant.words.called("zones", name).replace("_", " ") for name in variant.zones},
        query_templates={code: template for code, (template, _) in variant.queries.items()},
    )


def _needs(variant: Variant) -> variants_pb2.PositionNeeds:
    first_steps = [variant.steps[name].action for name in variant.stages[variant.first_stage].steps]
    needs = variants_pb2.PositionNeeds(
        indicator=variant.deal.indicator is not None,
        upcard=variant.deal.reads_upcard,
        deal_number=variant.deal.differs_by_number,
        melds=lays_melds(variant),
        scored_melds=variant.scores_melds,
        scored_opening=variant.scores_opening,
        aside="aside" in variant.zones,
        draw=any(isinstance(each, Take) for each in first_steps) and not any(each.lays for each in first_steps),
        sides=variant.sides,
        endings=variant.reachable_endings,
        variables=[
            variants_pb2.PositionVariable(
                name=each.name, sort=each.sort, holder=each.holder.name.lower(), lasting=each.reset == "match"
            )
            for each in variant.variables
            if each.reset in ("deal", "match") and each.sort in ("number", "flag") and each.holder is not Holder.MELD
        ],
    )
    with suppress(RefereeError, UnknownCard):
        needs.lowest_wins = lowest_wins(variant)
    return needs


def _packs(variant: Variant) -> Iterator[variants_pb2.PackContents]:
    for count in allowed_counts(variant):
        # Rules that break down are reported when a game is set up.
        with suppress(RefereeError), within_budget(variant):
            yield variants_pb2.PackContents(players=count, copies=+pack_counts(empty_table(variant, count).scope()))


def _steps(variant: Variant) -> list[variants_pb2.StepForm]:
    """Forms such as "discard" and "discard at" are one step to a client."""
    playable, forms = variant.playable_steps, defaultdict[str, list[StepDefinition]](list)
    for rule in variant.steps.values():
        if rule.name in playable:
            forms[rule.verb].append(rule)
    claims = {variant.steps[name].verb for name in variant.claims}
    return [
        variants_pb2.StepForm(
            name=verb,
            parts=sorted(set().union(*map(_parts, rules))),
            required=sorted(set.intersection(*map(_required_parts, rules))),
            optional=sorted(set().union(*map(_useful_parts, rules)) - set.intersection(*map(_required_parts, rules))),
            action=_ACTIONS.get(type(rules[0].action), "nothing"),
            zone=_zone_of(rules[0]),
            card_count=_card_count(variant, rules[0]),
            claim=verb in claims,
            arguments=[_argument(each) for each in max((rule.arguments for rule in rules), key=len)],
            label=variant.words.called("claims" if verb in claims else "steps", verb),
        )
        for verb, rules in forms.items()
    ]


def _named_parts(rule: StepDefinition) -> set[str]:
    return set(rule.name.removeprefix(rule.verb).split())


def _parts(rule: StepDefinition) -> set[str]:
    return {*rule.action.parts, *_named_parts(rule), *(["arguments"] if rule.arguments else [])}


def _useful_parts(rule: StepDefinition) -> set[str]:
    """A draw of a fixed number accepts that number, and a step that plays every card has no use for cards."""
    amount = getattr(rule.action, "amount", None)
    return _parts(rule) - {
        *([] if amount is Quantity.SOME else ["count"]),
        *(["cards"] if amount is Quantity.EVERY else []),
    }


def _required_parts(rule: StepDefinition) -> set[str]:
    form, said = rule.action.form, any(not each.is_optional for each in rule.arguments)
    of_the_action = {"cards"} if form is Form.CARDS else {"melds"} if form is Form.MELDS else set()
    return of_the_action | _named_parts(rule) | ({"arguments"} if said else set())


def _card_count(variant: Variant, rule: StepDefinition) -> int:
    action = rule.action
    if isinstance(action, Show):
        return 1
    if isinstance(action, Put | LayOff) and not isinstance(action.amount, Quantity):
        # The number may rest on what is said with the step, or on the deal.
        with suppress(RefereeError, LookupError, UnknownCard), within_budget(variant):
            return max(int(action.amount(empty_table(variant, fewest_players(variant)).scope()) or 0), 0)
    return 0


def _zone_of(rule: StepDefinition) -> str:
    action = rule.action
    return action.zone.name if isinstance(action, Take | Put) and action.zone else ""


def _argument(argument: Argument) -> variants_pb2.StepArgument:
    return variants_pb2.StepArgument(
        name=argument.name, sort=argument.sort, choices=argument.choices, optional=argument.is_optional
    )
