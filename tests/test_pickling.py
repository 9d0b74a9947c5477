"""What the libraries give can be sent to another process."""

import pickle

import pytest

from decktop import hitotsu, make24, patience
from decktop.lab import HitotsuEnv, PatienceEnv


def copied(value):
    return pickle.loads(pickle.dumps(value))


@pytest.mark.parametrize("name", ["golf", "gaps", "pyramid"])
def test_a_patience_game_goes_on_as_it_would_have(name):
    game = patience.load(name).deal(5).play("stock")
    hint, twin = patience.hint(game), copied(game)
    assert (str(twin), twin.legal_moves()) == (str(game), game.legal_moves())
    assert patience.hint(twin) == hint
    assert twin.play("stock").position() == game.play("stock").position()


@pytest.mark.parametrize("make", [lambda: PatienceEnv("golf"), lambda: HitotsuEnv(3)])
def test_an_environment_goes_on_as_it_would_have(make):
    def played(env):
        for _ in range(4):
            env.step(int(env.action_masks().argmax()))
        reached = str(env.game)
        env.reset()
        return reached, str(env.game)

    env = make()
    env.reset(seed=1)
    env.step(int(env.action_masks().argmax()))
    assert played(copied(env)) == played(env)


def test_the_other_libraries_values():
    game = hitotsu.start_hitotsu(1, ["Ann", "Ben"], seed=42)
    game = hitotsu.play_hitotsu(game, hitotsu.hitotsu_moves(game)[0])
    assert copied(game) == game
    assert str(copied(make24.solutions([3, 3, 8, 8])[0])) == "8/(3-8/3)"
