"""Cells as pictures: white on black, with hard edges."""

import struct
import zlib
from html import escape
from typing import Literal

from life_core.geometry import Bounds
from life_core.pattern import Pattern
from life_core.render.bitmap import whole_tiles_wide
from life_core.render.paths import lattice_path, outline
from life_core.space import CellSet, bitmap, tiles

Lattice = Literal["black", "gray"] | None


_MOST_DOTS = 4096
_MOST_SVG_CELLS = 500_000
_USUAL_SIDE, _LARGEST_CELL = 1024, 32


def png(pattern: Pattern) -> tuple[bytes, int]:
    """Returns a PNG file, and the zoom at which the cells fit."""
    lit, box, zoom = _fitted(pattern.cells, None)
    size = _cell_size(box)
    # Large cells get a line of lattice, so that neighbors can be told apart.
    return png_of(lit, box, size, "black" if size >= 4 else None), zoom


def svg(pattern: Pattern) -> tuple[bytes, int]:
    lit, box, zoom = _fitted(pattern.cells, _MOST_SVG_CELLS)
    size = _cell_size(box)
    return svg_of(lit, box, size, "black" if size >= 4 else None, pattern.name), zoom


def png_of(cells: CellSet, box: Bounds, size: int, lattice: Lattice) -> bytes:
    """Returns a PNG with `size` pixels per cell side. The first is the lattice line, if any."""
    # A pixel is one digit in this base: 0 is black, the highest is white, and 1 of 4 is gray.
    depth, white, line = (2, "3", "1") if lattice == "gray" else (1, "1", "0")
    gap, frame = int(lattice is not None), whole_tiles_wide(box)
    spelled = str.maketrans(
        {bit: line * gap + color * (size - gap) for bit, color in (("0", "0"), ("1", white))}
    )
    length = -(-box.width * size * depth // 8)

    def scanline(digits: str) -> bytes:
        return int(digits.ljust(length * 8 // depth, "0"), 2**depth).to_bytes(length + 1)

    data, stride, ruled = bitmap(cells, frame), frame.width // 8, scanline(line * box.width * size)
    lines = []
    for start in range(0, len(data), stride):
        bits = tiles.to_bits(data[start : start + stride]) >> box.left - frame.left
        row = scanline(f"{bits:0{box.width}b}"[::-1].translate(spelled))
        lines += [ruled] * gap + [row] * (size - gap)
    chunks = (
        b"IHDR" + struct.pack(">II5B", box.width * size, box.height * size, depth, 0, 0, 0, 0),
        b"IDAT" + zlib.compress(b"".join(lines)),
        b"IEND",
    )
    framed = ((len(each) - 4).to_bytes(4) + each + zlib.crc32(each).to_bytes(4) for each in chunks)
    return b"\x89PNG\r\n\x1a\n" + b"".join(framed)


def svg_of(cells: CellSet, box: Bounds, size: int, lattice: Lattice, name: str) -> bytes:
    _, _, height, width = box
    title = escape("".join(filter(str.isprintable, name)) or "Life pattern")
    color = "#555" if lattice == "gray" else "#000"
    lines = f'<path d="{lattice_path(box)}" stroke="{color}" stroke-width="{1 / size:.3f}"/>'
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" role="img" viewBox="0 0 {width} {height}" '
        f'width="{width * size}" height="{height * size}" shape-rendering="crispEdges">'
        f'<title>{title}</title><rect width="{width}" height="{height}"/>'
        f'<path d="{outline(cells.runs(), box)}" fill="#fff"/>{lines * bool(lattice)}</svg>\n'
    ).encode()


def _fitted(cells: CellSet, most_cells: int | None) -> tuple[CellSet, Bounds, int]:
    bounds = cells.bounds or Bounds(0, 0, 1, 1)
    zoom = ((max(bounds.height, bounds.width) - 1) // _MOST_DOTS).bit_length()
    while True:
        pixels = Bounds(bounds.top >> zoom, bounds.left >> zoom, _MOST_DOTS + 1, _MOST_DOTS + 1)
        lit = cells.window(pixels, zoom)
        if most_cells is None or lit.population <= most_cells:
            return lit, (lit.bounds or bounds).grown(1), zoom
        zoom += 1


def _cell_size(box: Bounds) -> int:
    return max(1, min(_LARGEST_CELL, _USUAL_SIDE // max(box.height, box.width)))
