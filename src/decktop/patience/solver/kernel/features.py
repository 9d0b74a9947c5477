"""The features of a position, each of which has a weight. An estimate is their weighted sum.

A face's stage is how late it goes to a goal.
"""

from enum import IntEnum, auto

from decktop.wasm.subset import Array, inline


class Whole(IntEnum):
    """The features of the board as a whole."""

    PROGRESS = 0  # nearness to the win condition
    CROWDING = auto()  # the positions of its outline that the beam has kept, as a logarithm
    MOBILITY = auto()  # the moves that were open one move ago
    AWAITING = auto()  # a card was placed late, and nothing is built on it yet
    STOCKED = auto()  # cards in stocks and wastes
    CELLS = auto()  # that are empty
    COLUMNS = auto()  # likewise
    ANY_COLUMN = auto()
    ROOM = auto()  # empty cells and columns, squared
    SPREAD = auto()  # the variance of the goals' sizes
    CLUMPS = auto()  # the cards of each rank that are left, squared
    STEPS = auto()  # the difference between that number and the next rank's, squared
    LINKS = auto()  # cards that lie where their neighbour wants them
    ROWS = auto()  # those that start a row
    SETTLED = auto()  # those in an unbroken chain from a row's start
    OPEN_ENDS = auto()  # gaps at the end of such a chain
    BLOCKERS = auto()  # places beside a card that nothing follows
    WALLED = auto()  # those where that card is linked, and so cannot move
    STUCK = auto()  # gaps among the blockers
    ASLEEP = auto()  # gaps that were passed over, and wait for a change beside them
    WAKES = auto()  # a gap's next moves that would make such a change for an idle gap
    REACHES_END = auto()  # those that would bring it to the end of a settled chain
    LIVE = auto()  # gaps that can be filled
    LIVE_TWICE = auto()  # those whose filling leaves such a gap
    LIVE_THRICE = auto()
    LIVE_LONGER = auto()


class Pile(IntEnum):
    """The features of one pile."""

    CARDS = 0
    HEIGHT = auto()  # squared
    HIDDEN = auto()  # face-down cards
    BREAKS = auto()  # cards that are not built on the one below
    MIXED = auto()  # those that are, but in another suit
    PIECES = auto()  # the sum of those two, squared
    DEEP_BREAKS = auto()  # the cards on top of each break
    LATE_BREAKS = auto()  # the stage of each card that makes one
    CLIMBS = auto()  # breaks whose upper card has the later stage
    BLOCKED = auto()  # cards that are anywhere under a later one
    DELAY = auto()  # the stages by which it is later
    CROSSED = auto()  # cards under a later one of their own suit
    BURIED = auto()  # the cards on top of each that a goal wants now
    BURIED_NEXT = auto()  # the same for those that it wants next
    SORTED = auto()  # there are no breaks
    SORTED_BASE = auto()  # the stage of the bottom card then
    TOP_STAGE = auto()
    COVERING = auto()  # the depots that it keeps covered


PILE_KINDS = ("column", "waste", "reserve")
"""Each has its own weights."""
NAMES = (
    *(feature.name.lower() for feature in Whole),
    *(f"{kind} {feature.name.lower()}" for kind in PILE_KINDS for feature in Pile),
)
FEATURE_COUNT = len(NAMES)


class Blind(IntEnum):
    """The further features of a search that does not peek. To it, an unseen card has no face."""

    READINESS = FEATURE_COUNT  # nearness to what a redeal waits for
    # Summed over the piles. A piece is a run in suit, of cards that have been seen.
    HIDDEN_SQUARED = auto()
    ANY_HIDDEN = auto()
    PIECES_SQUARED = auto()
    PIECES_ON_HIDDEN = auto()
    STAGE_ON_HIDDEN = auto()  # that of the lowest card that is face up
    LAST_ON_HIDDEN = auto()  # that card builds on nothing
    UNDER_LAST = auto()  # the hidden cards, if any such card lies above them
    FEW_PIECES = auto()  # with no such card, the inverse of the pieces and hidden cards
    FEW_BREAKS = auto()  # the same, where a run may mix suits
    TRAPPED = auto()  # cards that make a break, above one that they could be built on
    RUNS = auto()  # the length of each piece, squared
    ONE_PIECE = auto()
    TWO_PIECES = auto()
    SORTED_FROM_LAST = auto()  # no breaks, and the bottom card builds on nothing
    DEAD_TOP = auto()  # nothing builds on the top card
    UNSEEN_TOP = auto()
    # Of an exit.
    TAPPED = auto()
    SPACES = auto()  # empty columns, which on the way there may be filled for a while
    ANY_SPACE = auto()
    OUTS = auto()  # the unseen faces that a column would take
    GOAL_OUTS = auto()
    TAKEN = auto()  # all the faces that a column would take
    MOVABLE = auto()  # the largest groups that could go to a column
    MOVABLE_HOME = auto()
    MOVABLE_TO_SPACE = auto()
    TALON_REACH = auto()  # the cards that drawing can bring up
    TALON_STAGES = auto()
    TALON_HOME = auto()  # those that a goal would take
    TALON_FITS = auto()
    TALON_LIVE = auto()


BLIND_NAMES = (*NAMES, *(feature.name.lower() for feature in Blind))
BLIND_COUNT = len(BLIND_NAMES)
WEIGHTS = Array(8, BLIND_COUNT)
AMOUNTS = Array(8, BLIND_COUNT)


@inline
def term(tally: int, feature: int, amount: int) -> int:
    """Weighs an amount. If `tally` is not 0, it adds that many times it to `AMOUNTS` too."""
    if tally:
        AMOUNTS[feature] += tally * amount
    return WEIGHTS[feature] * amount
