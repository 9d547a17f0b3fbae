"""Leaves for a rule with a circuit: 16 rows of 16 bits, with the leftmost cell lowest.

The base case steps a square of four leaves, 32 x 32 cells, in eight vectors.
Vector k holds the rows k, k + 8, k + 16 and k + 24 in its four lanes. So the rows above and below
are simply the vectors before and after. Errors creep in from the rim by one cell a generation,
and in eight generations do not reach the center.
"""

from typing import NamedTuple

from life_core.engines.circuit import Circuit, Circuits
from life_core.engines.hashlife.kernel.layout import PATH, Leaf, Node
from life_core.engines.hashlife.kernel.nodes import join, leaf, quadrant
from life_core.engines.vector_circuit import next_states, row_signals
from life_core.space import tiles
from life_core.wasm import Shorts, Vector, compiled

_LEVEL = 4
_INTERLEAVINGS = ((0, 8, 1, 9, 2, 10, 3, 11), (4, 12, 5, 13, 6, 14, 7, 15))
# Between imports the path is free, and a leaf is put together there.
_SCRATCH = Leaf(PATH)


class BitLeaves(NamedTuple):
    circuits: Circuits
    level: int = _LEVEL
    depth: int = 1
    fuel: int = 5
    memory: tuple[bytes, int] = (b"", 0)

    def stepped(self, nw: Node, ne: Node, sw: Node, se: Node, generations: int) -> Node:
        if len(self.circuits) == 1:
            return _step_leaves(nw, ne, sw, se, generations, self.circuits[0])
        return _step_leaves_in_turn(nw, ne, sw, se, generations, self.circuits)

    def read_tile(self, address: int) -> Node:
        return _read_square(address, tiles.LEVEL)

    def write_tile(self, node: Node, address: int) -> int:
        return _write_square(node, address, tiles.LEVEL)


@compiled
def _step_leaves(nw: Node, ne: Node, sw: Node, se: Node, generations: int, rule: Circuit) -> Node:
    rows = _rows_of(nw, ne, sw, se)
    for _ in range(generations):
        rows = _next_generation(rows, rule)
    return _center_of(rows)


@compiled
def _step_leaves_in_turn(
    nw: Node, ne: Node, sw: Node, se: Node, generations: int, rules: Circuits
) -> Node:
    """Within a longer jump the generations are even, so each call starts with the first rule."""
    rows = _rows_of(nw, ne, sw, se)
    for generation in range(0, generations, 2):
        rows = _next_generation(rows, rules[0])
        if generation + 1 < generations:
            rows = _next_generation(rows, rules[1])
    return _center_of(rows)


def _rows_of(*quadrants: Node) -> list[Vector]:
    nw, ne, sw, se = (Leaf(quadrant.address) for quadrant in quadrants)
    return _transposed([nw.top, ne.top, nw.bottom, ne.bottom, sw.top, se.top, sw.bottom, se.bottom])


def _center_of(rows: list[Vector]) -> Node:
    halves = _transposed([row >> 8 for row in rows])
    return leaf(halves[2], halves[4])


def _transposed(vectors: list[Vector]) -> list[Vector]:
    """Transposes 8 x 8 lanes of 16 bits, by three perfect shuffles."""
    for _ in range(3):
        pairs = zip(vectors[:4], vectors[4:], strict=True)
        vectors = [a.shuffled(b, lanes) for a, b in pairs for lanes in _INTERLEAVINGS]
    return vectors


def _next_generation(rows: list[Vector], rule: Circuit) -> list[Vector]:
    signals = [row_signals(row << 1, row, row >> 1) for row in rows]
    above_first = [signal.shuffled(signal, (3, 0, 1, 2)) for signal in signals[-1]]
    below_last = [signal.shuffled(signal, (1, 2, 3, 0)) for signal in signals[0]]
    signals = [above_first, *signals, below_last]
    return [next_states(rule, *signals[row : row + 3]) for row in range(len(rows))]


def _shorts_of(record: Leaf) -> Shorts:
    return Shorts(record.address + Leaf.OFFSETS["top"])


def _corner(address: int, index: int, level: int) -> int:
    """Returns where a quadrant starts within a tile, for a square of this level."""
    return address + ((index >> 1) * tiles.SIDE + (index & 1) << level - 1 >> 3)


@compiled
def _read_square(address: int, level: int) -> Node:
    if level == _LEVEL:
        for row in range(16):
            _shorts_of(_SCRATCH)[row] = Shorts(address)[4 * row]
        return leaf(_SCRATCH.top, _SCRATCH.bottom)
    nw = _read_square(_corner(address, 0, level), level - 1)
    ne = _read_square(_corner(address, 1, level), level - 1)
    sw = _read_square(_corner(address, 2, level), level - 1)
    se = _read_square(_corner(address, 3, level), level - 1)
    return join(nw, ne, sw, se, level)


@compiled
def _write_square(node: Node, address: int, level: int) -> int:
    """Returns the square's population."""
    population = 0
    if level == _LEVEL:
        for row in range(16):
            cells = _shorts_of(Leaf(node.address))[row]
            Shorts(address)[4 * row] = cells
            population += cells.bit_count()
    else:
        for index in range(4):
            corner = _corner(address, index, level)
            population += _write_square(quadrant(node, index), corner, level - 1)
    return population
