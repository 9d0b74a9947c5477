"""What a table of Pairs holds, and how that is written as JSON and checked when it is read."""

from typing import NamedTuple

from pydantic import TypeAdapter

from decktop.core.playable import COUNTS, Count, Json, checked, require
from decktop.pairs import model as m
from decktop.pairs.claims import invariants
from decktop.pairs.score_keys import keyed

_VERSION = 2


class State(NamedTuple):
    model: m.Model
    asked: dict[int, dict[str, Json]]
    """The work of each awaited request, to ask for again after a restart."""
    carried_seed: Count | None = None
    """The seed that dealt the board, if it came from a saved game. Later deals have their own."""
    is_resampling: bool = False
    """The running load is New Game's."""
    has_set_aside: bool = False
    """The deal before this one was set aside."""

    @property
    def board_seed(self) -> int:
        return self.model.seed if self.carried_seed is None else self.carried_seed


_STATE = TypeAdapter(State)


def idle_model(seed: int, board: m.Board, delay: int) -> m.Model:
    """Makes a model that holds a board, but no requests, scores or packs of any computer."""
    return m.Model(seed, board, m.NO_LOAD, m.Ledger(0, frozenset()), m.Scores({}), delay=delay)


def dump(state: State) -> Json:
    return {"version": _VERSION, **_plain(state)}


def load(saved: Json, now_ms: int) -> State:
    """Reads a dump, and holds it to the limits and to the invariants that are proved."""
    state = _migrated(saved)
    model, board = state.model, state.model.board
    for _, manifest, pictures in (board.pack, model.load.pack):
        is_small = max(len(manifest.faces), len(pictures)) <= m.MAX_FACES
        require(is_small and manifest.pairs <= m.MAX_PAIRS, "state: too many faces or pairs")
    for fact in invariants.of_model(model):
        require(fact.holds, f"state: it is not true that {fact.text}")
    counts = (model.seed, model.ledger.next_id, board.deal, board.flips)
    require(all(count in COUNTS for count in counts), "state: bad count")
    times = (board.started_at, board.time, board.flip_back_at - m.MAX_DELAY)
    require(all(m.NONE - m.MAX_DELAY <= time <= now_ms for time in times), "state: bad time")
    require(m.MIN_DELAY <= model.delay <= m.MAX_DELAY, "state: bad delay")
    found = board.pack.manifest.pairs - len(board.left)
    require(found <= board.moves, "state: more pairs found than moves")
    require(state.asked.keys() == model.ledger.awaited, "state.asked: not what is awaited")
    return state


def _migrated(saved: Json) -> State:
    """Reads any version. A file's state has none; it and version 1 have no score keys."""
    version = saved.get("version")
    require(version in (None, 1, _VERSION), f"state.version: {_VERSION} is the latest known")
    if version is None:
        saved = {"model": idle_model(saved["seed"], saved["board"], saved["delay"]), "asked": {}}
    state = checked(_STATE, {key: saved[key] for key in State._fields if key in saved}, "state")
    if version == _VERSION:
        return state
    board, load = state.model.board, state.model.load
    board, load = board._replace(pack=keyed(board.pack)), load._replace(pack=keyed(load.pack))
    return state._replace(model=state.model._replace(board=board, load=load))


def _plain(value: Json) -> Json:
    """Turns a value into JSON. Pydantic would drop named tuples' names, and not sort sets."""
    if hasattr(value, "_asdict"):
        value = value._asdict()
    if isinstance(value, dict):
        return {str(key): _plain(each) for key, each in value.items()}
    if isinstance(value, tuple):
        return [_plain(each) for each in value]
    return sorted(value) if isinstance(value, frozenset) else value
