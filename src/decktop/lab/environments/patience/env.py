"""The environment itself: episodes, rewards and masks."""

import os
from typing import Any, cast

import gymnasium
import numpy as np
from numpy.typing import NDArray

from decktop import patience
from decktop.core.errors import InputError
from decktop.lab.environments import common
from decktop.lab.environments.common import Observation, Pixels, RenderMode, Reward
from decktop.lab.environments.masks import ActionSpace, mask_of
from decktop.lab.environments.patience import observing
from decktop.lab.environments.patience.actions import Actions
from decktop.patience import Design, Game
from decktop.patience.engine import drawing

Info = dict[str, Any]

MOST_STEPS = 1000
"""Where Gymnasium truncates an episode, unless it is told otherwise."""


class PatienceEnv(gymnasium.Env[Observation, np.int64]):
    """A solitaire, given as a path, a catalogue name or a `Design`.

    `reward` is "win", for 1 on winning, or "score", for each change in the design's score.
    An action that the mask forbids changes nothing.
    """

    metadata = {**common.METADATA}  # noqa: RUF012 (as the base class has it)

    def __init__(
        self,
        design: str | os.PathLike[str] | Design = "klondike",
        *,
        reward: Reward = "win",
        render_mode: RenderMode | None = None,
    ) -> None:
        common.check_modes(reward, render_mode)
        self.metadata = {**self.metadata}  # a vector environment writes in it
        self.design = design if isinstance(design, Design) else patience.load(design)
        rules = self.design._rules
        if reward == "score" and rules.score is None:
            raise InputError(f'{self.design.name} keeps no score, so its reward must be "win"')
        self.render_mode, self._reward, self._actions = render_mode, reward, Actions(rules)
        self.action_space = ActionSpace(self._actions.size)
        self.observation_space = cast(gymnasium.Space[Observation], observing.space(rules))
        self._enter(self.design.deal())

    @property
    def game(self) -> Game:
        """The whole game, hidden cards included: not for an agent's eyes."""
        return self._game

    @property
    def pile_names(self) -> tuple[str, ...]:
        """The pile in each row of `ranks`, `suits`, `bases` and `calls`, as moves name it."""
        return tuple(depot.name for depot in self.design._rules.in_reach)

    @property
    def counter_names(self) -> tuple[str, ...]:
        """What each of the `counters` counts."""
        return observing.counter_names(self.design._rules)

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, Info]:
        """Starts a game. `options` may hold a `deal` number, and a `position` to start from."""
        super().reset(seed=seed)
        options = options or {}
        deal, position = common.deal_number(options, self.np_random), options.get("position")
        design = self.design
        self._enter(design.deal(deal) if position is None else design.start(position, deal))
        return self._report(is_illegal=False)

    def step(self, action: int | np.int64) -> tuple[Observation, float, bool, bool, Info]:
        move, before = self.move_of(action), self._earned
        if move is not None:
            self._enter(self._game.play(move))
        observation, info = self._report(is_illegal=move is None)
        return observation, float(self._earned - before), not self._legal, False, info

    def action_masks(self) -> NDArray[np.bool_]:
        """Gives the mask as sb3-contrib asks for it."""
        return mask_of(self._legal, self._actions.size).view(np.bool_)

    def move_of(self, action: int | np.int64) -> str | None:
        """Gives an action's move, or None if it is not legal now."""
        return self._legal.get(common.whole("an action", action, 0, self._actions.size - 1))

    def action_of(self, move: str) -> int | None:
        """Gives a move's action, or None if it is not legal now."""
        return next((action for action, text in self._legal.items() if text == move), None)

    def render(self) -> Any:
        return common.rendered(self.render_mode, self._text, self._pixels)

    def _enter(self, game: Game) -> None:
        self._game, self._legal = game, self._actions.legal(game._turn)

    @property
    def _earned(self) -> int:
        return self._game.status == "won" if self._reward == "win" else self._game.score or 0

    @property
    def _status(self) -> str:
        status = self._game.status
        return "stuck" if status == "playing" and not self._legal else status

    def _report(self, is_illegal: bool) -> tuple[Observation, Info]:
        if self.render_mode == "human":
            self.render()
        return observing.observe(self._game._turn.board), {
            "action_mask": mask_of(self._legal, self._actions.size),
            "status": self._status,
            "score": self._game.score or 0,
            "illegal": is_illegal,
        }

    def _text(self) -> str:
        return observing.text(self._game._turn, self._status)

    def _pixels(self) -> Pixels:
        turn = self._game._turn
        return np.array(drawing.frame(turn, observing.heading(turn, self._status)))
