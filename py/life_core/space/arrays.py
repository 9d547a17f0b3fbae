"""Converts between a CellSet and a rectangle of bytes, with no Python loop over its cells."""

from life_core._errors import LimitError
from life_core.geometry import Bounds
from life_core.space import tiles, tree
from life_core.space.bitmaps import bitmap, leaves_in
from life_core.space.cell_set import CellSet, from_tree

LARGEST_ARRAY = 2**28


def to_states(cells: CellSet, box: Bounds) -> bytearray:
    """Returns one byte for each position of a box, in row order."""
    if box.height * box.width > LARGEST_ARRAY:
        raise LimitError(
            f"An array of {box.height:,} x {box.width:,} cells is too large; the limit is "
            f"{LARGEST_ARRAY:,}. Take a part with pattern.cells.window(), or list the live cells."
        )
    states = bytearray()
    if not (box.height and box.width):
        return states
    area = tiles.covering(box)
    left, width = area.left * tiles.SIDE, area.width * tiles.SIDE
    # In bands, so that a narrow box does not need a wide one's memory.
    for top in range(box.top, box.bottom, height := max(1, 2**22 // width)):
        bits = bitmap(cells, Bounds(top, left, min(height, box.bottom - top), width))
        wide = bytearray(8 * len(bits))
        for bit in range(8):
            wide[bit::8] = bits.translate(bytes(byte >> bit & 1 for byte in range(256)))
        states += b"".join(
            [wide[at : at + box.width] for at in range(box.left - left, len(wide), width)]
        )
    return states


def from_bits(bits: bytes, height: int) -> CellSet:
    """Takes rows of whole tiles' width from (0, 0) on, with the leftmost cell in the lowest bit."""
    if not bits:
        return CellSet()
    return from_tree(
        *tree.assembled(leaves_in(bits, Bounds(0, 0, height, 8 * len(bits) // height)))
    )
