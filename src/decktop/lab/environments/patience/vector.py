"""Many environments at once, played by the compiled rules."""

import copy
import os
import sys
from collections.abc import Mapping, Sequence
from typing import Any, TypeAlias

import numpy as np
from gymnasium.error import ResetNeeded
from gymnasium.utils import seeding
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space
from numpy.typing import ArrayLike, NDArray

from decktop.core.errors import InputError
from decktop.lab.environments import common
from decktop.lab.environments.common import Observation, RenderMode, Reward
from decktop.lab.environments.masks import ActionSpaces
from decktop.lab.environments.patience import observing
from decktop.lab.environments.patience.batch import Batch
from decktop.lab.environments.patience.env import MOST_STEPS, Info, PatienceEnv
from decktop.lab.environments.patience.kernel.stepping import DEAL, REST, STUCK
from decktop.patience import Design, Game
from decktop.patience.engine.turn import Turn
from decktop.patience.solver.kernel.codes import LOST, PLAYING, WON

Flags: TypeAlias = NDArray[np.bool_]

_CODES = {"playing": PLAYING, "won": WON, "lost": LOST, "stuck": STUCK}
_STATUSES = np.array(sorted(_CODES, key=_CODES.__getitem__), object)
_READABLE = ("action_masks", "action_of", "design", "game", "move_of", "render")


class PatienceVectorEnv(VectorEnv[Observation, NDArray[np.int64], NDArray[Any]]):
    """Plays `num_envs` games just as Gymnasium's `SyncVectorEnv` plays so many `PatienceEnv`.

    An episode is truncated at `max_episode_steps`, or never if that is -1. The step after an
    episode's last ignores its action and starts the next. Arrays are the caller's to keep.
    """

    metadata = {**common.METADATA, "autoreset_mode": AutoresetMode.NEXT_STEP}  # noqa: RUF012
    action_space: ActionSpaces

    def __init__(
        self,
        design: str | os.PathLike[str] | Design = "klondike",
        *,
        num_envs: int = 1,
        reward: Reward = "win",
        max_episode_steps: int | None = MOST_STEPS,
        render_mode: RenderMode | None = None,
    ) -> None:
        self.num_envs = count = common.whole("num_envs", num_envs, 1, 2**31)
        limit = {None: MOST_STEPS, -1: sys.maxsize}.get(max_episode_steps, max_episode_steps)
        self._limit = common.whole("max_episode_steps", limit, 1, sys.maxsize)
        self._single = single = PatienceEnv(design, reward=reward, render_mode=render_mode)
        single.render_mode = "ansi" if render_mode == "human" else render_mode
        self.metadata, self.render_mode, self._reward = {**self.metadata}, render_mode, reward
        self.design, self._batch = single.design, Batch(single.design, count)
        self.single_action_space = single.action_space
        self.single_observation_space = single.observation_space
        self.action_space = ActionSpaces(np.full(count, single._actions.size))
        self.observation_space = batch_space(single.observation_space, count)
        self._kinds = {k: part.dtype for k, part in observing.space(self.design._rules).items()}
        self._chances: dict[int, np.random.Generator] = {}
        self._steps, self._is_over = np.zeros(count, np.int64), np.zeros(count, np.bool_)
        self._has_begun = False
        self._plain: dict[int, PatienceEnv] = {}
        """The games that the engine plays until their episodes end. They began from a position,
        or came to a move that the kernel refused."""

    @property
    def pile_names(self) -> tuple[str, ...]:
        """As `PatienceEnv` has them."""
        return self._single.pile_names

    @property
    def counter_names(self) -> tuple[str, ...]:
        """As `PatienceEnv` has them."""
        return self._single.counter_names

    def reset(
        self,
        *,
        seed: int | Sequence[int | None] | None = None,
        options: dict[str, Any] | None = None,
    ) -> tuple[Observation, Info]:
        """Starts every game, or those that the option `reset_mask` picks.

        The games are seeded from `seed` upwards. It, and the option `deal`, may be lists.
        """
        options, count = options or {}, self.num_envs
        chosen = self._chosen(options.get("reset_mask"))
        if isinstance(seed, int | np.integer):
            seed = range(seed, seed + count)
        seeds = self._each("seed", seed)
        deals, position = self._each("deal", options.get("deal")), options.get("position")
        numbers = np.flatnonzero(chosen).tolist()
        # No game changes until all the arguments have proved good.
        chances = {n: seeding.np_random(seeds[n])[0] for n in numbers if seeds[n] is not None}
        chances = {n: chances.get(n) or self._chance(n) for n in numbers}
        deals = {n: common.deal_number({"deal": deals[n]}, chances[n]) for n in numbers}
        games = {n: self.design.start(position, deals[n]) for n in numbers if position is not None}
        super().reset(seed=seeds[0])
        self._chances |= chances
        self._batch.records["order"] = REST
        for number, deal in deals.items():
            self._order_deal(number, deal)
        for number, game in games.items():
            self._start_plainly(number, game)
        self._obey()
        self._steps[chosen], self._is_over[chosen], self._has_begun = 0, False, True
        return self._report(chosen)

    def step(
        self, actions: ArrayLike
    ) -> tuple[Observation, NDArray[np.float64], Flags, Flags, Info]:
        self._check_begun()
        records, restarts = self._batch.records, self._is_over
        records["order"], before = self._checked(actions), self._earned()
        for number in np.flatnonzero(restarts).tolist():
            self._order_deal(number, common.deal_number({}, self._chances[number]))
        self._obey()
        rewards = np.where(restarts, 0.0, self._earned() - before)
        self._steps = np.where(restarts, 0, self._steps + 1)
        terminations = (records["status"] != PLAYING) & ~restarts
        truncations = self._steps >= self._limit
        self._is_over = terminations | truncations
        observations, infos = self._report(np.ones(self.num_envs, np.bool_))
        return observations, rewards, terminations, truncations, infos

    def render(self) -> tuple[Any, ...]:
        frames = self.call("render")
        if self.render_mode == "human":
            print(*frames, sep="\n\n", end="\n\n")
            return (None,) * self.num_envs
        return frames

    def call(self, name: str, *args: Any, **kwargs: Any) -> tuple[Any, ...]:
        """Reads an attribute of `PatienceEnv` for each game, and calls it if it is a method."""
        common.check_choice("name", name, _READABLE)
        self._check_begun()
        found = (getattr(self._as_plain(number), name) for number in range(self.num_envs))
        return tuple(each(*args, **kwargs) if callable(each) else each for each in found)

    def get_attr(self, name: str) -> tuple[Any, ...]:
        return self.call(name)

    def _check_begun(self) -> None:
        if not self._has_begun:
            raise ResetNeeded("there are no games until reset() has been called")

    def _chosen(self, mask: ArrayLike | None) -> Flags:
        chosen = np.ones(self.num_envs, np.bool_) if mask is None else np.asarray(mask)
        if chosen.dtype != np.bool_ or chosen.shape != (self.num_envs,):
            raise InputError(f"reset_mask must be an array of {self.num_envs:,} booleans")
        if not chosen.all():
            self._check_begun()
        return chosen

    def _each(self, name: str, value: Any) -> Mapping[int, Any]:
        """Gives each game its item of a list, or else the one value."""
        values = np.asarray(value, object)
        if values.shape not in ((), (self.num_envs,)):
            raise InputError(f"{name} must be one number, or a list of {self.num_envs:,}")
        return dict(enumerate(np.broadcast_to(values, self.num_envs).tolist()))

    def _chance(self, number: int) -> np.random.Generator:
        return self._chances.get(number) or np.random.default_rng()

    def _checked(self, actions: ArrayLike) -> NDArray[Any]:
        given, size = np.asarray(actions), self._single._actions.size
        if given.shape != (self.num_envs,):
            raise InputError(f"actions must have the shape ({self.num_envs},), not {given.shape}")
        if given.dtype.kind in "iu" and given.min() >= 0 and given.max() < size:
            return given
        pairs = zip(given.tolist(), self._is_over, strict=True)
        return np.array(
            [0 if over else common.whole("an action", a, 0, size - 1) for a, over in pairs]
        )

    def _earned(self) -> NDArray[np.int64]:
        records = self._batch.records
        return np.array(
            records["status"] == WON if self._reward == "win" else records["score"], np.int64
        )

    def _order_deal(self, number: int, deal: int) -> None:
        records = self._batch.records
        records["order"][number], records["seed"][number] = DEAL, deal
        self._plain.pop(number, None)

    def _obey(self) -> None:
        """Has the kernel carry out the orders, and the engine those that it cannot."""
        orders = self._batch.records["order"]
        left = {number: int(orders[number]) for number in self._plain}
        orders[[*left]] = REST
        left |= {number: int(orders[number]) for number in self._batch.step()}
        for number, order in left.items():
            if order == DEAL:
                deal = int(self._batch.records["seed"][number])
                self._start_plainly(number, self.design.deal(deal))
            elif order != REST:
                self._plain[number] = plain = self._as_plain(number)
                observation, *_, info = plain.step(order)
                self._store(number, observation, info)

    def _start_plainly(self, number: int, game: Game) -> None:
        self._plain[number] = plain = self._playing(game)
        self._batch.records["order"][number] = REST
        self._store(number, *plain._report(is_illegal=False))

    def _playing(self, game: Game) -> PatienceEnv:
        plain = copy.copy(self._single)
        plain._enter(game)
        return plain

    def _as_plain(self, number: int) -> PatienceEnv:
        return self._plain.get(number) or self._playing(Game(Turn(self._batch.board(number))))

    def _store(self, number: int, observation: Observation, info: Info) -> None:
        """Writes the engine's report where the kernel would have written its own."""
        facts = {"mask": info["action_mask"], "status": _CODES[info["status"]]}
        facts |= {"score": info["score"], "illegal": info["illegal"]}
        for name, value in (observation | facts).items():
            self._batch.records[name][number] = value

    def _report(self, chosen: Flags) -> tuple[Observation, Info]:
        if self.render_mode == "human":
            for number in np.flatnonzero(chosen).tolist():
                print(self._as_plain(number).render(), end="\n\n")
        records = self._batch.records
        observations = {key: records[key].astype(kind, "C") for key, kind in self._kinds.items()}
        infos: Info = {
            "action_mask": records["mask"].copy(),
            "status": _STATUSES[records["status"]],
            "score": records["score"].copy(),
            "illegal": records["illegal"] != 0,
        }
        if not chosen.all():
            for key, values in infos.items():
                values[~chosen] = None if key == "status" else 0
        return observations, infos | {f"_{key}": chosen.copy() for key in infos}
