"""The best moves that a blind pass of the beam has found to a new card or a shuffle.

Nothing can be planned past such a move. A few are kept for each new card, so that they differ.
"""

from decktop.patience.solver.kernel.lists import WORDS
from decktop.patience.solver.kernel.trail import MOVE, PREVIOUS
from decktop.wasm.subset import WORD, Array, Registers, address, inline

MOST = 32
NOTHING = -(2**40)
WORTH, _NEWS = PREVIOUS + 1, PREVIOUS + 2
_ENTRY = 4 * WORD
"""It starts as a link of the trail does."""
_ENTRIES = Array(1, MOST * _ENTRY)
BEST_POSITION = Array(8, 3)
"""An entry for the best position that is not an exit."""
_MOST_ALIKE = 8
_ALIKE = 500
"""What an exit loses, in the order of taking, for each one taken that has the same news."""


class Exits(Registers):
    count: int
    room: int


def start(room: int, root_worth: int) -> None:
    Exits.count = 0
    Exits.room = room
    BEST_POSITION[PREVIOUS] = 0
    BEST_POSITION[WORTH] = root_worth


@inline
def _entry(n: int) -> int:
    return address(_ENTRIES) + _ENTRY * n


@inline
def _write(entry: int, link: int, move: int, worth: int) -> None:
    WORDS[entry, MOVE] = move
    WORDS[entry, PREVIOUS] = link
    WORDS[entry, WORTH] = worth


@inline
def note_position(link: int, move: int, worth: int) -> None:
    if worth > BEST_POSITION[WORTH]:
        _write(address(BEST_POSITION), link, move, worth)


def offer(link: int, move: int, worth: int, news: int) -> None:
    alike = 0
    for n in range(Exits.count):
        alike += WORDS[_entry(n), _NEWS] == news
    place = _entry(Exits.count)
    if alike < _MOST_ALIKE and Exits.count < Exits.room:
        Exits.count += 1
    else:
        least = worth
        for n in range(Exits.count):
            may_go = alike < _MOST_ALIKE or WORDS[_entry(n), _NEWS] == news
            if may_go and WORDS[_entry(n), WORTH] < least:
                place = _entry(n)
                least = WORDS[place, WORTH]
        if least == worth:
            return
    _write(place, link, move, worth)
    WORDS[place, _NEWS] = news


def take(taken: int) -> int:
    """Returns the next best entry, and puts it after the `taken` that were returned before."""
    best = taken
    most = NOTHING
    for n in range(taken, Exits.count):
        worth = WORDS[_entry(n), WORTH]
        for earlier in range(taken):
            worth -= _ALIKE * (WORDS[_entry(earlier), _NEWS] == WORDS[_entry(n), _NEWS])
        if worth > most:
            best = n
            most = worth
    for word in range(4):
        kept = WORDS[_entry(taken), word]
        WORDS[_entry(taken), word] = WORDS[_entry(best), word]
        WORDS[_entry(best), word] = kept
    return _entry(taken)
