"""Make 24: reach a number from a few cards with + - * /, in exact fractions.

>>> from decktop import make24
>>> [str(solution) for solution in make24.solutions([3, 3, 8, 8])]
['8/(3-8/3)']
"""

from decktop.make24.search import Solution, solutions

__all__ = ["Solution", "solutions"]
