"""How large a design may be. The limits on the file itself are in `core.text` and `core.jsonc`."""

MAX_CARDS = 208
MAX_DEPOTS = 2000
MAX_REPEAT = 1000
MAX_NAME_LENGTH = 100
MAX_TEXT_LENGTH = 20_000
MAX_NUMBER = 2**31 - 1
MAX_LISTED_DEPOTS = 500_000
"""What all of a design's patterns and lists of names stand for, added up."""

MAX_OPTIONS = 20
MAX_CHOICES = 20
MAX_VARIANTS = 100

MAX_EXPRESSION_LENGTH = 2000
MAX_EXPRESSION_DEPTH = 100
MAX_EXPRESSIONS = 2000
MAX_TOTAL_EXPRESSION_LENGTH = 40_000

MAX_REFLEXES = 1000
MAX_PASSES = 1000

MAX_COST = 5_000_000
"""Worst-case work, in about one unit an operator, for any one job: the deal, listing the moves,
playing one with its reflexes, the score, the readouts."""

MAX_FAULTS = 100
