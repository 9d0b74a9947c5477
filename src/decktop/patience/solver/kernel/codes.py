"""The numbers by which the kernel and its caller name things."""

# A face is 4 * pips + suit. A look is what shows: a face, BACK, or 0 for no card.
BACK = 1
JOKER = 56
CALLED_JOKER = 60
"""Plus the suit called."""
LOOKS = 64

# A move is card | count << 8 | target << 16 | kind << 28 | detail << 32.
DROP = 0
CALL = 1
"""A drop whose detail is the suit called."""
SWAP = 2
"""The detail is the card that it trades places with."""
FETCH = 3
"""Draws until the card shows, and drops it."""
SPLIT = 4
"""Drops part of a run, and sends home the card that this uncovers."""
DRAW = 5
RECYCLE = 6
ACTION = 7
"""The detail is the script."""
REDEAL = 8
LATE = 1 << 32
"""The detail of a drop or a fetch, if the next move must build on its card."""

IN_RUN, TALON_MARK, SINK_MARK, HOME_MARK, FIRST_MARK = range(256, 261)
"""Places in a key. The numbers below these are for cards."""

# A depot's gate, its unit, the way up that cards land, and what a wild declares.
ANY_CARD, FACE_UP, TOP_ONLY, LOCKED = range(4)
UNCHECKED, ANY_GROUP, RUN, SINGLE, PILE = range(5)
KEEP, UP, DOWN = range(3)
AS_PRINTED, CALLS_SUIT, FREE, TRANSPARENT = range(4)

# The kinds of step.
DEAL, MOVE, FLIP, PLACE, GATHER, SHUFFLE, COMPACT, EACH, SET, UNEVEN_DEAL = range(10)

ALWAYS = 0b111
"""A source that passes `acceptFrom`, an empty target's checks, and an occupied one's."""

NONE = 0
"""In place of an expression's number."""
ANY_WILD = -1
"""In place of a swap's expression."""

PLAYING, WON, LOST, FULL = range(4)
"""The last is a search that can go no further, and has proved nothing."""

ANY_WIN, SHORTEST, BEST_SCORE = range(3)
"""What a program aims at."""
GAIN, MOVES, LEAST, RECYCLES, UNDOS, BONUS = range(6)
"""In a board's tally. `LEAST` is the fewest moves to a win, and those after it are for a score."""
TALLY_COUNTS = 0, LEAST + 1, BONUS + 1
"""By aim."""
MOST_GAIN = 2**59
"""A score beyond this is passed over, so that sums of scores do not wrap."""

CACHE_LINE = 64
AREA_UNIT = 256
"""A search's area starts at a multiple of the first, and its size is one of the second."""
