"""What one seat is shown."""

from decktop.core.playable import Json
from decktop.hitotsu.game import hitotsu_winners
from decktop.hitotsu.seats import hand_of, moves_for
from decktop.hitotsu.table.match import Match

_DISCARDS_SHOWN = 3
_NAME_SHOWN = 40


def shown_name(name: str, seat: int) -> str:
    """Makes a name fit to show, since saved text may hold any name at all."""
    readable = name[:_NAME_SHOWN].encode(errors="replace").decode()
    return " ".join(readable.split()) or f"Player {seat + 1}"


def view(match: Match, seat: int | None) -> dict[str, Json]:
    """Builds what a seat sees, or with no seat what an onlooker sees."""
    game, mover = match.game, match.mover
    return {
        "phase": "scored" if match.is_between_hands else game.phase,
        "game": match.number,
        "round": game.hand,
        "at": match.at,
        "size": game.size,
        "options": game.options,
        "computerMs": match.computer_ms,
        "players": [shown_name(name, n) for n, name in enumerate(game.players)],
        "computers": list(game.computers),
        "levels": [
            match.level_of(n) if is_one else None for n, is_one in enumerate(game.computers)
        ],
        "counts": [len(hand) for hand in game.hands],
        "scores": list(game.scores),
        "seat": seat,
        "hand": [] if seat is None else hand_of(game, seat),
        "legal": [] if seat is None else moves_for(game, seat),
        "drawn": game.drawn if seat == game.to_play else None,
        "deciding": game.drawn is not None,
        "discard": list(game.discard[-_DISCARDS_SHOWN:]),
        "colour": game.colour,
        "stock": len(game.stock),
        "direction": game.direction,
        "toPlay": game.to_play,
        "pending": game.pending,
        "challengeFrom": game.challenge["by"] if game.challenge else None,
        "last": None if mover is None else {"seat": mover, "move": game.moves[-1]},
        "news": list(game.news),
        "results": [{**result, "winners": list(result["winners"])} for result in game.results],
        "hands": [list(hand) for hand in game.hands] if game.to_play is None else None,
        "winners": hitotsu_winners(game),
    }
