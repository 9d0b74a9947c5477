"""Pairs on a table: JSON to the core's events, and its requests to JSON."""

from typing import Annotated, Literal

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
    SetAside,
    Transition,
    Wake,
    Woke,
    checked,
    deal_id,
)
from decktop.pairs import core, score_keys
from decktop.pairs import messages as m
from decktop.pairs.i18n import tr
from decktop.pairs.model import (
    IDLE,
    MAX_DELAY,
    MIN_DELAY,
    NONE,
    Board,
    Face,
    Installed,
    Manifest,
    Model,
    Pack,
)
from decktop.pairs.packs.address import MAX_LENGTH, PHOTOS, refusal, source_of
from decktop.pairs.packs.bundled import BUNDLED
from decktop.pairs.state import State, dump, load
from decktop.pairs.view import view

_OPENING_PACK = "bundled:shapes"
_Address = Annotated[StrictStr, Field(max_length=MAX_LENGTH)]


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
_COMMANDS: dict[str, m.Event] = {
    "new": m.NewGame(),
    "cancel": m.CancelLoad(),
    "menu": m.OpenMenu(),
    "reveal": m.OpenFolder(),
}


class Pairs:
    def start(self, setup: Json, seed: int) -> Transition[State]:
        if setup != {}:
            raise Refused("setup: Pairs takes none, so give {}")
        shapes = BUNDLED[_OPENING_PACK]
        pictures = {number: face["picture"] for number, face in enumerate(shapes["faces"])}
        pack = Pack(_OPENING_PACK, _manifest(shapes, _OPENING_PACK), pictures)
        model, wanted = core.init(seed, pack)
        return _transition(State(model, {}), wanted)

    def update(self, state: State, event: Event, now_ms: int) -> Transition[State]:
        given: m.Event = m.Reopened()
        again: tuple[Ask, ...] = ()
        if isinstance(event, Move):
            given = _action(state.model, checked(_MOVE, event.move, "move"), now_ms)
        elif isinstance(event, Reply):
            given = _answer(event.id, state.asked.get(event.id, {}), event.answer)
        elif isinstance(event, Woke):
            given = m.TimerRang(*event.token)
        else:
            again = tuple(Ask(id, work) for id, work in sorted(state.asked.items()))
        after, wanted = _updated(state, given)
        ended = _end_of_deal(state, after.model.board, now_ms)
        if after.model.board.deal != state.model.board.deal:
            after = after._replace(carried_seed=None, has_set_aside=SetAside() in ended)
        transition = _transition(after, wanted)
        return transition._replace(requests=again + transition.requests + ended)

    def view(self, state: State, seat: int) -> Json:
        return view(state.model, state.has_set_aside)

    dump = staticmethod(dump)
    load = staticmethod(load)


def _updated(state: State, given: m.Event) -> tuple[State, tuple[m.Request, ...]]:
    """Runs the core. New Game opens a large folder again, and redeals only if that fails."""
    before, is_resampling = state.model, state.is_resampling
    pack = before.board.pack
    if isinstance(given, m.NewGame) and pack.manifest.is_sample and before.load.stage == IDLE:
        given, is_resampling = m.Open(pack.source, ""), True
    elif isinstance(given, m.OpenBundled) or (isinstance(given, m.Open) and not given.refusal):
        is_resampling = False
    model, wanted = core.update(before, given)
    is_loading = model.load.stage != IDLE
    if is_resampling and not is_loading and isinstance(given, m.Failed):
        model, _ = core.update(model, m.NewGame())
    return state._replace(model=model, is_resampling=is_resampling and is_loading), wanted


def _action(model: Model, move: _Any, now_ms: int) -> m.Event:
    match move:
        case _Flip():
            return m.Flip(move.card, now_ms)
        case _Open():
            source = source_of(move.text)
            return m.Open(source, refusal(source) or "")
        case _Choose() if move.source in BUNDLED:
            return m.OpenBundled(move.source, _manifest(BUNDLED[move.source], move.source))
        case _Choose() if move.source.startswith(PHOTOS):
            return m.Open(move.source, "")
        case _Choose():
            is_listed = any(pack.source == move.source for pack in model.installed)
            return m.Open(
                move.source, "" if is_listed else tr("That pack is not in the packs folder.")
            )
        case _Delay():
            return m.SetDelay(move.ms)
    return _COMMANDS[move.do]


def _end_of_deal(state: State, after: Board, now_ms: int) -> tuple[Request, ...]:
    """Counts a deal that has just been won, or left after a move, and sets a left one aside."""
    before = state.model.board
    is_left = after.deal != before.deal
    board = before if is_left else after
    if before.time != NONE or not (board.moves if is_left else board.time != NONE):
        return ()
    pairs, faces = board.pack.manifest.pairs, board.pack.manifest.faces
    outcome = Outcome(
        deal_id("pairs", state.board_seed, board.deal, *(face.image for face in faces)),
        f"Pairs, {2 * pairs} cards",
        "lost" if is_left else "won",
        time_ms=now_ms - board.started_at if is_left else board.time,
        moves=board.moves,
        variant=str(pairs),
    )
    return (outcome, SetAside()) if is_left else (outcome,)


def _manifest(given: Json, source: str) -> Manifest:
    return Manifest(
        given["name"],
        given["pairs"],
        tuple(Face(face["name"], face["image"]) for face in given["faces"]),
        score_keys.key_of(given.get("source", source), given["pairs"]),
        given.get("is_sample", False),
        given.get("left_out", ""),
    )


def _answer(id: int, work: Json, answer: Json) -> m.Answer:
    try:
        if "error" in answer:
            return m.Failed(id, answer["error"])
        match work.get("kind"):
            case "manifest":
                return m.ManifestRead(id, _manifest(answer, work["source"]))
            case "image":
                return m.ImageReady(id, answer["picture"])
            case "read_scores":
                return m.ScoresRead(id, tuple(map(score_keys.entry_of, answer["entries"])))
            case "list":
                return m.Listed(id, tuple(Installed(**pack) for pack in answer["packs"]))
    except (KeyError, TypeError):
        return m.Failed(id, core.WRONG_ANSWER)
    return m.Done(id)


def _transition(state: State, wanted: tuple[m.Request, ...]) -> Transition[State]:
    """Turns the core's requests into the table's, and remembers the work that is awaited."""
    requests = tuple(request for each in wanted for request in _requests(each))
    asked = state.asked | {ask.id: ask.work for ask in requests if isinstance(ask, Ask)}
    awaited = {id: asked[id] for id in sorted(state.model.ledger.awaited)}
    return Transition(state._replace(asked=awaited), (), requests)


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
            return [Ask(id, {"kind": "write_scores", "entries": score_keys.as_json(best)})]
        case m.ListFolder(id):
            return [Ask(id, {"kind": "list"})]
        case m.RevealFolder(id):
            return [Ask(id, {"kind": "reveal"})]
