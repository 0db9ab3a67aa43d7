"""Compiles statements, which are effects under conditions and loops."""

import re
from collections.abc import Callable, Mapping

from msgspec.structs import replace

from referee.documents.nodes import fold
from referee.documents.shapes import as_items
from referee.engine import effects, piles, windows
from referee.engine.actions.showing import expose
from referee.engine.deals.meanings import settle_meanings
from referee.engine.flow import PileExpression
from referee.engine.play import Play
from referee.engine.rules import Effect, Script
from referee.engine.scope import Scope
from referee.engine.showdown import lay_out
from referee.engine.zones import HAND
from referee.errors import Place
from referee.language.changes import Changes, Traits
from referee.language.context import Context, Glossary, read
from referee.language.expressions import expression, loop_over, required, token_at
from referee.language.names import MOST_DEPTH, own_pile, too_deep, zone_named
from referee.language.rulebook import Phrase
from referee.language.syntax import Syntax, optional_part, parts, word
from referee.language.vocabulary.functions import known
from referee.language.vocabulary.sorts import CARDS, FLAG, GOAL, MELDS, NUMBER, PLAYER, PLAYERS, Sort
from referee.melds.goals import ANY_MELDS


def script(
    glossary: Glossary, phrase: Phrase, name: str, place: Place, given: Mapping[str, Sort] | None = None
) -> Script:
    traits, text = Traits(), fold(str(phrase.node.plain()))
    run = _phrase(glossary, phrase, given or {}, traits, 0)
    return Script(
        name,
        place,
        run,
        scores=traits.scores,
        pays=traits.pays,
        endings=frozenset(traits.endings),
        moves_hand=traits.moves_hand,
        moves_play_on=traits.moves_play_on,
        sets=frozenset(traits.sets),
        ends_turn=text == "end the turn",
        goes_to=found[1] if (found := re.fullmatch(r"go to ([\w-]+)", text)) else None,
    )


def _phrase(glossary: Glossary, phrase: Phrase, given: Mapping[str, Sort], traits: Traits, depth: int) -> Effect:
    """One statement, or a list of them."""
    runs = []
    for node in as_items(phrase.node) or [phrase.node]:
        with glossary.book.noting():
            tree, context = read(glossary, replace(phrase, node=node), "statement", given, depth)
            runs.append(_Compiler(traits).statement(tree, context))
    return runs[0] if len(runs) == 1 and not depth else _in_order(runs)


def _in_order(runs: list[Effect]) -> Effect:
    def run(play: Play, scope: Scope) -> None:
        for effect in runs:
            play.effort.spend(5)
            scope.state = play.state
            effect(play, scope)

    return run


def pile(tree: Syntax, context: Context) -> PileExpression:
    zone, owner = zone_named(token_at(tree, 0), context), optional_part(tree, 1)
    if owner is None:
        return own_pile(zone)
    if zone.is_common:
        raise context.error(owner, f"\"{zone.name}\" is the table's, and no player's.")
    player = required(owner, context, PLAYER)
    return lambda scope: scope.variant.pile(zone.name, player(scope))


class _Compiler(Changes):
    """A method for each form of statement in the grammar."""

    def statement(self, tree: Syntax, context: Context) -> Effect:
        if context.depth > MOST_DEPTH:
            raise too_deep(tree, context)
        form: Callable[[Syntax, Context], Effect] = getattr(self, tree.data)
        return form(tree, context.deeper())

    def sequence(self, tree: Syntax, context: Context) -> Effect:
        return _in_order([self.statement(part, context) for part in parts(tree)])

    def branch(self, tree: Syntax, context: Context) -> Effect:
        condition, *branches = parts(tree)
        test = expression(condition, context, FLAG)
        if_so, *if_not = (self.statement(part, context) for part in branches)
        otherwise = _in_order(if_not)
        return lambda play, scope: (if_so if test(scope) else otherwise)(play, scope)

    def loop(self, tree: Syntax, context: Context) -> Effect:
        group, *condition, body = parts(tree)
        _, inner, each = loop_over(token_at(tree, 0), group, context)
        test = expression(condition[0], inner, FLAG) if condition else None
        effect = _in_order([self.statement(body, inner)])

        def run(play: Play, scope: Scope) -> None:
            for about in [about for _, about in each(scope) if test is None or test(about)]:
                effect(play, about)

        return run

    def acting(self, tree: Syntax, context: Context) -> Effect:
        who, body = parts(tree)
        players, effect = expression(who, context, PLAYERS), _in_order([self.statement(body, context)])

        def run(play: Play, scope: Scope) -> None:
            for seat in players(scope):
                effect(play, scope.as_player(seat))

        return run

    def inherited(self, tree: Syntax, context: Context) -> Effect:
        if context.phrase.inherited is None:
            raise context.error(tree, '"inherited" is what the parent has here, and it has nothing.')
        return _phrase(context.glossary, context.phrase.inherited, context.given, self.traits, context.depth)

    def move(self, tree: Syntax, context: Context) -> Effect:
        amount, *places = parts(tree)
        source, target = (pile(place, context) for place in places)
        self.traits.moves_hand |= any(word(token_at(place, 0)) == HAND for place in places)
        if amount.data == "named":
            cards = expression(parts(amount)[0], context, CARDS)
            return lambda play, s: piles.transfer(play, known(cards(s)), source(s), target(s), s.player)
        if amount.data == "counted":
            count = required(parts(amount)[0], context, NUMBER)
            return lambda play, s: piles.draw(play, count(s), source(s), target(s), s.player)
        kept = amount.data == "all_but_top"

        def run(play: Play, scope: Scope) -> None:
            positions = range(len(play.state.cards(source(scope))) - kept)
            piles.shift(play, positions, source(scope), target(scope), scope.player)

        return run

    def shuffle(self, tree: Syntax, context: Context) -> Effect:
        which = pile(parts(tree)[0], context)
        return lambda play, scope: piles.shuffle(play, which(scope))

    def turn_over(self, tree: Syntax, context: Context) -> Effect:
        which = pile(parts(tree)[0], context)
        return lambda play, scope: piles.turn_over(play, which(scope))

    def reveal(self, tree: Syntax, context: Context) -> Effect:
        cards = expression(parts(tree)[0], context, CARDS)
        return lambda play, scope: effects.reveal(play, scope.player, cards(scope))

    def expose(self, tree: Syntax, context: Context) -> Effect:
        return lambda play, scope: expose(play, scope.player)

    def lay_out(self, tree: Syntax, context: Context) -> Effect:
        goal_tree, melds_tree = optional_part(tree, 0), optional_part(tree, 1)
        goal = required(goal_tree, context, GOAL) if goal_tree else lambda scope: ANY_MELDS
        melds = expression(melds_tree, context, MELDS) if melds_tree else lambda scope: None
        return lambda play, scope: lay_out(play, scope.player, goal(scope), melds(scope))

    def stay(self, tree: Syntax, context: Context) -> Effect:
        return lambda play, scope: None

    def go_to(self, tree: Syntax, context: Context) -> Effect:
        stage = context.one_of(token_at(tree, 0), "turn", "stage")
        self.traits.moves_play_on = True
        return lambda play, scope: effects.go_to(play, stage)

    def end_turn(self, tree: Syntax, context: Context) -> Effect:
        self.traits.moves_play_on = True
        return lambda play, scope: effects.end_turn(play)

    def pass_play(self, tree: Syntax, context: Context) -> Effect:
        player = required(parts(tree)[0], context, PLAYER)
        stage = context.one_of(token_at(tree, 1), "turn", "stage") if tree.children[1] else None
        self.traits.moves_play_on = True
        return lambda play, scope: effects.pass_play(play, player(scope), stage)

    def end_deal(self, tree: Syntax, context: Context) -> Effect:
        ending = word(token_at(tree, 0))
        self.traits.endings.add(ending)
        return lambda play, scope: effects.end_deal(play, ending, scope.player)

    def redeal(self, tree: Syntax, context: Context) -> Effect:
        return lambda play, scope: effects.redeal(play, scope.player)

    def let_stand(self, tree: Syntax, context: Context) -> Effect:
        if "tried" not in context.given:
            raise context.error(tree, 'Only a remedy can "let the move stand".')
        return lambda play, scope: effects.let_stand(play)

    def leave_deal(self, tree: Syntax, context: Context) -> Effect:
        return lambda play, scope: effects.leave_deal(play, scope.player)

    def forfeit(self, tree: Syntax, context: Context) -> Effect:
        return lambda play, scope: effects.forfeit(play, scope.player)

    def reverse(self, tree: Syntax, context: Context) -> Effect:
        return lambda play, scope: effects.reverse(play)

    def settle(self, tree: Syntax, context: Context) -> Effect:
        return lambda play, scope: settle_meanings(play)

    def take_back(self, tree: Syntax, context: Context) -> Effect:
        return lambda play, scope: effects.take_back(play)

    def rejoin(self, tree: Syntax, context: Context) -> Effect:
        return lambda play, scope: effects.rejoin(play, scope.player)

    def open_claim(self, tree: Syntax, context: Context) -> Effect:
        return self._about_claim(tree, context, windows.open_window)

    def close_claim(self, tree: Syntax, context: Context) -> Effect:
        return self._about_claim(tree, context, windows.close_window)

    def _about_claim(self, tree: Syntax, context: Context, effect: Callable[[Play, str], None]) -> Effect:
        if ("claims", word(token_at(tree, 0))) in context.glossary.book.removed:
            return self.stay(tree, context)
        claim = context.one_of(token_at(tree, 0), "claims", "claim")
        return lambda play, scope: effect(play, claim)
