"""The nodes of a Macrocell with more than two states, whose smallest squares are 2 x 2 cells.

Up to the size of a tile, a square is the states of its four quadrants, one after another.
"""

from collections.abc import Callable
from functools import cache
from operator import itemgetter

from life_core.space import (
    LEAF_LEVEL,
    Node,
    Stacker,
    StateMap,
    arrays,
    stacked_leaf,
    tiles,
)

_CELLS = tiles.SIDE**2


@cache
def _quadrant_order() -> list[int]:
    """Returns, for each cell of a tile taken quadrant by quadrant, its index in row order."""
    order = [0]
    for level in range(LEAF_LEVEL):
        corners = (0, 1, tiles.SIDE, tiles.SIDE + 1)
        order = [(corner << level) + index for corner in corners for index in order]
    return order


@cache
def _reordering(to_rows: bool) -> Callable[[bytes], tuple[int, ...]]:
    order = _quadrant_order()
    return itemgetter(*(sorted(range(_CELLS), key=order.__getitem__) if to_rows else order))


class StateSquares:
    """Makes the squares of a file that is being read."""

    def __init__(self, state_count: int) -> None:
        self._depth = (state_count - 1).bit_length()

    def empty(self, level: int) -> bytes:
        return bytes(4**level)

    def of_states(self, states: list[int]) -> bytes:
        return bytes(states)

    def of_picture(self, bits: int) -> bytes:
        return bytes(bits >> index & 1 for index in _quadrant_order()[:64])

    def joined(self, nw: bytes, ne: bytes, sw: bytes, se: bytes, side: int) -> bytes:
        return nw + ne + sw + se

    def leaf(self, square: bytes) -> Node:
        rows = bytes(_reordering(to_rows=True)(square.ljust(_CELLS, b"\0")))
        return stacked_leaf(b"".join([arrays.squeezed(rows, bit) for bit in range(self._depth)]))

    def states(self, root: Node, level: int) -> StateMap:
        return Stacker(self._depth).unstack(root, level)


def leaf_writer(numbered: Callable[[str], int]) -> Callable[[Node], int]:
    """Returns a function that writes a stacked leaf. `numbered` writes a line, if it is new."""
    known: dict[bytes, int] = {}

    def square(states: bytes, level: int) -> int:
        number = known.get(states)
        if number is None:
            size = len(states) // 4
            parts = [states[at : at + size] for at in range(0, len(states), size)]
            quadrants = list(states) if level == 1 else [square(each, level - 1) for each in parts]
            line = f"{level} {' '.join(map(str, quadrants))}"
            number = known[states] = numbered(line) if any(quadrants) else 0
        return number

    def write(leaf: Node) -> int:
        starts = range(0, len(leaf.tile), tiles.BYTES)
        rows = arrays.spread([leaf.tile[at : at + tiles.BYTES] for at in starts])
        return square(bytes(_reordering(to_rows=False)(bytes(rows))), LEAF_LEVEL)

    return write
