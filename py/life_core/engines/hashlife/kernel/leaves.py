"""The base case: steps a square of four leaves, 32 x 32 cells, in eight vectors.

Vector k holds the rows k, k + 8, k + 16 and k + 24 in its four lanes. So the rows above and below
are simply the vectors before and after. Errors creep in from the rim by one cell a generation,
and in eight generations do not reach the center.
"""

from life_core.engines.circuit import Circuit
from life_core.engines.hashlife.kernel.layout import Leaf, Node
from life_core.engines.hashlife.kernel.nodes import leaf
from life_core.engines.vector_circuit import next_states, row_signals
from life_core.wasm import Vector, compiled

_INTERLEAVINGS = ((0, 8, 1, 9, 2, 10, 3, 11), (4, 12, 5, 13, 6, 14, 7, 15))


@compiled
def step_leaves(nw: Node, ne: Node, sw: Node, se: Node, generations: int, rule: Circuit) -> Node:
    """Returns the leaf in the middle of four, at most 8 generations later."""
    rows = _rows_of(nw, ne, sw, se)
    for _ in range(generations):
        rows = _next_generation(rows, rule)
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
