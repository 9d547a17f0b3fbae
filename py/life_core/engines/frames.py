"""What the dense method needs of a back end, and a back end in pure Python.

A *frame* is a bitmap read as one long string of bits, `stride` bytes to a row. A cell's neighbors
are one bit and one row away, so the last cell of a row touches the first of the next; callers
leave a dead margin there. The stride is a multiple of 16, and the rows a multiple of BAND.
"""

from array import array
from itertools import cycle
from typing import NamedTuple, Protocol

from life_core.engines.circuit import ONE, ROW_GATES, ROW_INPUTS, Circuits, evaluate
from life_core.geometry import Bounds
from life_core.space import LEAF_LEVEL, CellSet, Node, bitmap, leaves_in, queries, tiles

BAND = 16
_TILES_PER_SLAB = 2048

#: (tile row, tile column, leaf) for each tile that holds anything.
Leaves = list[tuple[int, int, Node]]


class Walls(NamedTuple):
    """A bounded grid's edges, for one frame."""

    #: Pairs of bit numbers. Before each step the first, inside, is copied to the second, outside.
    links: "array[int]"
    #: A frame with the grid's own cells set. After each step all others are cleared.
    inside: bytes


def slabs(frame: Bounds) -> list[Bounds]:
    """Cuts a frame between rows of tiles, into pieces that are quick to lay out."""
    height = max(1, _TILES_PER_SLAB * tiles.SIDE // frame.width) * tiles.SIDE
    tops = range(frame.top & -tiles.SIDE, frame.bottom, height)
    return [frame.overlap(frame._replace(top=top, height=height)) for top in tops]


class Frame(Protocol):
    #: Work for one generation of a million cells.
    work_per_million: float
    #: Whether empty margins cost next to nothing.
    skips_idle: bool

    def begin(self, frame: Bounds, walls: Walls | None) -> None:
        """Starts a new, empty frame."""

    def write(self, cells: CellSet, slab: Bounds) -> None:
        """Copies in the cells of a slab: some rows, cut where rows of tiles meet."""

    def step(self, generations: int) -> None: ...

    def read(self, slab: Bounds) -> Leaves:
        """Their populations are counted now, in slices, and not later all at once."""


class IntegerFrame:
    """Evaluates the circuit on the whole frame as one Python integer."""

    skips_idle = False

    def __init__(self, circuits: Circuits) -> None:
        self._circuits = circuits
        self.work_per_million = 35.0 * (len(circuits[0].gates) + 15)
        gates = (gate for circuit in circuits for gate in circuit.gates)
        read = {*(each.output for each in circuits), *(n for gate in gates for n in gate[1:])}
        self._shifted = [
            (signal, *ROW_INPUTS[signal]) for signal in sorted(read) if signal < len(ROW_INPUTS)
        ]
        self.begin(Bounds(0, 0, 0, 0), None)

    def begin(self, frame: Bounds, walls: Walls | None) -> None:
        self._top, self._stride, self._walls = frame.top, frame.width // 8, walls
        self._turns = cycle(self._circuits)
        self.rows = bytearray(frame.height * self._stride)

    def _bytes_of(self, slab: Bounds) -> slice:
        return slice(
            (slab.top - self._top) * self._stride, (slab.bottom - self._top) * self._stride
        )

    def write(self, cells: CellSet, slab: Bounds) -> None:
        self.rows[self._bytes_of(slab)] = bitmap(cells, slab)

    def read(self, slab: Bounds) -> Leaves:
        leaves = leaves_in(bytes(self.rows[self._bytes_of(slab)]), slab)
        for _, _, leaf in leaves:
            queries.population(leaf, LEAF_LEVEL)
        return leaves

    def step(self, generations: int) -> None:
        size, row_bits, walls = len(self.rows), self._stride * 8, self._walls
        inputs = [0] * ONE + [(1 << size * 8) - 1]
        inside = int.from_bytes(walls.inside, "little") if walls else inputs[ONE]
        plane = int.from_bytes(self.rows, "little")
        for _ in range(generations):
            if walls and walls.links:
                plane = _linked(plane, size, walls.links)
            row = evaluate(ROW_GATES, (plane << 1, plane, plane >> 1))
            for signal, down, source in self._shifted:
                value = row[source]
                if down:
                    value = value >> row_bits if down > 0 else value << row_bits
                inputs[signal] = value
            circuit = next(self._turns)
            plane = evaluate(circuit.gates, inputs)[circuit.output] & inside
        self.rows[:] = plane.to_bytes(size, "little")


def _linked(plane: int, size: int, links: "array[int]") -> int:
    frame = bytearray(plane.to_bytes(size, "little"))
    for source, target in zip(links[::2], links[1::2], strict=True):
        if frame[source >> 3] >> (source & 7) & 1:
            frame[target >> 3] |= 1 << (target & 7)
    return int.from_bytes(frame, "little")
