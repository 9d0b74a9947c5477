"""What the page is shown. Of a face-down card, that is only that it is face down."""

from decktop.core.playable import Json
from decktop.pairs.core import UNPLAYABLE, face_of, is_face_up, is_matched
from decktop.pairs.i18n import tr
from decktop.pairs.model import IDLE, LOADING_IMAGES, NONE, Board, Load, Model
from decktop.pairs.packs.address import PHOTOS
from decktop.pairs.packs.bundled import BUNDLED, shown_name
from decktop.pairs.score_keys import best_for

_UNPLAYABLE = tr("This pack has too few or too many faces or pairs.")
"""The core's own words, which it cannot mark, since the prover reads it."""


def view(model: Model, has_set_aside: bool) -> Json:
    board, pack = model.board, model.board.pack
    best = best_for(pack.manifest, model.scores.best)
    is_won = board.time != NONE
    is_running = board.flips > 0 and not is_won
    return {
        "pack": {"name": shown_name(pack.source, pack.manifest.name), "source": pack.source},
        "deal": board.deal,
        "cards": [_card(board, card) for card in range(len(board.order))],
        "pairs": pack.manifest.pairs,
        "moves": board.moves,
        "clock": {
            "spent": board.time if is_won else 0,
            "since": board.started_at if is_running else None,
        },
        "isWon": is_won,
        "best": best._asdict() if best else None,
        "loading": _loading(model.load),
        "error": _UNPLAYABLE if model.error == UNPLAYABLE else model.error or None,
        "leftOut": pack.manifest.left_out or None,
        "hasSetAside": has_set_aside,
        "bundled": [{"name": each["name"], "source": source} for source, each in BUNDLED.items()],
        "photos": [each._asdict() for each in model.installed if each.source.startswith(PHOTOS)],
        "installed": [
            each._asdict() for each in model.installed if not each.source.startswith(PHOTOS)
        ],
        "delay": model.delay,
    }


def _card(board: Board, card: int) -> Json:
    if not is_face_up(board, card):
        return {"state": "down"}
    face = face_of(board, card)
    return {
        "state": "matched" if is_matched(board, card) else "up",
        "name": shown_name(board.pack.source, board.pack.manifest.faces[face].name),
        "picture": board.pack.pictures[face],
    }


def _loading(load: Load) -> Json:
    if load.stage == IDLE:
        return None
    total = len(load.pack.manifest.faces) if load.stage == LOADING_IMAGES else None
    source = tr("your photos") if load.pack.source.startswith(PHOTOS) else load.pack.source
    return {"source": source, "ready": len(load.pack.pictures), "total": total}
