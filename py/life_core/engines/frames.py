"""What the dense method needs of a back end, and a back end in pure Python.

A *frame* is a bitmap read as one long string of bits, `stride` bytes to a row. A cell's neighbors
are one bit and one row away, so the last cell of a row touches the first of the next; callers
leave a dead margin there. The stride is a multiple of 16, and the rows a multiple of BAND.
"""

from array import array
from typing import NamedTuple, Protocol

from life_core.engines.circuit import ONE, ROW_GATES, ROW_INPUTS, Circuit, evaluate

BAND = 16


class Walls(NamedTuple):
    """A bounded grid's edges, for one frame."""

    #: Pairs of bit numbers. Before each step the first, inside, is copied to the second, outside.
    links: "array[int]"
    #: A frame with the grid's own cells set. After each step all others are cleared.
    inside: bytes


class Frame(Protocol):
    #: Work for one generation of a million cells.
    work_per_million: float
    #: Whether empty margins cost next to nothing.
    skips_idle: bool

    def begin(self, size: int, stride: int, walls: Walls | None) -> None:
        """Starts a new frame of `size` bytes, all of which must be written before a step."""

    def write(self, offset: int, rows: bytes) -> None: ...
    def step(self, generations: int) -> None: ...
    def read(self, offset: int, size: int) -> bytes: ...


class IntegerFrame:
    """Evaluates the circuit on the whole frame as one Python integer."""

    skips_idle = False

    def __init__(self, circuit: Circuit) -> None:
        self._circuit = circuit
        self.work_per_million = 35.0 * (len(circuit.gates) + 15)
        read = {circuit.output, *(signal for gate in circuit.gates for signal in gate[1:])}
        self._shifted = [
            (signal, *ROW_INPUTS[signal]) for signal in sorted(read) if signal < len(ROW_INPUTS)
        ]
        self.begin(0, 0, None)

    def begin(self, size: int, stride: int, walls: Walls | None) -> None:
        self._cells, self._stride, self._walls = bytearray(size), stride, walls

    def write(self, offset: int, rows: bytes) -> None:
        self._cells[offset : offset + len(rows)] = rows

    def read(self, offset: int, size: int) -> bytes:
        return bytes(self._cells[offset : offset + size])

    def step(self, generations: int) -> None:
        size, row_bits, walls = len(self._cells), self._stride * 8, self._walls
        inputs = [0] * ONE + [(1 << size * 8) - 1]
        inside = int.from_bytes(walls.inside, "little") if walls else inputs[ONE]
        plane = int.from_bytes(self._cells, "little")
        for _ in range(generations):
            if walls and walls.links:
                plane = _linked(plane, size, walls.links)
            row = evaluate(ROW_GATES, (plane << 1, plane, plane >> 1))
            for signal, down, source in self._shifted:
                value = row[source]
                if down:
                    value = value >> row_bits if down > 0 else value << row_bits
                inputs[signal] = value
            plane = evaluate(self._circuit.gates, inputs)[self._circuit.output] & inside
        self._cells[:] = plane.to_bytes(size, "little")


def _linked(plane: int, size: int, links: "array[int]") -> int:
    frame = bytearray(plane.to_bytes(size, "little"))
    for source, target in zip(links[::2], links[1::2], strict=True):
        if frame[source >> 3] >> (source & 7) & 1:
            frame[target >> 3] |= 1 << (target & 7)
    return int.from_bytes(frame, "little")
