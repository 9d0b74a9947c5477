"""Chooses a line without peeking: it plans ever wider, and then has the best lines race.

In the race, each line is followed and played out on the same guesses at the unseen cards. The worse
half drop out after each round. A line starts with a lead by its estimate, which the playouts must
overcome.
"""

from decktop.patience.solver.kernel import planning
from decktop.patience.solver.kernel.beam import Beam
from decktop.patience.solver.kernel.codes import PLAYING, WON
from decktop.patience.solver.kernel.exits import NOTHING
from decktop.patience.solver.kernel.guessing import Chance, follow, game_size, guess
from decktop.patience.solver.kernel.line import spent
from decktop.patience.solver.kernel.lists import WORDS
from decktop.patience.solver.kernel.loading import guide
from decktop.patience.solver.kernel.planning import MOST_LINES, VICTORY, WORTHS, Plan, line_of
from decktop.patience.solver.kernel.playing import Log, status
from decktop.patience.solver.kernel.playouts import Playout, play_out
from decktop.wasm.subset import WORD, Array, Registers, address, copy, words_in

_PLAYOUT_WIDTH, _PLAYOUT_STALL, _STALL, _WIDEST, _TRUST, _LINES, _SETTINGS = range(7)
_SETTING = Array(8, _SETTINGS)
_TOTALS = Array(8, MOST_LINES)
_RUNNERS = Array(1, MOST_LINES)
_PLAYOUT_AREA = 2**21
_FEWEST_GUESSES = 10
"""Only as many lines race as could each be played out so often."""
_DECISIVE = 24
"""Guesses. If no playout of so many has been lost, the race is over."""
_LONGEST_PLAYOUT = 100_000


class _Choice(Registers):
    game: int
    kept: int
    """The best plan so far."""
    end: int
    deadline: int
    is_racing: int
    best: int
    width: int
    widened_at: int
    runners: int
    runner: int
    round_began: int
    round_end: int
    guesses: int
    losses: int
    chance: int


def set_up(settings: int, seed: int) -> None:
    """Takes the settings and then what `loading.guide` does."""
    copy(address(_SETTING), settings, WORD * _SETTINGS)
    guide(settings + WORD * _SETTINGS)
    Playout.width = _SETTING[_PLAYOUT_WIDTH]
    Playout.stall_limit = _SETTING[_PLAYOUT_STALL]
    Chance.state = seed << 32


def begin_choosing(game: int, end: int, effort: int) -> None:
    _Choice.game = game
    _Choice.kept = game + game_size()
    _Choice.end = end
    _Choice.deadline = spent() + effort
    _Choice.is_racing = False
    _Choice.best = 2 * NOTHING
    _Choice.runners = 0
    _Choice.width = Playout.width
    _RUNNERS[0] = 0
    _begin_plan()


def _begin_plan() -> bool:
    Beam.width = _Choice.width
    Beam.stall_limit = _SETTING[_STALL]
    _Choice.widened_at = spent()
    plan = _Choice.kept + planning.size()
    return planning.begin(_Choice.game, plan, _Choice.end, _SETTING[_LINES], _Choice.deadline)


def choose(effort: int) -> int:
    """Returns WON once the choice is made, and PLAYING until then."""
    until = spent() + effort
    while not _Choice.is_racing:
        if not planning.carry_on(until):
            return PLAYING
        _keep_plan()
        if not _widen():
            _begin_round()
    while _Choice.runners > 1:
        if spent() >= until:
            return PLAYING
        _run()
    return WON


def _keep_plan() -> None:
    if not Plan.count or WORTHS[0] < _Choice.best:
        return
    _Choice.best = WORTHS[0]
    _Choice.runners = Plan.count
    copy(_Choice.kept, Plan.guessed, game_size())
    for n in range(Plan.count):
        line = line_of(Plan.guessed, n)
        copy(line_of(_Choice.kept, n), line, WORD * (1 + WORDS[line, 0]))
        _RUNNERS[n] = n
        _TOTALS[n] = (WORTHS[n] - WORTHS[0]) * _SETTING[_TRUST]


def _widen() -> bool:
    """Plans again if that may find more. With no way on yet, all the effort may go to it."""
    if _Choice.best == VICTORY or Plan.is_exhaustive:
        return False
    if _Choice.width >= _SETTING[_WIDEST] and _Choice.best > NOTHING >> 1:
        return False
    affordable = (_Choice.deadline - spent()) * 3 // (4 * (spent() - _Choice.widened_at + 1))
    _Choice.width *= affordable if affordable < 12 else 4
    return affordable > 1 and _begin_plan()


def _begin_round() -> None:
    if not _Choice.is_racing:
        _Choice.guesses = 0
        _Choice.losses = 0
    if spent() >= _Choice.deadline:
        _Choice.runners = min(_Choice.runners, 1)
    _Choice.is_racing = True
    _Choice.runner = 0
    _Choice.round_began = spent()
    _end_round_in_time()


def _end_round_in_time() -> None:
    rounds = 1 + (_Choice.runners > 2) + (_Choice.runners > 4)
    _Choice.round_end = spent() + (_Choice.deadline - spent()) // rounds


def _run() -> None:
    """Plays out the next line, on a new guess if all have had the last."""
    guessed = _Choice.kept + planning.size()
    game = guessed + game_size()
    area = game + game_size()
    if not _Choice.runner:
        guess(_Choice.game, guessed)
        _Choice.chance = Chance.state
    Chance.state = _Choice.chance
    copy(game, guessed, game_size())
    number = _RUNNERS[_Choice.runner]
    follow(game, _Choice.kept, line_of(_Choice.kept, number))
    end = min(area + _PLAYOUT_AREA, _Choice.end)
    _TOTALS[number] += play_out(game, area, end, spent() + _LONGEST_PLAYOUT)
    _Choice.losses += status(game) != WON
    _Choice.runner += 1
    if not _Choice.guesses and _Choice.runner == 1:
        each = _FEWEST_GUESSES * (spent() - _Choice.round_began + 1)
        _Choice.runners = max(1, min(_Choice.runners, (_Choice.deadline - spent()) // each))
        _end_round_in_time()
    elif _Choice.runner == _Choice.runners:
        _Choice.runner = 0
        _Choice.guesses += 1
        is_won = _Choice.guesses >= _DECISIVE and not _Choice.losses
        if is_won or spent() >= _Choice.round_end:
            _rank()
            _Choice.runners = 1 if is_won else (_Choice.runners + 1) >> 1
            _begin_round()


def _rank() -> None:
    for n in range(1, _Choice.runners):
        number = _RUNNERS[n]
        place = n
        while place and _TOTALS[_RUNNERS[place - 1]] < _TOTALS[number]:
            _RUNNERS[place] = _RUNNERS[place - 1]
            place -= 1
        _RUNNERS[place] = number


def follow_choice() -> bool:
    """Plays the chosen line in the game. Returns False if there is none."""
    if _Choice.runners:
        follow(_Choice.game, _Choice.kept, line_of(_Choice.kept, _RUNNERS[0]))
    return _Choice.runners != 0


def log_choice() -> int:
    """Returns the address of the chosen line as the log has it, the number of its moves first."""
    log = _Choice.kept + planning.size()
    Log.next = log + WORD
    Log.end = log + planning.size()
    follow_choice()
    WORDS[log, 0] = words_in(min(Log.next, Log.end) - log - WORD)
    Log.next = 0
    return log
