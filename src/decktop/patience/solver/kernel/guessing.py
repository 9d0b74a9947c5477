"""A game that is played without peeking. Moves are chosen on a guess, and then made in the game.

A game is a board, the seed of its shuffles, and the flags of `kernel.unseen`.
"""

from decktop.patience.solver.kernel import design as D
from decktop.patience.solver.kernel.board import HELD, Moving, depth_of, hold, push
from decktop.patience.solver.kernel.cards import first_card, is_hidden, next_twin
from decktop.patience.solver.kernel.codes import DRAW, JOKER, PLAYING
from decktop.patience.solver.kernel.homing import send_safe_cards
from decktop.patience.solver.kernel.keys import mixed
from decktop.patience.solver.kernel.line import Effort
from decktop.patience.solver.kernel.listing import list_moves
from decktop.patience.solver.kernel.lists import WORDS
from decktop.patience.solver.kernel.moves import card_of, move_of
from decktop.patience.solver.kernel.playing import play_aside, status
from decktop.patience.solver.kernel.shortening import play_into
from decktop.patience.solver.kernel.unseen import FLAGS, SHUFFLED, Unseen, is_unseen
from decktop.wasm.subset import WORD, Array, Registers, address, align, copy, inline, shift_down

LONGEST_LINE = 1023
LINE_SIZE = WORD * (LONGEST_LINE + 1)
"""A line is the number of its moves, and then those."""

_UNSEEN = Array(1, 256)
_OWN_LINE = Array(8, LONGEST_LINE)


class Chance(Registers):
    state: int


@inline
def game_size() -> int:
    return align(D.BOARD + WORD + D.CARD_IDS, 16)


@inline
def _flags(game: int) -> int:
    return game + D.BOARD + WORD


@inline
def below(limit: int) -> int:
    """Returns a random number."""
    Chance.state += 1
    return shift_down(shift_down(mixed(Chance.state), 32) * limit, 32)


def begin_game(game: int, unseen: int) -> None:
    """Makes a game of the loaded board. `unseen` is the address of a number, and so many cards."""
    WORDS[game + D.BOARD, 0] = Moving.seed
    for card in range(D.CARD_IDS):
        FLAGS[_flags(game), card] = 0
    for n in range(WORDS[unseen, 0]):
        FLAGS[_flags(game), WORDS[unseen, n + 1]] = 1


def list_unseen(game: int) -> int:
    """Makes the game's unseen cards those of `Unseen`, and counts them."""
    Unseen.flags = _flags(game)
    faces = 0
    count = 0
    for each in range(JOKER + 1 if D.HIDES else 0):  # by face, which tells nothing of their places
        card = first_card(each)
        while card:
            _UNSEEN[count] = card
            count += FLAGS[Unseen.flags, card]
            faces |= FLAGS[Unseen.flags, card] << each
            card = next_twin(card)
    Unseen.faces = faces
    return count


def guess(game: int, other: int) -> None:
    """Makes another game that looks the same. Nothing in it depends on what is really unseen."""
    copy(other, game, game_size())
    Moving.seed = below(1 << 31)
    WORDS[other + D.BOARD, 0] = Moving.seed
    left = list_unseen(other)
    Effort.overhead += 4 + (left >> 1)
    held = 0
    for depot in range(D.DEPOTS if left else 0):
        if _has_unseen(game, depot):
            hold(other, depot, D.SIZE[game, depot], held)
            held += D.SIZE[game, depot]
    for depot in range(D.DEPOTS - 1, -1, -1):
        for _ in range(D.SIZE[game, depot] - D.SIZE[other, depot]):
            held -= 1
            card = HELD[held]
            if is_unseen(card):
                n = below(left)
                left -= 1
                card = _UNSEEN[n]
                _UNSEEN[n] = _UNSEEN[left]
            if D.KEEPS_ORIGINS:
                D.ORIGIN[other, card] = D.ORIGIN[game, HELD[held]]
            push(other, depot, card)
        if D.KEEPS_CALLS:
            D.CALLED[other, depot] = D.CALLED[game, depot]


def follow(game: int, guessed: int, line: int) -> None:
    """Plays a line that was found on a guess, for as long as it is legal and brings no news."""
    _take_up(game)
    for n in range(WORDS[line, 0]):
        _OWN_LINE[n] = _as_in(game, guessed, WORDS[line, n + 1])
    for n in range(WORDS[line, 0]):
        if Unseen.news or status(game) != PLAYING:
            break
        if D.READS_BACKS and not is_listed(game, _OWN_LINE[n]):
            break
        play_into(game, game, _OWN_LINE[n])
    _note_news(game)


@inline
def _take_up(game: int) -> None:
    Unseen.flags = _flags(game)
    Unseen.news = 0
    Moving.seed = WORDS[game + D.BOARD, 0]


def _as_in(game: int, guessed: int, move: int) -> int:
    """Changes a move of an unseen card to one of the card that really lies in its place."""
    if not is_unseen(card_of(move)):
        return move
    card = D.TOP[game, D.WHERE[guessed, card_of(move)]]
    for _ in range(depth_of(guessed, card_of(move))):
        card = D.BELOW[game, card]
    return move - card_of(move) + card


def is_listed(game: int, move: int) -> bool:
    Effort.overhead += 2
    for place in range(address(D.MOVES), list_moves(game, address(D.MOVES)), WORD):
        if WORDS[place, 0] == move:
            return True
    return False


def _note_news(game: int) -> None:
    for card in range(D.CARD_IDS if D.HIDES else 0):
        was_unseen = FLAGS[Unseen.flags, card] | (Unseen.news >= SHUFFLED)
        FLAGS[Unseen.flags, card] = was_unseen & is_hidden(game, card)


def settle(game: int) -> int:
    """Looks through a talon and sends safe cards home, which cost nothing. Returns the status."""
    _take_up(game)
    while status(game) == PLAYING:
        while D.HAS_TALON and _has_unseen(game, D.STOCK):
            play_aside(game, move_of(DRAW, 0, 0, D.STOCK))
        if D.SENDS_SAFELY and not Unseen.news:
            send_safe_cards(game)
        if not Unseen.news:
            break
        _note_news(game)
        Unseen.news = 0
    return status(game)


def _has_unseen(b: int, depot: int) -> bool:
    card = D.TOP[b, depot]
    while card and not is_unseen(card):
        card = D.BELOW[b, card]
    return card != 0
