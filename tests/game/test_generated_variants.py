"""Whatever a variant's triggers look at: its work is bounded, it reloads, and it tells no seat of a hidden card."""

import random

import pytest

import referee
from referee.budget import capped
from referee.engine.model.scope import STEPS_PER_CALL
from referee.game.live import divergence_of
from referee.game.storing import restore_move, restore_start
from tests.engine.test_hidden_cards import with_unseen_cards_shuffled
from tests.game.test_outcomes import SEED, through_the_store
from tests.generated_variants import generated
from tests.tables import CATALOGUE, names, playable_counts


def answers(game, player):
    """None where a rule is blamed for reading points or a variable that would tell what a trigger has seen."""
    try:
        moves, card = game.moves(player).moves, (*game.view(player).hand, "JK")[0]
        probes = [*moves[:3], "draw stock", f"discard {card}", f"draw stock; discard {card}"]
        checked = [game.check(player, move) for move in probes]
        return moves, game.view(player), checked, [game.copy().play(player, move).refusal for move in probes]
    except referee.VariantError as error:
        if (game.variant.secrecy_of_points or game.variant.secret_variables) and "cannot see" in error.message:
            return None
        raise


@pytest.mark.parametrize(
    "seed", [*range(130, 150), 319, 391, 467, *(pytest.param(seed, marks=pytest.mark.long) for seed in range(130))]
)
def test_three_properties(seed):
    try:
        hold_to_them(seed)
    except referee.VariantError as error:
        if "turns in a row ended" not in error.message:  # That is one of the bounds on its work.
            raise


def hold_to_them(seed):
    variant, chance = CATALOGUE.load_text(generated(seed)), random.Random(seed)
    game = referee.Game(variant, names(next(playable_counts(variant))), seed=SEED)
    reloaded = restore_start(variant, game.players, SEED, (), (), through_the_store(game, is_in_play=True))
    while not game.over and game.sequence < 10:
        player = chance.choice(game.to_act)
        seat, found = game.players.index(player), answers(game, player)
        twin = with_unseen_cards_shuffled(game, seat, chance)
        assert answers(twin, player) == found
        if not (moves := found and found[0]):
            break  # Such rules can leave a player with no move, which is their author's fault.
        with capped(2 * STEPS_PER_CALL):
            result = game.play(player, move := chance.choice(moves))
        assert result.accepted
        assert twin.play(player, move).accepted
        if player in game.to_act and twin.view(player) == game.view(player):
            # What the triggers saw in that move differs between the two, and must not come out in the next.
            assert answers(twin, player) == answers(game, player)
        reloaded = restore_move(reloaded, seat, result.log, through_the_store(game, is_in_play=True))
        assert (reloaded._state, divergence_of(reloaded)) == (game._state, None)
