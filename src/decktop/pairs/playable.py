"""Pairs on a table: JSON to the core's events, and its requests to JSON. It decides no rule."""

from typing import Annotated, Literal, NamedTuple

from pydantic import BaseModel, Field, StrictInt, StrictStr, TypeAdapter

from decktop.core.playable import (
    Ask,
    Cancel,
    Event,
    Json,
    Move,
    Outcome,
    Refused,
    Reply,
    Request,
    Step,
    Wake,
    Woke,
    checked,
    deal_id,
)
from decktop.pairs import core
from decktop.pairs import messages as m
from decktop.pairs.model import (
    MAX_DELAY,
    MIN_DELAY,
    NONE,
    Entry,
    Face,
    Installed,
    Manifest,
    Model,
    Pack,
)
from decktop.pairs.packs.address import MAX_LENGTH, refusal
from decktop.pairs.packs.bundled import BUNDLED
from decktop.pairs.view import view

_OPENING_PACK = "bundled:shapes"
_Address = Annotated[StrictStr, Field(max_length=MAX_LENGTH)]


class State(NamedTuple):
    model: Model
    asked: dict[int, Json]
    """The work of each awaited request, to ask for again after a restart."""


class _Flip(BaseModel):
    do: Literal["flip"]
    card: StrictInt


class _Open(BaseModel):
    do: Literal["open"]
    text: _Address


class _Choose(BaseModel):
    do: Literal["pack"]
    source: _Address


class _Delay(BaseModel):
    do: Literal["delay"]
    ms: Annotated[StrictInt, Field(ge=MIN_DELAY, le=MAX_DELAY)]


class _Command(BaseModel):
    do: Literal["new", "cancel", "menu", "reveal"]


_Any = _Flip | _Open | _Choose | _Delay | _Command
_MOVE: TypeAdapter[_Any] = TypeAdapter(Annotated[_Any, Field(discriminator="do")])
_SAVED = TypeAdapter(State)
_COMMANDS: dict[str, m.Event] = {
    "new": m.NewGame(),
    "cancel": m.CancelLoad(),
    "menu": m.OpenMenu(),
    "reveal": m.OpenFolder(),
}


class Pairs:
    def start(self, setup: Json, seed: int) -> Step[State]:
        if setup != {}:
            raise Refused("setup: Pairs takes none, so give {}")
        shapes = BUNDLED[_OPENING_PACK]
        pictures = {number: face["picture"] for number, face in enumerate(shapes["faces"])}
        return _step(core.init(seed, Pack(_OPENING_PACK, _manifest(shapes), pictures)), {})

    def update(self, state: State, event: Event, now_ms: int) -> Step[State]:
        heard: m.Event = m.Reopened()
        again: tuple[Ask, ...] = ()
        if isinstance(event, Move):
            heard = _action(state.model, checked(_MOVE, event.move, "move"), now_ms)
        elif isinstance(event, Reply):
            heard = _answer(event.id, state.asked.get(event.id, {}).get("kind"), event.answer)
        elif isinstance(event, Woke):
            heard = m.TimerRang(*event.token)
        else:
            again = tuple(Ask(id, work) for id, work in sorted(state.asked.items()))
        step = _step(core.update(state.model, heard), state.asked)
        ended = _ended(state.model, step.state.model, now_ms)
        return step._replace(requests=again + step.requests + ended)

    def view(self, state: State, seat: int) -> Json:
        return view(state.model)

    def dump(self, state: State) -> Json:
        return {"version": 1, **_plain(state)}

    def load(self, saved: Json) -> State:
        return _SAVED.validate_python({key: saved.get(key) for key in State._fields})


def _action(model: Model, move: _Any, now_ms: int) -> m.Event:
    match move:
        case _Flip():
            return m.Flip(move.card, now_ms)
        case _Open():
            return m.Open(move.text.strip(), refusal(move.text.strip()) or "")
        case _Choose() if move.source in BUNDLED:
            return m.OpenBundled(move.source, _manifest(BUNDLED[move.source]))
        case _Choose():
            is_listed = any(pack.source == move.source for pack in model.installed)
            return m.Open(move.source, "" if is_listed else "That pack is not in the packs folder.")
        case _Delay():
            return m.SetDelay(move.ms)
    return _COMMANDS[move.do]


def _ended(before: Model, after: Model, now_ms: int) -> tuple[Outcome, ...]:
    """Of a deal that has just been won, or given up after a move."""
    is_left = after.board.deal != before.board.deal
    board = before.board if is_left else after.board
    if before.board.time != NONE or not (board.moves if is_left else board.time != NONE):
        return ()
    pairs = board.pack.manifest.pairs
    outcome = Outcome(
        deal_id("pairs", before.seed, board.deal, now_ms),
        f"Pairs, {2 * pairs} cards",
        "lost" if is_left else "won",
        time_ms=now_ms - board.started_at if is_left else board.time,
        moves=board.moves,
        variant=str(pairs),
    )
    return (outcome,)


def _manifest(given: Json) -> Manifest:
    faces = tuple(Face(face["name"], face["image"]) for face in given["faces"])
    return Manifest(given["name"], given["pairs"], faces)


def _answer(id: int, kind: str | None, answer: Json) -> m.Answer:
    try:
        if "error" in answer:
            return m.Failed(id, answer["error"])
        match kind:
            case "manifest":
                return m.ManifestRead(id, _manifest(answer))
            case "image":
                return m.ImageReady(id, answer["picture"])
            case "read_scores":
                return m.ScoresRead(id, tuple(Entry(**entry) for entry in answer["entries"]))
            case "list":
                return m.Listed(id, tuple(Installed(**pack) for pack in answer["packs"]))
    except (KeyError, TypeError):
        return m.Failed(id, core.WRONG_ANSWER)
    return m.Done(id)


def _step(result: core.Result, asked: dict[int, Json]) -> Step[State]:
    model, wanted = result
    requests = tuple(request for each in wanted for request in _requests(each))
    asked = asked | {ask.id: ask.work for ask in requests if isinstance(ask, Ask)}
    return Step(State(model, {id: asked[id] for id in sorted(model.ledger.awaited)}), (), requests)


def _requests(request: m.Request) -> list[Request]:
    match request:
        case m.StartTimer(at, deal, flips):
            return [Wake(at, [deal, flips])]
        case m.CallOff(ids):
            return [Cancel(id) for id in sorted(ids)]
        case m.ReadManifest(id, source):
            return [Ask(id, {"kind": "manifest", "source": source})]
        case m.LoadImages(first, source, faces):
            return [
                Ask(id, {"kind": "image", "source": source, "face": name, "image": image})
                for id, (name, image) in enumerate(faces, first)
            ]
        case m.ReadScores(id):
            return [Ask(id, {"kind": "read_scores"})]
        case m.WriteScores(id, best):
            entries = [{"source": source, **best[source]._asdict()} for source in sorted(best)]
            return [Ask(id, {"kind": "write_scores", "entries": entries})]
        case m.ListFolder(id):
            return [Ask(id, {"kind": "list"})]
        case m.RevealFolder(id):
            return [Ask(id, {"kind": "reveal"})]


def _plain(value: Json) -> Json:
    """Pydantic would write named tuples without their names, and sets in any order."""
    if hasattr(value, "_asdict"):
        value = value._asdict()
    if isinstance(value, dict):
        return {str(key): _plain(each) for key, each in value.items()}
    if isinstance(value, tuple):
        return [_plain(each) for each in value]
    return sorted(value) if isinstance(value, frozenset) else value
