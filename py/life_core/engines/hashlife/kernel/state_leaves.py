"""Leaves for a rule that is looked up: 4 x 4 cells of one byte, in the first half of the record."""

from typing import NamedTuple

from life_core.engines.hashlife.kernel.layout import LEAVES_OWN, Leaf, Node
from life_core.engines.hashlife.kernel.nodes import join, leaf, quadrant
from life_core.engines.states import Lookup, spread, squeeze, step_row
from life_core.space import tiles
from life_core.wasm import Vector, Vectors, Words, compiled

_LEVEL, _SIDE = 2, 4
# Two squares of four leaves, a leaf, and a tile; then the rule's tables.
_SQUARE = 4 * _SIDE * _SIDE
_ROWS = LEAVES_OWN + 2 * _SQUARE
_TILE = _ROWS + 16
_TABLES = _TILE + tiles.SIDE**2


class StateLeaves(NamedTuple):
    lookup: Lookup
    depth: int
    level: int = _LEVEL

    @property
    def fuel(self) -> int:
        return 2 * self.lookup.nanoseconds

    @property
    def memory(self) -> tuple[bytes, int]:
        before = _TABLES - LEAVES_OWN
        return bytes(before) + self.lookup.data, before + self.lookup.size

    def stepped(self, nw: Node, ne: Node, sw: Node, se: Node, generations: int) -> Node:
        return _step_leaves(nw, ne, sw, se, generations, self.lookup)

    def read_tile(self, address: int) -> Node:
        spread(address, tiles.BYTES, self.depth, _TILE)
        return _read_square(_TILE, tiles.LEVEL)

    def write_tile(self, node: Node, address: int) -> int:
        _write_square(node, _TILE, tiles.LEVEL)
        return squeeze(_TILE, address, tiles.BYTES, self.depth)


@compiled
def _step_leaves(nw: Node, ne: Node, sw: Node, se: Node, generations: int, rule: Lookup) -> Node:
    """Returns the leaf in the middle of four, at most 2 generations later."""
    source, target, stride = LEAVES_OWN, LEAVES_OWN + _SQUARE, 2 * _SIDE
    _write_pair(nw, ne, Vectors(source))
    _write_pair(sw, se, Vectors(source + _SQUARE // 2))
    # Each generation leaves out what the center no longer depends on.
    for margin in range(3 - generations, 3):
        for row in range(margin, stride - margin):
            start = row * stride + margin
            step_row(source + start, target + start, stride - 2 * margin, stride, _TABLES, rule)
        source, target = target, source
    return _leaf_at(source + 2 * stride + 2, 2 * _SIDE)


def _write_pair(west: Node, east: Node, target: Vectors) -> None:
    left, right = Leaf(west.address).top, Leaf(east.address).top
    target[0], target[1] = left.shuffled(right, (0, 4, 1, 5)), left.shuffled(right, (2, 6, 3, 7))


def _leaf_at(address: int, stride: int) -> Node:
    for row in range(_SIDE):
        Words(_ROWS)[row] = Words(address)[row * stride // 4]
    return leaf(Vectors(_ROWS)[0], Vector.of(0))


def _corner(address: int, index: int, level: int) -> int:
    return address + ((index >> 1) * tiles.SIDE + (index & 1) << level - 1)


@compiled
def _read_square(address: int, level: int) -> Node:
    if level == _LEVEL:
        return _leaf_at(address, tiles.SIDE)
    nw = _read_square(_corner(address, 0, level), level - 1)
    ne = _read_square(_corner(address, 1, level), level - 1)
    sw = _read_square(_corner(address, 2, level), level - 1)
    se = _read_square(_corner(address, 3, level), level - 1)
    return join(nw, ne, sw, se, level)


@compiled
def _write_square(node: Node, address: int, level: int) -> None:
    if level == _LEVEL:
        for row in range(_SIDE):
            cells = Words(node.address + Leaf.OFFSETS["top"])[row]
            Words(address + row * tiles.SIDE)[0] = cells
    else:
        for index in range(4):
            _write_square(quadrant(node, index), _corner(address, index, level), level - 1)
