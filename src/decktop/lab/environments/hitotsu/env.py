"""The environment itself: who acts next, rewards and masks."""

import sys
from collections.abc import Mapping
from typing import Any, cast

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray
from pettingzoo import AECEnv  # type: ignore[import-untyped, unused-ignore]

from decktop import hitotsu
from decktop.core.errors import InputError
from decktop.hitotsu import HitotsuGame, HitotsuMove, HitotsuOptions
from decktop.hitotsu.game import picture
from decktop.hitotsu.options import options_fault
from decktop.lab.environments import common
from decktop.lab.environments.common import Observation, RenderMode, Reward
from decktop.lab.environments.hitotsu import actions, observing
from decktop.lab.environments.masks import ActionSpace, mask_of

_NAMED_RULES = {"classic": hitotsu.HITOTSU_CLASSIC, "party": hitotsu.HITOTSU_PARTY}


class HitotsuEnv(AECEnv):  # type: ignore[misc, unused-ignore]
    """A game for the agents `player_0`, `player_1` and so on.

    `rules` is "classic", "party", or the house rules that differ from the classic ones.
    `reward` is "win", for 1 that the winners take from the losers, or "score", for points scored.
    An action that the mask forbids raises `ValueError`, and changes nothing.
    """

    metadata = {**common.METADATA, "name": "hitotsu_v0", "is_parallelizable": False}  # noqa: RUF012

    def __init__(
        self,
        players: int = 2,
        *,
        size: int = hitotsu.HITOTSU_ONE_HAND,
        rules: str | Mapping[str, object] = "classic",
        reward: Reward = "win",
        max_cycles: int = 10_000,
        render_mode: RenderMode | None = None,
        viewer: str | None = None,
    ) -> None:
        super().__init__()
        seats = common.whole("players", players, 2, hitotsu.HITOTSU_MOST_PLAYERS)
        self.possible_agents = [observing.agent_name(seat) for seat in range(seats)]
        common.check_modes(reward, render_mode)
        common.check_choice("size", size, hitotsu.HITOTSU_SIZES)
        common.check_choice("viewer", viewer, (None, *self.possible_agents))
        self.max_cycles = common.whole("max_cycles", max_cycles, 1, sys.maxsize)
        self.render_mode, self._viewer, self._reward = render_mode, viewer, reward
        self._size, self._rules = int(size), _house_rules(rules)
        self._seats = {agent: seat for seat, agent in enumerate(self.possible_agents)}
        self.action_spaces = {agent: ActionSpace(actions.SIZE) for agent in self._seats}
        self.observation_spaces = {
            agent: spaces.Dict(
                observation=observing.space(seats),
                action_mask=spaces.Box(0, 1, (actions.SIZE,), np.int8),
            )
            for agent in self._seats
        }
        self._chance, self._observer = np.random.default_rng(), observing.Observer(seats)
        self._legal: dict[int, HitotsuMove | None] = {}
        self._begin(self._dealt(1))

    @property
    def game(self) -> HitotsuGame:
        """The whole game, hidden cards included: not for an agent's eyes."""
        return self._game

    @property
    def observation_slices(self) -> dict[str, slice]:
        """Where each part lies in the array `observation`, by name."""
        return observing.slices(len(self.possible_agents))

    def observation_space(self, agent: str) -> spaces.Dict:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> ActionSpace:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        """Starts a game. `options` may hold a `deal` number, or a `game` to go on with."""
        if seed is not None:
            self._chance = np.random.default_rng(seed)
        options = options or {}
        if (game := options.get("game")) is None:
            game = self._dealt(common.deal_number(options, self._chance))
        elif not self._can_continue(game):
            raise InputError("game must be in play, with this table's players, size and rules")
        self._begin(game)
        if self.render_mode == "human":
            self.render()

    def observe(self, agent: str) -> Observation:
        is_acting = agent == self.agent_selection
        is_asked = is_acting and bool(self._to_ask)
        return {
            "observation": self._observer.observe(self._game, self._seats[agent], is_asked),
            "action_mask": mask_of(self._legal if is_acting else (), actions.SIZE),
        }

    def step(self, action: int | np.int64 | None) -> None:
        if not self.agents:
            raise InputError("the game is over: call reset()")
        agent = self.agent_selection
        if self.terminations[agent] or self.truncations[agent]:
            self._was_dead_step(action)
            return
        number = common.whole("an action", action, 0, actions.SIZE - 1)
        if number not in self._legal:
            raise InputError(f"{agent} cannot take action {number}, only {sorted(self._legal)}")
        self._cumulative_rewards[agent] = 0.0
        self._clear_rewards()
        if move := self._legal[number]:
            self._play(move)
        else:
            self._to_ask.pop()
            self._select()

    def action_masks(self) -> NDArray[np.bool_]:
        """Gives the mask of the agent to act, as sb3-contrib asks for it."""
        return mask_of(self._legal, actions.SIZE).view(np.bool_)

    def move_of(self, action: int | np.int64) -> HitotsuMove | None:
        """Gives an action's move: None for waiting, and for an action that is not legal now."""
        move = self._legal.get(common.whole("an action", action, 0, actions.SIZE - 1))
        return move and move.copy()

    def action_of(self, move: HitotsuMove | None) -> int | None:
        """Gives a move's action, or None if it is not legal now. A move of None is waiting."""
        return next((action for action, legal in self._legal.items() if legal == move), None)

    def render(self) -> Any:
        game, seat = self._game, self._seats[self._viewer or self.agent_selection]
        return common.rendered(
            self.render_mode,
            lambda: observing.text(game, seat),
            lambda: np.array(picture(game, seat, self.possible_agents)),
        )

    def close(self) -> None:
        """Does nothing, since there is nothing to release."""

    def _dealt(self, deal: int) -> HitotsuGame:
        game = hitotsu.start_hitotsu(self._size, self.possible_agents, deal, self._rules)
        return cast(HitotsuGame, game)

    def _can_continue(self, game: object) -> bool:
        if not isinstance(game, HitotsuGame) or game.to_play is None:
            return False
        table = len(self._seats), self._size, self._rules
        return (len(game.hands), game.size, game.options) == table

    def _begin(self, game: HitotsuGame) -> None:
        self.agents = self.possible_agents.copy()
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}
        self._moves_left = self.max_cycles * len(self.agents)
        self._game, self._to_ask = game, _might_jump(game)
        self._select()

    def _play(self, move: HitotsuMove) -> None:
        before = self._game
        game = self._game = cast(HitotsuGame, hitotsu.play_hitotsu(before, move))
        self._moves_left -= 1
        if len(game.results) > len(before.results):
            gains = _shares(game) if self._reward == "win" else _points(before, game)
            self.rewards = dict(zip(self.agents, gains, strict=True))
            self._accumulate_rewards()
        if game.phase == "over" or not self._moves_left:
            ended = self.terminations if game.phase == "over" else self.truncations
            ended.update(dict.fromkeys(self.agents, True))
            self._to_ask, self._legal = [], {}
        else:
            self._to_ask = _might_jump(game)
            self._select()
        if self.render_mode == "human":
            self.render()

    def _select(self) -> None:
        game = self._game
        seat = self._to_ask[-1] if self._to_ask else cast(int, game.to_play)
        self.agent_selection = self.possible_agents[seat]
        self._legal = actions.numbered(hitotsu.moves_for(game, seat), seat, len(game.hands))
        if self._to_ask:
            self._legal[actions.WAIT] = None


def _house_rules(rules: str | Mapping[str, object]) -> HitotsuOptions:
    if not isinstance(rules, Mapping):
        common.check_choice("rules", rules, tuple(_NAMED_RULES))
        return _NAMED_RULES[rules]
    for key in rules:
        common.check_choice("a house rule", key, hitotsu.HITOTSU_CLASSIC)
    mixed = {**hitotsu.HITOTSU_CLASSIC, **rules}
    if fault := options_fault(mixed):
        raise InputError(fault)
    return cast(HitotsuOptions, mixed)


def _might_jump(game: HitotsuGame) -> list[int]:
    """Lists the seats to ask whether they jump in, the first one last.

    This goes only by what everybody has seen: to ask just the twin's holder would give it away.
    """
    if not game.options["jumpIn"] or game.pending or game.drawn:
        return []
    top, seats = hitotsu.hitotsu_top(game), len(game.hands)
    if hitotsu.is_wild(top) or hitotsu.face_of(top) == "0":  # a zero has no twin
        return []
    if any(hitotsu.identical(card, top) for card in game.discard[:-1]):
        return []
    return [(cast(int, game.to_play) - n * game.direction) % seats for n in range(1, seats)]


def _shares(game: HitotsuGame) -> list[float]:
    winners, seats = hitotsu.hitotsu_winners(game), len(game.hands)
    if len(winners) in (0, seats):
        return [0.0] * seats
    won, lost = 1 / len(winners), -1 / (seats - len(winners))
    return [won if seat in winners else lost for seat in range(seats)]


def _points(before: HitotsuGame, after: HitotsuGame) -> list[float]:
    return [float(new - old) for old, new in zip(before.scores, after.scores, strict=True)]
