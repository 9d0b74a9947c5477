"""Whole numbers as JavaScript has them, since saved text is shared with it."""

from decimal import Decimal


def whole_number(value: object) -> int | None:
    """Reads a whole number, which 7.0 is and True is not. Beyond 2**53 it rounds to a double."""
    if isinstance(value, bool) or not isinstance(value, int | float):
        return None
    try:
        return int(float(value)) if float(value).is_integer() else None
    except OverflowError:
        return None


def number_text(number: int) -> str:
    shortest = repr(float(number))
    return shortest if abs(number) >= 10**21 else str(int(Decimal(shortest)))
