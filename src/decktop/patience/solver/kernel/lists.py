"""Lists and spans, each packed into one number."""

from decktop.wasm.subset import Field, inline

ITEMS = Field(2)
WORDS = Field(8)


@inline
def packed(start: int, length: int) -> int:
    return (start << 24) | length


@inline
def length(items: int) -> int:
    """Returns the length of a list, or the end of a span."""
    return items & 0xFFFFFF


@inline
def first(span: int) -> int:
    return span >> 24


@inline
def item(items: int, n: int) -> int:
    return ITEMS[items >> 24, n]


@inline
def has(bits: int, n: int) -> bool:
    return (bits >> n) & 1 != 0
