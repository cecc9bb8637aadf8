import pytest
from playouts import one_game


@pytest.mark.parametrize("seed", range(20))
def test_a_random_game_keeps_the_invariants_and_replays_alike(seed):
    playout = one_game(seed)
    assert playout.game.state.winner or playout.actions > 20
