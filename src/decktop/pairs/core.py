"""The rules of Pairs, as one pure `update`. The game runs this file, and so does the prover.

That is why it has no loops, `len` or `is`: `claims/lint.py` holds it to what the prover can follow.
"""

from decktop.pairs import messages as m
from decktop.pairs.containers import assign, drop, fold, iota, put, roll, size, span
from decktop.pairs.model import (
    LOADING_IMAGES,
    MAX_DELAY,
    MAX_FACES,
    MAX_PAIRS,
    MIN_DELAY,
    MIN_PAIRS,
    NO_LOAD,
    NO_MANIFEST,
    NONE,
    READING_MANIFEST,
    Board,
    Entry,
    Ledger,
    Load,
    Manifest,
    Model,
    Pack,
    Score,
    Scores,
    Shuffle,
)

Result = tuple[Model, tuple[m.Request, ...]]

UNPLAYABLE = "This pack has too few or too many faces or pairs."
WRONG_ANSWER = "Pairs got an answer that does not fit what it asked for."
_ROLLS_A_DEAL = MAX_FACES + 2 * MAX_PAIRS


def init(seed: int, pack: Pack) -> Result:
    model = Model(seed, _dealt(pack, seed, 1), NO_LOAD, Ledger(0, span(0, 0)), Scores({}))
    model, reading = _read_scores(model)
    model, listing = _list_folder(model)
    return model, reading + listing


def update(model: Model, event: m.Event) -> Result:
    board = model.board
    if isinstance(event, m.Flip):
        return _flip(model, event.card, event.now)
    if isinstance(event, m.TimerRang):
        if event.deal == board.deal and event.flips == board.flips and board.second != NONE:
            return model._replace(board=board._replace(first=NONE, second=NONE)), ()
        return model, ()
    if isinstance(event, m.NewGame):
        return _deal(model, board.pack), ()
    if isinstance(event, m.Open) and event.refusal != "":
        return model._replace(error=event.refusal), ()
    if isinstance(event, m.Open | m.OpenBundled):
        return _open(model, event)
    if isinstance(event, m.CancelLoad):
        return _end_load(model)
    if isinstance(event, m.OpenMenu):
        return _list_folder(model)
    if isinstance(event, m.OpenFolder):
        model, id = _issue(model, 1)
        return model, (m.RevealFolder(id),)
    if isinstance(event, m.SetDelay):
        return (model._replace(delay=event.ms) if MIN_DELAY <= event.ms <= MAX_DELAY else model), ()
    if isinstance(event, m.Reopened):
        model, reading = _read_scores(model)
        return model, reading + _timer(board)
    return _answered(model, event)


# The board


def pair_of(board: Board, card: int) -> int:
    return board.order[card] // 2


def face_of(board: Board, card: int) -> int:
    return board.faces[pair_of(board, card)]


def is_matched(board: Board, card: int) -> bool:
    return pair_of(board, card) not in board.left


def is_face_up(board: Board, card: int) -> bool:
    return is_matched(board, card) or card == board.first or card == board.second


def _swapped(shuffle: Shuffle, i: int) -> Shuffle:
    order, j = shuffle.order, roll(shuffle.seed, shuffle.first_roll + i, i + 1)
    return shuffle._replace(order=assign(assign(order, i, order[j]), j, order[i]))


def _shuffled(count: int, seed: int, first_roll: int) -> tuple[int, ...]:
    """Shuffles the numbers below `count` by Fisher-Yates, from the first item up."""
    return fold(_swapped, iota(count), Shuffle(iota(count), seed, first_roll)).order


def _dealt(pack: Pack, seed: int, deal: int) -> Board:
    faces = _shuffled(size(pack.manifest.faces), seed, deal * _ROLLS_A_DEAL)
    order = _shuffled(2 * pack.manifest.pairs, seed, deal * _ROLLS_A_DEAL + MAX_FACES)
    return Board(pack, deal, faces, order, span(0, pack.manifest.pairs))


def _deal(model: Model, pack: Pack) -> Model:
    return model._replace(board=_dealt(pack, model.seed, model.board.deal + 1))


def _flip(model: Model, card: int, now: int) -> Result:
    board = model.board
    if not 0 <= card < size(board.order) or is_matched(board, card):
        return model, ()
    if board.second != NONE:
        board = board._replace(first=NONE, second=NONE)
    if card == board.first:
        return model, ()
    if board.flips == 0:
        board = board._replace(started_at=now)
    board = board._replace(flips=board.flips + 1)
    if board.first == NONE:
        return model._replace(board=board._replace(first=card)), ()
    board = board._replace(moves=board.moves + 1)
    if pair_of(board, card) != pair_of(board, board.first):
        board = board._replace(second=card, flip_back_at=now + model.delay)
        return model._replace(board=board), _timer(board)
    board = board._replace(first=NONE, left=drop(board.left, pair_of(board, card)))
    if board.left:
        return model._replace(board=board), ()
    board = board._replace(time=max(now - board.started_at, 0))
    key = board.pack.manifest.score_key
    best = improved(model.scores.best, Entry(key, board.moves, board.time))
    scores = model.scores._replace(best=best, is_unsaved=True)
    return _save(model._replace(board=board, scores=scores))


def _timer(board: Board) -> tuple[m.Request, ...]:
    if board.second == NONE:
        return ()
    return (m.StartTimer(board.flip_back_at, board.deal, board.flips),)


# The ledger of requests


def _issue(model: Model, count: int) -> tuple[Model, int]:
    """Takes the next `count` ids, and gives the first of them."""
    id = model.ledger.next_id
    ledger = Ledger(id + count, model.ledger.awaited | span(id, id + count))
    return model._replace(ledger=ledger), id


def _settle(model: Model, ids: frozenset[int]) -> Model:
    ledger = model.ledger._replace(awaited=model.ledger.awaited - ids)
    load = model.load._replace(waiting=model.load.waiting - ids)
    return model._replace(ledger=ledger, load=load)


def _answered(model: Model, answer: m.Answer) -> Result:
    if answer.id not in model.ledger.awaited:
        return model, ()
    is_for_load = answer.id in model.load.waiting
    model = _settle(model, span(answer.id, answer.id + 1))
    if is_for_load:
        return _load_answered(model, answer)
    if answer.id == model.scores.read_id:
        model = model._replace(scores=model.scores._replace(read_id=NONE))
        if isinstance(answer, m.ScoresRead):
            return _merge_scores(model, answer.entries)
    elif answer.id == model.scores.write_id:
        model = model._replace(scores=model.scores._replace(write_id=NONE))
        if not isinstance(answer, m.Done):
            model = model._replace(error=_reason(answer))
        return _save(model)
    elif answer.id == model.list_id:
        model = model._replace(list_id=NONE)
        if isinstance(answer, m.Listed):
            return model._replace(installed=answer.packs), ()
    elif isinstance(answer, m.Done):
        return model, ()
    return model._replace(error=_reason(answer)), ()


def _reason(answer: m.Answer) -> str:
    return answer.reason if isinstance(answer, m.Failed) else WRONG_ANSWER


def _list_folder(model: Model) -> Result:
    if model.list_id != NONE:
        return model, ()
    model, id = _issue(model, 1)
    return model._replace(list_id=id), (m.ListFolder(id),)


# The loader


def _open(model: Model, event: m.Open | m.OpenBundled) -> Result:
    model, ending = _end_load(model._replace(error=""))
    if isinstance(event, m.OpenBundled):
        model, loading = _load_images(model, event.source, event.manifest)
        return model, ending + loading
    model, id = _issue(model, 1)
    load = Load(READING_MANIFEST, Pack(event.source, NO_MANIFEST, {}), id, span(id, id + 1))
    return model._replace(load=load), (*ending, m.ReadManifest(id, event.source))


def _end_load(model: Model) -> Result:
    ids = model.load.waiting
    return _settle(model, ids)._replace(load=NO_LOAD), ((m.CallOff(ids),) if ids else ())


def _load_images(model: Model, source: str, manifest: Manifest) -> Result:
    count = size(manifest.faces)
    if not (MIN_PAIRS <= manifest.pairs <= MAX_PAIRS and manifest.pairs <= count <= MAX_FACES):
        return _end_load(model._replace(error=UNPLAYABLE))
    model, id = _issue(model, count)
    load = Load(LOADING_IMAGES, Pack(source, manifest, {}), id, span(id, id + count))
    return model._replace(load=load), (m.LoadImages(id, source, manifest.faces),)


def _load_answered(model: Model, answer: m.Answer) -> Result:
    load, pack = model.load, model.load.pack
    if isinstance(answer, m.ManifestRead) and load.stage == READING_MANIFEST:
        return _load_images(model, pack.source, answer.manifest)
    if isinstance(answer, m.ImageReady) and load.stage == LOADING_IMAGES:
        pack = pack._replace(pictures=put(pack.pictures, answer.id - load.first_id, answer.picture))
        if load.waiting:
            return model._replace(load=load._replace(pack=pack)), ()
        return _deal(model._replace(load=NO_LOAD), pack), ()
    return _end_load(model._replace(error=_reason(answer)))


# The scores


def improved(best: dict[str, Score], entry: Entry) -> dict[str, Score]:
    """Keeps the fewer moves and the shorter time of an entry and the record under its key."""
    old = best[entry.key] if entry.key in best else Score(entry.moves, entry.ms)
    return put(best, entry.key, Score(min(old.moves, entry.moves), min(old.ms, entry.ms)))


def _read_scores(model: Model) -> Result:
    if model.scores.read_id != NONE:
        return model, ()
    model, id = _issue(model, 1)
    scores = model.scores._replace(read_id=id, is_read=False)
    return model._replace(scores=scores), (m.ReadScores(id),)


def _merge_scores(model: Model, entries: tuple[Entry, ...]) -> Result:
    nothing: dict[str, Score] = {}
    on_file = fold(improved, entries, nothing)
    best = fold(improved, entries, model.scores.best)
    scores = model.scores._replace(best=best, is_read=True, is_unsaved=best != on_file)
    return _save(model._replace(scores=scores))


def _save(model: Model) -> Result:
    """Asks to write unsaved scores, one write at a time, and only to a file that was read."""
    if not model.scores.is_unsaved or model.scores.write_id != NONE:
        return model, ()
    if not model.scores.is_read:
        return _read_scores(model)
    model, id = _issue(model, 1)
    scores = model.scores._replace(write_id=id, is_unsaved=False)
    return model._replace(scores=scores), (m.WriteScores(id, scores.best),)
