"""The fields of a move."""

from decktop.wasm.subset import inline


@inline
def move_of(kind: int, card: int, count: int, target: int) -> int:
    return card | (count << 8) | (target << 16) | (kind << 28)


@inline
def card_of(move: int) -> int:
    return move & 255


@inline
def count_of(move: int) -> int:
    return (move >> 8) & 255


@inline
def target_of(move: int) -> int:
    """Returns the depot that is dropped on, or tapped."""
    return (move >> 16) & 4095


@inline
def kind_of(move: int) -> int:
    return (move >> 28) & 15


@inline
def detail_of(move: int) -> int:
    return move >> 32


@inline
def logged_place_of(move: int) -> int:
    return (move >> 40) & 255


@inline
def logged_source_of(move: int) -> int:
    return move >> 48


@inline
def unlogged(move: int) -> int:
    """Takes off what the log has added."""
    return move & ((1 << 40) - 1) if card_of(move) else move
