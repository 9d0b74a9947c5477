import copy
import re
import subprocess
import sys
from collections import Counter
from pathlib import Path

import numpy as np
import pytest

from decktop.lab import HitotsuEnv, PatienceEnv

PAGE = Path(__file__).resolve().parents[2] / "docs/reference/environments.md"


@pytest.mark.slow
def test_the_examples_run(capsys):
    patience, many, hitotsu = re.findall(r"```python\n(.*?)```", PAGE.read_text("utf-8"), re.DOTALL)
    exec(patience, {})
    assert capsys.readouterr().out.startswith("Golf: move ")
    exec(many, {})
    assert capsys.readouterr().out == "(256, 13, 52)\n"
    exec(hitotsu, {})
    rewards = [float(line.split()[1]) for line in capsys.readouterr().out.splitlines()]
    assert sorted(rewards) == [-0.5, -0.5, 1]


def test_without_the_extra_the_lab_has_its_help_and_says_what_to_install():
    program = (
        "import sys; sys.modules.update(gymnasium=None, pettingzoo=None, numpy=None)\n"
        "import decktop.lab; help(decktop.lab); decktop.lab.HitotsuEnv"
    )
    done = subprocess.run(
        [sys.executable, "-c", program], capture_output=True, text=True, check=False
    )
    assert "run_survey(design" in done.stdout
    assert done.stderr.endswith('pip install "decktop[lab]"\n')


@pytest.mark.parametrize("make", [PatienceEnv, HitotsuEnv])
def test_human_rendering_prints_each_position(make, capsys):
    watched, plain, texts = make(render_mode="human"), make(render_mode="ansi"), []
    for act in (lambda env: env.reset(seed=1), lambda env: env.step(env.action_masks().argmax())):
        act(watched)
        act(plain)
        texts.append(plain.render())
    assert texts[0] != texts[1]
    assert capsys.readouterr().out == "".join(f"{text}\n\n" for text in texts)


@pytest.mark.parametrize("make", [PatienceEnv, HitotsuEnv])
def test_a_copy_plays_on_by_itself(make):
    env = make(render_mode="ansi")
    env.reset(seed=1)
    twin, action = copy.deepcopy(env), env.action_masks().argmax()
    twin.step(action)
    assert twin.render() != env.render()
    env.step(action)
    assert twin.render() == env.render()


def test_a_masked_choice_is_even_and_a_bad_mask_is_still_refused():
    space = PatienceEnv("golf").action_space
    space.seed(1)
    mask = np.array([1, 0, 0, 1, 0, 0, 0, 1], np.int8)
    counts = Counter(space.sample(mask) for _ in range(3000))
    assert counts == {action: pytest.approx(1000, abs=100) for action in (0, 3, 7)}
    for bad in (mask * 2, mask[1:], mask.astype(float)):
        with pytest.raises(AssertionError):
            space.sample(bad)
