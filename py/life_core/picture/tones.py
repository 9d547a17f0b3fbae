"""Brightness as density of blocks, by error diffusion.

Blocks stand in bands four rows high, where they can come as close as one cell without three ever
meeting at a corner. Within a band they slide freely, which keeps tones even and edges sharp.
"""

from collections.abc import Iterator

from life_core.picture.mosaic import BLOCK, Mosaic
from life_core.picture.photo import Rows

_BAND = 4
# The brightness that one live cell accounts for. White gives the densest packing, one third.
_CELL = 3 * 255
# Caps the diffused error, so that a crowded area does not spill into the dark beside it.
_MOST_OWED = 5 * _CELL // 2
_TOO_DARK = 60


def shade(mosaic: Mosaic, rows: Rows) -> Iterator[int]:
    """Places blocks, and yields each row as it is reached. Existing objects count as brightness."""
    width = mosaic.width
    from_above = [0] * (width + 2)
    for row in range(1, mosaic.height - 1, _BAND):
        band = range(row - 1, min(row - 1 + _BAND, mosaic.height))
        wanted = [*map(sum, zip(*(rows[each] for each in band), strict=True)), 0]
        lit = [*map(sum, zip(*map(mosaic.live_in, band), strict=True)), 0]
        crowding, to_below, owed = mosaic.crowding_in(row), [0] * (width + 2), 0
        for column in range(width):
            owed += wanted[column] + from_above[column + 1] - _CELL * lit[column]
            if (
                owed + wanted[column + 1] + from_above[min(column + 2, width)] > 2 * _CELL
                and wanted[column] + wanted[column + 1] > _TOO_DARK
                and not crowding[column]
                and mosaic.place(BLOCK, row, column)
            ):
                owed -= 2 * _CELL
                lit[column + 1] += 2
            owed = min(owed, _MOST_OWED)
            share = owed // 18
            for below in range(column, column + 3):
                to_below[below] += share
            owed -= 3 * share
        from_above = to_below
        yield row
