"""Cells as SVG path data, one unit to a cell."""

from collections.abc import Iterable

from life_core.geometry import Bounds, Cell


def path_data(cells: Iterable[Cell], within: Bounds) -> str:
    """Returns SVG path data for the cells that are in sight, so that one call draws them all."""
    return "".join(
        f"M{column - within.left} {row - within.top}h1v1h-1z"
        for row, column in cells
        if within.holds((row, column))
    )


def outline(runs: Iterable[tuple[int, int, int]], origin: Bounds) -> str:
    """Returns SVG path data for runs of cells, one unit to a cell."""
    return "".join(
        f"M{column - origin.left} {row - origin.top}h{length}v1h-{length}z"
        for row, column, length in runs
    )


def lattice_path(box: Bounds) -> str:
    """Returns SVG path data for the lines above and to the left of each cell."""
    rows = (f"M0 {row}H{box.width}" for row in range(box.height))
    return "".join([*rows, *(f"M{column} 0V{box.height}" for column in range(box.width))])
