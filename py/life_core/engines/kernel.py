"""The kernel interface that the fast engines use, and a pure-Python kernel.

A *frame* is a bitmap read as one long string of bits, `stride` bytes to a row. A cell's neighbors
are one bit and one row away, so the last cell of a row touches the first of the next; callers
leave a dead margin there. The stride is a multiple of 16, and the rows a multiple of BAND.
"""

from array import array
from typing import NamedTuple, Protocol

from life_core.engines.circuit import ONE, ROW_GATES, ROW_INPUTS, Circuit, evaluate
from life_core.geometry import Bounds
from life_core.space import tiles

BAND = 16
#: In a frame of four tiles, the middle one starts at the fifth byte of row 32.
CENTER_START = 32 * 16 + 4


class Walls(NamedTuple):
    """A bounded grid's edges, for one frame."""

    #: Pairs of bit numbers. Before each step the first, inside, is copied to the second, outside.
    links: "array[int]"
    #: A frame with the grid's own cells set. After each step all others are cleared.
    inside: bytes


class Kernel(Protocol):
    #: Work for one generation of a million cells, and for one call.
    work_per_million: float
    work_per_call: float
    #: Whether empty margins cost next to nothing.
    skips_idle: bool

    def run(self, frame: bytes, stride: int, generations: int, walls: Walls | None = None) -> bytes:
        """Returns the frame some generations later."""

    def center(self, nw: bytes, ne: bytes, sw: bytes, se: bytes, generations: int) -> bytes:
        """Returns the tile in the middle of four, at most 32 generations later."""


class IntegerKernel:
    """Evaluates the circuit on the whole frame as one Python integer."""

    work_per_call, skips_idle = 25.0, False

    def __init__(self, circuit: Circuit) -> None:
        self._circuit = circuit
        self.work_per_million = 35.0 * (len(circuit.gates) + 15)
        read = {circuit.output, *(signal for gate in circuit.gates for signal in gate[1:])}
        self._shifted = [
            (signal, *ROW_INPUTS[signal]) for signal in sorted(read) if signal < len(ROW_INPUTS)
        ]

    def run(self, frame: bytes, stride: int, generations: int, walls: Walls | None = None) -> bytes:
        size, row_bits = len(frame), stride * 8
        inputs = [0] * ONE + [(1 << size * 8) - 1]
        inside = int.from_bytes(walls.inside, "little") if walls else inputs[ONE]
        plane = int.from_bytes(frame, "little")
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
        return plane.to_bytes(size, "little")

    def center(self, nw: bytes, ne: bytes, sw: bytes, se: bytes, generations: int) -> bytes:
        block = tiles.pack(((0, 0, nw), (0, 1, ne), (1, 0, sw), (1, 1, se)), Bounds(0, 0, 2, 2))
        frame = self.run(bytes(block), 16, generations)
        return memoryview(frame)[CENTER_START : CENTER_START + 1024].cast("Q")[::2].tobytes()


def _linked(plane: int, size: int, links: "array[int]") -> int:
    frame = bytearray(plane.to_bytes(size, "little"))
    for source, target in zip(links[::2], links[1::2], strict=True):
        if frame[source >> 3] >> (source & 7) & 1:
            frame[target >> 3] |= 1 << (target & 7)
    return int.from_bytes(frame, "little")
