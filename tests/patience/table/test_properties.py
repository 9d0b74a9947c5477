"""What holds at the table in every design, along random games."""

import json
import random
from collections import Counter

import pytest

from decktop import patience
from decktop.core.playable import Move
from decktop.core.text import decode
from decktop.patience.cards import FACES
from decktop.patience.table.view import view as deal_view
from tests.patience.sampled import catalogue_params
from tests.patience.table.seat import GAME, legal
from tests.reference import needs_reference, sample_designs
from tests.tables import LATER

DESIGNS = [
    *catalogue_params(20),
    *(pytest.param(path, id=path.name) for path in sample_designs()),
]


@pytest.fixture(scope="module", params=DESIGNS)
def states(request):
    """Along one random game of each design."""
    return list(random_game(request.param))


def random_game(path, length=30):
    chance = random.Random(path.name)
    setup = {"design": decode(path.read_bytes(), path.name).content}
    state = GAME.start(setup, chance.randrange(2**32)).state
    yield state
    for now in range(length):
        view = GAME.view(state, 0)
        moves = [{"do": "play", "move": move} for move in legal(view)]
        if not moves or chance.random() < 0.15:
            moves = [{"do": do} for do in ("undo", "redo") if view[f"can{do.title()}"]]
        state = GAME.update(state, Move(0, chance.choice(moves or [{"do": "new"}])), now).state
        yield state


def cards(saved):
    """Each card's word in a save, such as `kh12<3`, by pile."""
    return {key: pile.split() for key, pile in saved["attempt"]["board"].items() if key.isdigit()}


@needs_reference
def test_the_sample_designs_are_among_those_played():
    assert len(DESIGNS) > len(patience.catalogue())


@pytest.mark.slow
def test_no_card_is_lost_or_doubled(states):
    censuses = []
    for state in states:
        words = [word for pile in cards(GAME.dump(state)).values() for word in pile]
        censuses.append(Counter(word[:2].upper() for word in words))
        assert sorted(int(word[2:].partition("<")[0]) for word in words) == [*range(len(words))]
    assert censuses[0].keys() <= FACES.keys()
    assert all(census == censuses[0] for census in censuses)


@pytest.mark.slow
def test_a_save_reopens_to_the_same_position_and_history(states):
    state = states[-1]
    reopened = GAME.load(json.loads(json.dumps(GAME.dump(state))), LATER)
    while True:
        assert GAME.dump(reopened) == GAME.dump(state)
        view = GAME.view(state, 0)
        assert GAME.view(reopened, 0) == view
        if not view["canUndo"]:
            break
        state, reopened = (
            GAME.update(each, Move(0, {"do": "undo"}), 99).state for each in (state, reopened)
        )


def test_rearranging_the_hidden_cards_changes_no_view(states):
    for state in states[::3]:
        saved = GAME.dump(state)
        saved["attempt"] |= {"past": [], "future": []}  # which would hold the cards as they were
        piles = cards(saved)
        hidden = [word[:2] for pile in piles.values() for word in pile if word[:2].islower()]
        random.Random(1).shuffle(hidden)
        for key, pile in piles.items():
            swapped = [hidden.pop() + word[2:] if word[:2].islower() else word for word in pile]
            saved["attempt"]["board"][key] = " ".join(swapped)
        assert deal_view(GAME.load(saved, LATER).attempt) == deal_view(state.attempt)


def test_ids_and_backs_lie_in_the_same_places_whatever_the_shuffle(states):
    """Otherwise an id would give a hidden card away."""
    setup = {"design": states[0].design}
    undealt = [GAME.view(GAME.start(setup, seed).frames[0], 0) for seed in (1, 2)]
    assert undealt[0] == undealt[1]
