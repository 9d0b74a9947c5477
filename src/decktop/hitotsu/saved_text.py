"""Saved text, byte for byte as the original writes it: the set-up and the moves."""

import json
import re
from collections.abc import Callable
from typing import Any, NoReturn, cast

from decktop.core.errors import Fault, FileError, pointer
from decktop.core.text import Text
from decktop.hitotsu.dealing import are_players, start_hitotsu
from decktop.hitotsu.game import HitotsuGame
from decktop.hitotsu.moves import HitotsuMove, read_hitotsu_move
from decktop.hitotsu.numbers import number_text, whole_number
from decktop.hitotsu.options import HITOTSU_SIZES, options_fault, read_hitotsu_options
from decktop.hitotsu.rules import play_hitotsu

_SURROGATE = re.compile("[\ud800-\udfff]")


def encode_hitotsu(game: HitotsuGame) -> str:
    """Writes a game as saved text, which shows every hand, since it holds the seed."""
    return (
        f'{{"v":1,"g":"hitotsu","size":{game.size},"players":{_json(game.players)},'
        f'"computers":{_json(game.computers)},"seed":{number_text(game.seed)},'
        f'"options":{_json(game.options)},"moves":{_json(list(game.moves))}}}'
    )


def _json(value: object) -> str:
    text = json.dumps(value, separators=(",", ":"), ensure_ascii=False)
    paired = text.encode("utf-16-le", "surrogatepass").decode("utf-16-le", "surrogatepass")
    return _SURROGATE.sub(lambda lone: f"\\u{ord(lone[0]):x}", paired)


def decode_hitotsu(text: str | None) -> HitotsuGame | None:
    """Replays saved text. None if it does not read, or holds a move that was not on offer."""
    try:
        return read_saved(Text("", text)) if isinstance(text, str) else None
    except FileError:
        return None


def read_saved(
    text: Text, play: Callable[[HitotsuGame, HitotsuMove], HitotsuGame | None] = play_hitotsu
) -> HitotsuGame:
    """Replays saved text, or raises a `FileError` that says why it does not read."""

    def refuse(path: str, why: str) -> NoReturn:
        raise FileError([Fault(text.file, why, path=path)])

    saved = _parsed(text)
    if not isinstance(saved, dict) or saved.get("g") != "hitotsu":
        refuse("", 'this is not a saved game of Hitotsu, which has "g":"hitotsu"')
    size, players, computers, seed, options, moves = (
        cast(Any, saved.get(key))
        for key in ("size", "players", "computers", "seed", "options", "moves")
    )
    if whole_number(saved.get("v")) != 1:
        refuse("v", "only version 1 of the saved text can be read")
    if whole_number(size) not in HITOTSU_SIZES:
        refuse("size", "must be 1, 200 or 500")
    if whole_number(seed) is None:
        refuse("seed", "must be a whole number")
    if not are_players(players):
        refuse("players", "must be a list of 2 to 8 names")
    if not isinstance(computers, list) or list(map(type, computers)) != [bool] * len(players):
        refuse("computers", "must be a list of true or false, one for each player")
    if (rules := read_hitotsu_options(options)) is None:
        refuse("options", str(options_fault(options)))
    if not isinstance(moves, list):
        refuse("moves", "must be a list")
    game = cast(HitotsuGame, start_hitotsu(size, players, seed, rules, computers))
    for index, entry in enumerate(moves):
        if (move := read_hitotsu_move(entry)) is None:
            refuse(f"moves[{index}]", "this is not a move")
        if (after := play(game, move)) is None:
            why = "follows the end of the game" if game.phase == "over" else "is not legal here"
            refuse(f"moves[{index}]", f"{_json(move)} {why}")
        game = after
    return game


def _parsed(text: Text) -> object:
    def refuse_constant(word: str) -> NoReturn:
        raise FileError([Fault(text.file, f"{word} is not a JSON number")])

    if not text.content.strip():
        raise FileError([Fault(text.file, "the file is empty")])
    try:
        return json.loads(text.content, parse_int=float, parse_constant=refuse_constant)
    except json.JSONDecodeError as error:
        message = f"this is not JSON: {error.msg[0].lower()}{error.msg[1:].removesuffix(' at')}"
        excerpt = pointer(text.content, error.pos)
        fault = Fault(text.file, message, error.lineno, error.colno, excerpt=excerpt)
    except RecursionError:
        fault = Fault(text.file, "this is nested too deeply to be a saved game")
    raise FileError([fault])
