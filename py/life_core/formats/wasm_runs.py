"""Decodes a large RLE body in WebAssembly, into a bitmap of the size that its header gives.

It gives up on anything unusual. `run_lengths` then reads the body, and reports any error.
"""

import struct
from functools import cache

from life_core.geometry import Bounds
from life_core.space import CellSet, cells_in, tiles
from life_core.wasm import WasmHost
from life_core.wasm import assembler as w

_ARGUMENTS = struct.Struct("<6I")
_SHORTEST, _MOST_CELLS_A_CHARACTER, _LARGEST_AREA = 10_000, 64, 2**27


def decode(body: str, box: Bounds, wasm: WasmHost) -> CellSet | None:
    indent = box.left % tiles.SIDE
    frame = Bounds(box.top, box.left - indent, box.height, tiles.covering(box).width * tiles.SIDE)
    area = frame.height * frame.width
    if len(body) < _SHORTEST or min(box.height, box.width) < 1:
        return None
    if area > min(_LARGEST_AREA, _MOST_CELLS_A_CHARACTER * len(body)):
        return None
    instance = wasm(_module())
    if instance is None:
        return None
    end = _ARGUMENTS.size + len(body)
    instance.reserve(end + area // 8)
    arguments = _ARGUMENTS.pack(0, end, frame.height, frame.width, indent, indent + box.width)
    instance.write(0, arguments + body.encode())
    instance.run()
    return None if any(instance.read(0, 1)) else cells_in(instance.read(end, area // 8), frame)


@cache
def _module() -> bytes:
    """Builds the module. The bitmap follows the text in memory; byte 0 is set if it gave up."""
    function = w.Function()
    _, end, height, width, left, right = function.arguments(6)
    at, char, count, digits, row, column, cell, bit, byte = (function.integer() for _ in range(9))
    give_up = w.store_byte(0, 1) + w.leave()

    fill = w.count_up(
        cell,
        count,
        1,
        w.assign(bit, w.add(w.multiply(row, width), w.add(column, cell))),
        w.assign(byte, w.add(end, w.shift_right(bit, 3))),
        w.store_byte(byte, w.bit_or(w.load_byte(byte), w.shift_left(1, w.bit_and(bit, 7)))),
    )
    run = (
        w.when(w.bit_or(w.below(right, w.add(column, count)), w.at_least(row, height)), give_up),
        w.when(w.equal(char, ord("o")), fill),
        w.assign(column, w.add(column, count)),
    )
    row_end = (
        w.assign(row, w.add(row, count)),
        w.assign(column, left),
        w.when(w.below(height, row), give_up),
    )
    tag = (
        w.assign(count, w.bit_or(count, w.equal(digits, 0))),
        w.when(w.bit_or(w.equal(count, 0), w.below(8, digits)), give_up),
        w.either(w.equal(char, ord("$")), row_end, run),
        w.assign(count, w.const(0)),
        w.assign(digits, w.const(0)),
    )
    value = w.subtract(char, ord("0"))
    digit = (
        w.assign(count, w.add(w.multiply(count, 10), value)),
        w.assign(digits, w.add(digits, 1)),
    )
    return function.module(
        w.assign(column, left),
        w.count_up(
            at,
            w.subtract(end, _ARGUMENTS.size),
            1,
            w.assign(char, w.load_byte(w.add(at, _ARGUMENTS.size))),
            w.either(w.below(value, 10), digit, tag),
        ),
    )
