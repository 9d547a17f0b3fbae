"""Cells as a two-color BMP file, which a browser decodes without help."""

import struct
from typing import NamedTuple

from life_core.geometry import Bounds
from life_core.space import CellSet, bitmap, tiles

WHITE, HIGHLIGHT = 0xFFFFFF, 0x2F7BF5


class Bitmap(NamedTuple):
    #: A two-color BMP file, which a browser decodes without any help.
    bmp: bytes
    pixels: Bounds
    zoom: int


def to_bitmap(cells: CellSet, pixels: Bounds, zoom: int, color: int) -> Bitmap | None:
    """Returns the part of `pixels` within the cells' bounding box, or None if there is none."""
    # At full scale, cutting out the window would take longer than drawing a little beyond it.
    lit = cells.window(pixels, zoom) if zoom else cells
    box = lit.bounds and lit.bounds.overlap(pixels)
    if box is None or min(box.height, box.width) <= 0:
        return None
    frame = whole_tiles_wide(box)
    rows = bitmap(lit, frame).translate(tiles.REVERSED)
    info = struct.pack("<IiiHH6I", 40, frame.width, -frame.height, 1, 1, 0, len(rows), 0, 0, 2, 0)
    header = struct.pack("<2sIII", b"BM", 62 + len(rows), 0, 62)
    return Bitmap(header + info + struct.pack("<II", 0, color) + rows, frame, zoom)


def whole_tiles_wide(box: Bounds) -> Bounds:
    area = tiles.covering(box)
    return Bounds(box.top, area.left * tiles.SIDE, box.height, area.width * tiles.SIDE)
