"""Judges one pile by how far it is from being built in order, or from coming off in order."""

from decktop.patience.solver.kernel import design as D
from decktop.patience.solver.kernel.board import word
from decktop.patience.solver.kernel.cards import is_hidden
from decktop.patience.solver.kernel.codes import BACK, LOOKS
from decktop.patience.solver.kernel.features import Blind, Pile, term
from decktop.patience.solver.kernel.functions import Reading
from decktop.patience.solver.kernel.lists import has
from decktop.patience.solver.kernel.unseen import known_face
from decktop.wasm.subset import Array, Constants, Field, count_bits, inline

STAGE = Array(1, LOOKS)
"""By face: how late it goes to a goal."""
LATER = Array(8, LOOKS)
"""By face: the faces of its suit that go to a goal after it."""
_BYTES = Field(1)
_INVERSES = Constants(48 // (count + 1) - 24 for count in range(512))


@inline
def judge_pile(b: int, depot: int, ready: int, soon: int, stages: int, tally: int) -> int:
    """Returns a pile's worth in the high half of a word, and a hash of its breaks in the low."""
    card = D.TOP[b, depot]
    if not card:
        return 0
    upper = known_face(card)
    stage = _BYTES[stages, upper]
    first = D.FIRST_WEIGHT[depot]
    worth = term(tally, first + Pile.TOP_STAGE, stage)
    above = 1 << upper
    latest = stage
    hidden = 0
    breaks = 0
    mixed = 0
    deep_breaks = 0
    late_breaks = 0
    climbs = 0
    blocked = 0
    delay = 0
    crossed = 0
    buried = 0
    buried_next = 0
    outline = 0
    depth = 1
    card = 0 if D.IS_HEAP[depot] else D.BELOW[b, card]
    while card:
        lower = known_face(card)
        is_built = has(D.BUILDERS[lower], upper) & (not is_hidden(b, card))
        if_broken = is_built - 1
        hidden += is_hidden(b, card)
        breaks -= if_broken
        if D.MIXES_SUITS:
            mixed += is_built & ((lower ^ upper) & 3 != 0)
        deep_breaks += depth & if_broken
        late_breaks += stage & if_broken
        outline += D.OUTLINE_KEYS[upper] & if_broken
        climbs += (stage > _BYTES[stages, lower]) & if_broken
        stage = _BYTES[stages, lower]
        blocked += stage < latest
        latest = max(latest, stage)
        delay += latest - stage
        crossed += above & LATER[lower] != 0
        if D.GOALS:
            buried += depth & -((ready >> lower) & 1)
            buried_next += depth & -((soon >> lower) & 1)
        above |= 1 << lower
        upper = lower
        depth += 1
        card = D.BELOW[b, card]
    Reading.done += 2 * depth
    worth += term(tally, first + Pile.CARDS, depth) + term(
        tally, first + Pile.HEIGHT, depth * depth
    )
    worth += term(tally, first + Pile.HIDDEN, hidden) + term(tally, first + Pile.BREAKS, breaks)
    worth += term(tally, first + Pile.MIXED, mixed)
    worth += term(tally, first + Pile.PIECES, (breaks + mixed) * (breaks + mixed))
    worth += term(tally, first + Pile.DEEP_BREAKS, deep_breaks)
    worth += term(tally, first + Pile.LATE_BREAKS, late_breaks) + term(
        tally, first + Pile.CLIMBS, climbs
    )
    worth += term(tally, first + Pile.BLOCKED, blocked) + term(tally, first + Pile.DELAY, delay)
    worth += term(tally, first + Pile.CROSSED, crossed) + term(tally, first + Pile.BURIED, buried)
    worth += term(tally, first + Pile.BURIED_NEXT, buried_next)
    worth += term(tally, first + Pile.SORTED, not breaks)
    worth += term(tally, first + Pile.SORTED_BASE, stage * (not breaks))
    worth += term(tally, first + Pile.COVERING, D.COVERED_COUNT[depot])
    if D.IS_BLIND and has(D.COLUMN_BITS[word(depot)], depot & 63):
        worth += _judge_pieces(b, depot, hidden, stages, tally)
    return (worth << 32) + outline


@inline
def _judge_pieces(b: int, depot: int, hidden: int, stages: int, tally: int) -> int:
    """Judges the cards of a column that are face up."""
    upper = known_face(D.TOP[b, depot])
    worth = term(tally, Blind.UNSEEN_TOP, upper == BACK)
    worth += term(tally, Blind.DEAD_TOP, upper != BACK and not D.BUILDERS[upper])
    pieces = 1
    breaks = 0
    loose = 0
    trapped = 0
    faces = 1 << upper
    run = 1
    runs = 0
    card = D.BELOW[b, D.TOP[b, depot]]
    while card and not is_hidden(b, card):
        lower = known_face(card)
        is_built = has(D.BUILDERS[lower], upper)
        goes_on = is_built & (not D.MIXES_SUITS or (lower ^ upper) & 3 == 0)
        breaks += not is_built
        faces |= 1 << lower
        trapped += count_bits(D.BUILDERS[lower] & loose)
        loose |= (not is_built) << upper
        runs += run & -goes_on
        run = (run & -goes_on) + 1
        pieces += not goes_on
        upper = lower
        card = D.BELOW[b, card]
        Reading.done += 1
    is_last = upper != BACK and not has(D.BUILDING, upper)
    worth += term(tally, Blind.RUNS, runs) + term(tally, Blind.PIECES_SQUARED, pieces * pieces)
    worth += term(tally, Blind.TRAPPED, trapped)
    if faces & ~D.BUILDING & ~(1 << BACK):
        worth += term(tally, Blind.UNDER_LAST, hidden)
        worth += term(tally, Blind.FEW_PIECES, -20) + term(tally, Blind.FEW_BREAKS, -20)
    else:
        worth += term(tally, Blind.FEW_PIECES, _INVERSES[pieces + hidden])
        worth += term(tally, Blind.FEW_BREAKS, _INVERSES[breaks + 1 + hidden])
    if hidden:
        worth += term(tally, Blind.HIDDEN_SQUARED, hidden * hidden)
        worth += term(tally, Blind.ANY_HIDDEN, 1) + term(tally, Blind.PIECES_ON_HIDDEN, pieces)
        worth += term(tally, Blind.STAGE_ON_HIDDEN, _BYTES[stages, upper])
        return worth + term(tally, Blind.LAST_ON_HIDDEN, is_last)
    worth += term(tally, Blind.ONE_PIECE, pieces == 1) + term(tally, Blind.TWO_PIECES, pieces == 2)
    return worth + term(tally, Blind.SORTED_FROM_LAST, is_last and not breaks)
