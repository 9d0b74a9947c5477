"""How large a design may be. The limits on the file itself are in `core.text` and `core.jsonc`."""

MAX_CARDS = 208
MAX_DEPOTS = 2000
MAX_REPEAT = 1000
MAX_NAME_LENGTH = 100
MAX_TEXT_LENGTH = 20_000
MAX_NUMBER = 2**31 - 1

MAX_EXPRESSION_LENGTH = 2000
MAX_EXPRESSION_DEPTH = 100
MAX_TOTAL_EXPRESSION_LENGTH = 60_000

MAX_REFLEXES = 1000
MAX_PASSES = 1000

MAX_COST = 5_000_000
"""Worst-case work, in about one unit an operator, for any one job: listing moves, a list of
steps, a round of reflexes, a condition, the score."""

MAX_FAULTS = 100
