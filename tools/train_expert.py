"""Trains the Hitotsu Expert's network by proximal policy optimisation. Needs numpy.

    python tools/train_expert.py CHECKPOINT [--rounds 400] [--until ROUND]

Goes on from CHECKPOINT if that exists, and writes it and the Expert's weights as it goes. A critic
that also sees the hidden hands judges the moves; the network sees only the Expert's features.
"""

import argparse
import gc
import json
import os
import pickle
import random
import time
from collections import defaultdict
from collections.abc import Generator
from dataclasses import dataclass
from itertools import chain, pairwise
from pathlib import Path
from typing import Any, cast

os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # the matrices are too small to share out

import numpy as np
from numpy.typing import NDArray

from decktop import hitotsu
from decktop.hitotsu import HitotsuGame, HitotsuMove, HitotsuOptions
from decktop.hitotsu.expert.bluffs import should_challenge
from decktop.hitotsu.expert.effects import FOLLOWS
from decktop.hitotsu.expert.features import Choice, Position, choices
from decktop.hitotsu.expert.knowledge import knowledge_of
from decktop.hitotsu.expert.network import UNIT, WEIGHTS
from decktop.hitotsu.expert.sets import ACTIONS, DRAW_CARDS, POINTS, WILDS, set_of
from decktop.hitotsu.legal import jumper, ways
from decktop.hitotsu.moves import Fields, card_in

Array = NDArray[Any]

FIRST_SEED = 1_000_000
"""Lower seeds are left for measuring."""
TABLES = 64
DECISIONS_A_ROUND = 4000
BATCH = 500
HIDDEN = (64, 32)
SECRETS = 8
LEARNING_RATE = 1.5e-3
ENTROPY = 0.02
CLIP = 0.2
TRACE = 0.7


class Network:
    """Rectified layers and one output, with Adam. A layer's last row is its biases."""

    def __init__(self, inputs: int, rng: np.random.Generator) -> None:
        self.layers = [
            np.vstack([rng.normal(0, ins**-0.5, (ins, outs)), np.zeros(outs)]).astype(np.float32)
            for ins, outs in pairwise((inputs, *HIDDEN, 1))
        ]
        self.layers[-1] *= 0.1
        self._means = [np.zeros_like(layer) for layer in self.layers]
        self._squares = [np.zeros_like(layer) for layer in self.layers]
        self._steps = 0

    def forward(self, rows: Array) -> list[Array]:
        values = [rows]
        for layer in self.layers:
            sums = values[-1] @ layer[:-1] + layer[-1]
            values.append(sums[:, 0] if layer is self.layers[-1] else np.maximum(sums, 0, out=sums))
        return values

    def climb(self, values: list[Array], slope: Array, rate: float) -> None:
        self._steps += 1
        rate *= (1 - 0.999**self._steps) ** 0.5 / (1 - 0.9**self._steps)
        slope = slope.astype(np.float32)[:, None]
        for depth, layer in reversed(list(enumerate(self.layers))):
            gradient = np.vstack([values[depth].T @ slope, slope.sum(0)])
            if depth:
                slope = slope @ layer[:-1].T * (values[depth] > 0)
            self._means[depth] += 0.1 * (gradient - self._means[depth])
            self._squares[depth] += 0.001 * (gradient**2 - self._squares[depth])
            layer += rate * self._means[depth] / (np.sqrt(self._squares[depth]) + 1e-8)  # noqa: PLW2901


@dataclass(slots=True)
class Decision:
    rows: Array
    """For each choice, its features and then the critic's secrets."""
    chosen: int = 0
    chance: float = 0
    value: float = 0
    chosen_value: float = 0
    target: float = 0


def secrets(game: HitotsuGame, seat: int, moves: list[Choice]) -> list[list[float]]:
    cards = game.hands[(seat + game.direction) % len(game.hands)]
    hand, points = set_of(cards), sum([POINTS[card] for card in cards]) / 100
    held = [points, *[(hand & sort).bit_count() / 2 for sort in (WILDS, DRAW_CARDS, ACTIONS)]]
    held.append(len({card[0] for card in cards}) / 4)
    rows = []
    for move in cast(list[Fields], moves):
        card, facing = card_in(move or {}), game.colour + game.discard[-1][1]
        facing = move.get("colour", card[0]) + card[1] if card else facing
        replies = hand & FOLLOWS[facing]
        rows.append([*held, not replies, not replies & ~WILDS, bool(replies) / len(cards)])
    return rows


def new_game(chance: random.Random) -> tuple[str, HitotsuGame]:
    classic, party = hitotsu.HITOTSU_CLASSIC, hitotsu.HITOTSU_PARTY
    mixed = HitotsuOptions(
        stacking=chance.choice(("off", "same", "any")),
        jumpIn=chance.random() < 0.5,
        sevenZero=chance.random() < 0.4,
        drawToMatch=chance.random() < 0.4,
        wildFour=chance.choice(("challenge", "strict")),
        deal=chance.choice((5, 7)),
    )
    tables = [
        ("classic 2", 2, classic),
        ("classic 4", 4, classic),
        ("party 2", 2, party),
        ("party 4", 4, party),
        ("mixed", chance.choice((2, 2, 3, 3, 4, 5, 6, 8)), mixed),
    ]
    name, seats, options = chance.choices(tables, (45, 17, 10, 13, 15))[0]
    size, seed = chance.choice((1, 1, 200, 500, 500, 500)), chance.randrange(FIRST_SEED, 2**31)
    return name, cast(HitotsuGame, hitotsu.start_hitotsu(size, [""] * seats, seed, options))


def erratic_move(game: HitotsuGame, wariness: float, chance: random.Random) -> Choice:
    """Classic, but for challenging as it pleases and now and then playing any card."""
    if game.challenge:
        return {"challenge": True} if chance.random() < wariness else {"take": True}
    if chance.random() < 0.25 and (cards := hitotsu.hitotsu_playable(game)):
        found = ways(game, cast(int, game.to_play), chance.choice(cards))
        return cast(HitotsuMove, chance.choice([way for way in found if "call" in way] or found))
    return hitotsu.hitotsu_computer(game)


def reward(before: HitotsuGame, after: HitotsuGame, seat: int) -> float:
    """The points that counted, with a little for the hand and more for the game."""
    result, rivals = after.results[-1], len(after.hands) - 1
    need = before.size - before.scores[result["winners"][0]]
    worth = (min(result["points"], need) + 10 + 50 * (after.phase == "over")) / 100
    return float((worth if seat in result["winners"] else -worth / rivals) / rivals**0.5)


class Practice:
    """Many games in step, so that the networks weigh all their decisions at once."""

    def __init__(self, seed: int) -> None:
        self._chance = random.Random(seed)
        self._tables = [self._play() for _ in range(TABLES)]
        self.waiting = [next(table) for table in self._tables]
        self.judged: list[Decision] = []
        self.wins: dict[str, list[bool]] = defaultdict(list)

    def advance(self, policy: Network, critic: Network, rng: np.random.Generator) -> None:
        rows, starts, owner = stacked(self.waiting)
        logs = log_chances(policy.forward(rows[:, :-SECRETS])[-1], starts, owner)
        chances, values = np.exp(logs), critic.forward(rows)[-1]
        picks = np.lexsort((-logs - rng.gumbel(size=len(logs)), owner))[starts]
        means = np.add.reduceat(chances * values, starts)
        found = (picks - starts, chances[picks], means, values[picks])
        for each, *facts in zip(self.waiting, *(part.tolist() for part in found), strict=True):
            each.chosen, each.chance, each.value, each.chosen_value = facts
        self.waiting = [next(table) for table in self._tables]

    def _play(self) -> Generator[Decision, None, None]:
        chance = self._chance
        while True:
            name, game = new_game(chance)
            seats = range(len(game.hands))
            rivals = chance.choices(("classic", "erratic", "itself"), (76, 16, 8))[0]
            wariness = chance.random()
            learners = list(seats) if rivals == "itself" else [chance.choice(seats)]
            made: dict[int, list[Decision]] = {seat: [] for seat in learners}
            game = game._replace(computers=tuple(seat not in made for seat in seats))
            while game.to_play is not None:
                move = hitotsu.hitotsu_computer_jump(game)
                if not move and (found := jumper(game)):
                    move = yield from decide(game, found[0], made[found[0]])
                if not move and game.to_play in made:
                    move = yield from decide(game, game.to_play, made[game.to_play])
                elif not move and rivals == "erratic":
                    move = erratic_move(game, wariness, chance)
                move = cast(HitotsuMove, move or hitotsu.hitotsu_computer(game))
                before, game = game, cast(HitotsuGame, hitotsu.play_hitotsu(game, move))
                if game.results is not before.results:
                    for seat, decisions in made.items():
                        self._judge(decisions, reward(before, game, seat))
            if rivals == "classic" and game.size == 500:
                self.wins[name].append(learners[0] in hitotsu.hitotsu_winners(game))

    def _judge(self, decisions: list[Decision], outcome: float) -> None:
        while decisions:
            decision = decisions.pop()
            decision.target = outcome
            outcome = decision.value + TRACE * (outcome - decision.chosen_value)
            self.judged.append(decision)


def decide(game: HitotsuGame, seat: int, made: list[Decision]) -> Generator[Decision, None, Choice]:
    known = knowledge_of(game, seat)
    if should_challenge(known):
        return {"challenge": True}
    moves = choices(known)
    if len(moves) == 1:
        return moves[0]
    parts = zip(map(Position(known).describe, moves), secrets(game, seat, moves), strict=True)
    numbers = np.fromiter(chain.from_iterable(chain.from_iterable(parts)), np.float32)
    made.append(decision := Decision(numbers.reshape(len(moves), -1)))
    yield decision
    return moves[decision.chosen]


def stacked(decisions: list[Decision]) -> tuple[Array, Array, Array]:
    """All the rows, where each decision's rows start, and which decision each row is of."""
    sizes = np.array([len(decision.rows) for decision in decisions])
    rows = np.concatenate([decision.rows for decision in decisions])
    return rows, np.cumsum(sizes) - sizes, np.repeat(np.arange(len(sizes)), sizes)


def log_chances(scores: Array, starts: Array, owner: Array) -> Array:
    scores = scores - np.maximum.reduceat(scores, starts)[owner]
    return scores - np.log(np.add.reduceat(np.exp(scores), starts))[owner]


def learn(policy: Network, critic: Network, batch: list[Decision], zeal: float) -> None:
    rows, starts, owner = stacked(batch)
    picks = starts + [decision.chosen for decision in batch]
    chance, value, target = np.array([(d.chance, d.value, d.target) for d in batch]).T
    values = critic.forward(rows[picks])
    critic.climb(values, (target - values[-1]) / len(batch), LEARNING_RATE * zeal)

    values = policy.forward(rows[:, :-SECRETS])
    logs = log_chances(values[-1], starts, owner)
    chances, advantage = np.exp(logs), (target - value) / np.std(target - value)
    ratio = chances[picks] / chance
    push = advantage * ratio * ((ratio - 1) * np.sign(advantage) < CLIP)
    entropy = -np.add.reduceat(chances * logs, starts)
    slope = -chances * (push[owner] + ENTROPY * zeal * (logs + entropy[owner]))
    slope[picks] += push
    policy.climb(values, slope / len(batch), LEARNING_RATE * zeal)


def write_weights(policy: Network) -> None:
    layers = [np.rint(layer * UNIT).astype(int).tolist() for layer in policy.layers]
    WEIGHTS.write_text(json.dumps(layers, separators=(",", ":")) + "\n")


def train(checkpoint: Path, rounds: int, until: int) -> None:
    done, networks = 0, list[Network]()
    if checkpoint.exists():
        done, *networks = pickle.loads(checkpoint.read_bytes())
    gc.disable()  # games make no cycles, and their long logs are slow to search for them
    rng, practice = np.random.default_rng(done), Practice(done)
    width = practice.waiting[0].rows.shape[1]
    policy, critic = networks or (Network(width - SECRETS, rng), Network(width, rng))
    for number in range(done + 1, until + 1):
        while len(practice.judged) < DECISIONS_A_ROUND:
            practice.advance(policy, critic, rng)
        decisions, practice.judged = practice.judged, []
        for _ in range(3):
            for batch in np.array_split(rng.permutation(len(decisions)), len(decisions) // BATCH):
                learn(policy, critic, [decisions[i] for i in batch], 1.02 - number / rounds)
        if number % 25 == 0 or number == until:
            checkpoint.write_bytes(pickle.dumps((number, policy, critic)))
            write_weights(policy)
            rates = (f"{name} {np.mean(won):.0%}" for name, won in sorted(practice.wins.items()))
            print(f"round {number}, {time.process_time():.0f} s:", ", ".join(rates), flush=True)
            practice.wins.clear()


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description="Trains the Hitotsu Expert's network.")
    parser.add_argument("checkpoint", type=Path)
    parser.add_argument("--rounds", type=int, default=400, help="learning slows to a stop by then")
    parser.add_argument("--until", type=int, help="the round after which to pause")
    given = parser.parse_args()
    train(given.checkpoint, given.rounds, given.until or given.rounds)
