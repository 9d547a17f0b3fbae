"""The fast back end: the circuit written out as WebAssembly SIMD, 128 cells to an instruction.

Memory holds the arguments, then two frames that take turns as source and target, with a dead
row around each, then the walls, then the flags. The core only writes the module; a host runs it.

A *strip* is 128 columns of BAND rows. Its flag says that it differs from two generations ago. If
no flag around a strip is set, the target frame already holds its next state, so it is skipped. That
makes empty space, still lifes and blinkers nearly free.
"""

import struct
from collections.abc import Sequence

from life_core.engines.circuit import ROW_GATES, Circuit, Gate, circuit_for
from life_core.engines.kernel import BAND, CENTER_START, IntegerKernel, Kernel, Walls
from life_core.rules import UNBOUNDED, Rule
from life_core.space import tiles
from life_core.wasm import Code, WasmHost, WasmInstance
from life_core.wasm import assembler as w

_ARGUMENTS = struct.Struct("<11I4x")
_VECTOR = 16
_GATES = {"and": w.vector_and, "or": w.vector_or, "xor": w.vector_xor, "and not": w.vector_and_not}

# For four tiles, memory holds the arguments, the tiles, and then the two frames.
_GAP, _BLOCK = bytes(2 * _VECTOR), 4 * tiles.BYTES
_FRAMES = [_ARGUMENTS.size + count * (_BLOCK + len(_GAP)) for count in (1, 2)]
_BLOCK_FLAGS = [_FRAMES[1] + _BLOCK + count * len(_GAP) for count in (2, 3)]
_BLOCK_ARGUMENTS = [
    _ARGUMENTS.pack(_VECTOR, _BLOCK, generations, *_FRAMES, 0, 0, 0, *_BLOCK_FLAGS, tiles.BYTES)
    for generations in range(33)
]


def kernel_for(rule: Rule, wasm: WasmHost | None) -> Kernel:
    """Returns the fastest back end there is."""
    circuit = circuit_for(rule.on(UNBOUNDED))
    instance = wasm(module_for(circuit)) if wasm else None
    return SimdKernel(circuit, instance) if instance else IntegerKernel(circuit)


class SimdKernel:
    work_per_call, skips_idle = 25.0, True

    def __init__(self, circuit: Circuit, instance: WasmInstance) -> None:
        self._instance = instance
        self.work_per_million = 1.2 * (len(circuit.gates) + 15)

    def run(self, frame: bytes, stride: int, generations: int, walls: Walls | None = None) -> bytes:
        size, gap = len(frame), bytes(stride + _VECTOR)
        first = _ARGUMENTS.size + len(gap)
        second = first + size + len(gap)
        walls_at = second + size + len(gap)
        inside, links = (walls.inside, walls.links.tobytes()) if walls else (b"", b"")
        # One byte a strip, with room to look a row and a little past either end.
        margin, strips = stride // _VECTOR + 4, size // (_VECTOR * BAND)
        flags = walls_at + len(inside) + len(links) + margin
        arguments = _ARGUMENTS.pack(
            *(stride, size, generations, first, second, walls_at, len(inside), len(links)),
            *(flags, flags + strips + margin, 0),
        )
        self._instance.reserve(flags + 2 * (strips + margin))
        self._instance.write(0, b"".join((arguments, gap, frame, gap)))
        if walls:
            self._instance.write(walls_at, inside + links)
        self._instance.run()
        return self._instance.read(second if generations % 2 else first, size)

    def center(self, nw: bytes, ne: bytes, sw: bytes, se: bytes, generations: int) -> bytes:
        """The module lays out the tiles and crops the result. Python would double the time."""
        self._instance.write(0, b"".join((_BLOCK_ARGUMENTS[generations], nw, ne, sw, se, _GAP)))
        self._instance.run()
        return self._instance.read(_ARGUMENTS.size, tiles.BYTES)


def module_for(circuit: Circuit) -> bytes:
    function = w.Function()
    arguments = function.arguments(11)
    stride, size, generations, source, target, walls_at, inside_size, links_size = arguments[:8]
    flags, new_flags, tile_size = arguments[8:]
    generation, band, column, offset, spare, bit, index = (function.integer() for _ in range(7))

    # A step leaves every outside cell clear, so copying a link's bit is an OR.
    link = w.add(w.add(walls_at, inside_size), offset)
    copy_links = w.count_up(
        offset,
        links_size,
        8,
        w.assign(spare, w.load(link)),
        w.assign(bit, w.load_byte(w.add(source, w.shift_right(spare, 3)))),
        w.assign(bit, w.bit_and(w.shift_right(bit, w.bit_and(spare, 7)), 1)),
        w.assign(spare, w.load(w.add(link, 4))),
        w.assign(bit, w.shift_left(bit, w.bit_and(spare, 7))),
        w.assign(spare, w.add(source, w.shift_right(spare, 3))),
        w.store_byte(spare, w.bit_or(w.load_byte(spare), bit)),
    )
    # The flags mean nothing until both frames are filled, nor where walls change cells afterward.
    due = w.bit_or(w.below(generation, 2), inside_size)
    for rows in (-1, 0, 1):
        row = w.add(w.add(flags, index), w.multiply(w.shift_right(stride, 4), rows))
        due = w.bit_or(due, w.bit_and(w.load(w.subtract(row, 1)), 0xFFFFFF))
    stepping, changed = _strip(function, circuit, source, target, w.add(band, column), stride)
    strip = (
        w.assign(bit, w.const(0)),
        w.when(due, stepping, w.assign(bit, changed)),
        w.store_byte(w.add(new_flags, index), bit),
        w.assign(index, w.add(index, 1)),
    )
    step = w.assign(index, w.const(0)) + w.count_up(
        band, size, w.multiply(stride, BAND), w.count_up(column, stride, _VECTOR, *strip)
    )
    cells = w.add(target, offset)
    kept = w.vector_and(w.vector_load(cells), w.vector_load(w.add(walls_at, offset)))
    clear_outside = w.count_up(offset, inside_size, _VECTOR, w.vector_store(cells, kept))
    swap = b"".join(
        w.assign(spare, one) + w.assign(one, other) + w.assign(other, spare)
        for one, other in ((source, target), (flags, new_flags))
    )

    # These do nothing unless tiles were given. A tile's row is 8 bytes, and a block's is 16.
    in_tile, in_block = w.add(offset, _ARGUMENTS.size), w.add(source, w.shift_left(offset, 1))
    lay_out = [
        w.copy_word(w.add(in_block, start), w.add(in_tile, number * tiles.BYTES))
        for number, start in enumerate((0, 8, _BLOCK // 2, _BLOCK // 2 + 8))
    ]
    cut_out = w.copy_word(in_tile, w.add(in_block, CENTER_START))
    return function.module(
        w.fill(w.add(target, size), 0, w.add(stride, _VECTOR)),
        w.count_up(offset, tile_size, 8, *lay_out),
        w.count_up(generation, generations, 1, copy_links, step, clear_outside, swap),
        w.count_up(offset, tile_size, 8, cut_out),
    )


def _strip(
    function: w.Function, circuit: Circuit, source: Code, target: Code, start: Code, stride: Code
) -> tuple[Code, Code]:
    """Steps a strip, and tells if that changed it. Going down, a row's sums serve three rows."""
    reading, writing, changes = function.integer(), function.integer(), function.vector()
    code = [
        w.assign(changes, w.vector_of(0)),
        w.assign(reading, w.subtract(w.add(source, start), stride)),
        w.assign(writing, w.add(target, start)),
    ]

    def named(value: Code) -> Code:
        local = function.vector()
        code.append(w.assign(local, value))
        return local

    def stage(gates: Sequence[Gate], inputs: Sequence[Code]) -> list[Code]:
        signals = list(inputs)
        for name, first, second in gates:
            signals.append(named(_GATES[name](signals[first], signals[second])))
        return signals

    def next_row() -> list[Code]:
        center = named(w.vector_load(reading))
        before, after = w.vector_load(w.subtract(reading, 8)), w.vector_load(w.add(reading, 8))
        west = named(w.vector_or(w.halves_left(center, 1), w.halves_right(before, 63)))
        east = named(w.vector_or(w.halves_right(center, 1), w.halves_left(after, 63)))
        code.append(w.assign(reading, w.add(reading, stride)))
        return stage(ROW_GATES, (west, center, east))

    above, here = next_row(), next_row()
    for _ in range(BAND):
        below = next_row()
        signals = stage(circuit.gates, [*above, *here, *below, w.vector_of(0), w.vector_of(255)])
        difference = w.vector_xor(w.vector_load(writing), signals[circuit.output])
        code.append(w.assign(changes, w.vector_or(changes, difference)))
        code.append(w.vector_store(writing, signals[circuit.output]))
        code.append(w.assign(writing, w.add(writing, stride)))
        above, here = here, below
    return b"".join(code), w.vector_any(changes)
