"""Decodes a large RLE body in WebAssembly, into a bitmap of the size that its header gives.

It gives up on anything unusual. `run_lengths` then reads the body, and reports any error.
"""

from functools import cache

from life_core.formats.source import check_population
from life_core.geometry import Bounds
from life_core.space import CellSet, from_tree, tile_kernel, tiles, tree
from life_core.wasm import Bytes, Program, Struct, WasmHost, Words, compile_module, compiled

_SHORTEST, _MOST_CELLS_A_CHARACTER, _LARGEST_AREA = 10_000, 64, 2**27
_ZERO, _DEAD, _ALIVE, _ROW_END, _LINE_END = b"0bo$\n"
_MOST_DIGITS = 8
# A run up to this long fits in one word, wherever it starts within a byte.
_SHORT_RUN = 24


class _Job(Struct):
    """It lies at address 0, followed by the text, the bitmap and the transfer of its tiles."""

    is_done: bool
    bitmap: int
    transfer: tile_kernel.Transfer
    height: int
    width: int
    #: The first column of the header's box within the bitmap, and the first past it.
    left: int
    right: int


def decode(body: str, box: Bounds, wasm: WasmHost) -> CellSet | None:
    indent = box.left % tiles.SIDE
    frame = Bounds(box.top, box.left - indent, box.height, tiles.covering(box).width * tiles.SIDE)
    area = frame.height * frame.width
    if len(body) < _SHORTEST or min(box.height, box.width) < 1 or not body.isascii():
        return None
    if area > min(_LARGEST_AREA, _MOST_CELLS_A_CHARACTER * len(body)):
        return None
    instance = wasm(_module())
    if instance is None:
        return None
    program, bitmap = Program(instance, _Job, 0), _Job.SIZE + len(body)
    transfer = bitmap + area // 8 + 4
    buffer = tile_kernel.TileBuffer(instance, transfer, bitmap, frame)
    buffer.ask_for(frame)
    instance.write(_Job.SIZE, body.encode())
    program.state.update(bitmap=bitmap, transfer=transfer, height=frame.height, width=frame.width)
    program.call(left=indent, right=indent + box.width)
    if not program.state["is_done"]:
        return None
    cells = from_tree(*tree.assembled(buffer.receive(frame)))
    check_population(cells.population)
    return cells


@cache
def _module() -> bytes:
    return compile_module(_read_runs)


@compiled
def _read_runs() -> None:
    job = _Job(0)
    bitmap, height, width, right = Bytes(job.bitmap), job.height, job.width, job.right
    row, column, count, digits = 0, job.left, 0, 0
    for address in range(_Job.SIZE, job.bitmap):
        character = Bytes(address)[0]
        if character - _ZERO < 10:
            count = 10 * count + character - _ZERO
            digits += 1
            continue
        if character == _LINE_END:
            continue
        count |= digits == 0
        if count == 0 or digits > _MOST_DIGITS:
            return
        if character == _ROW_END:
            row, column = row + count, job.left
            if row > height:
                return
        else:
            is_alive, first = character == _ALIVE, row * width + column
            if (column + count > right) | (row >= height) | (is_alive == (character == _DEAD)):
                return
            if count <= _SHORT_RUN:
                # No branch on the state, which in a soup the processor could not predict.
                word = Words(job.bitmap + (first >> 3))
                word[0] |= (is_alive << count) - is_alive << (first & 7)
            elif is_alive:
                for bit in range(first, first + count):
                    bitmap[bit >> 3] |= 1 << (bit & 7)
            column += count
        count, digits = 0, 0
    tile_kernel.gather(job.transfer)
    job.is_done = True
