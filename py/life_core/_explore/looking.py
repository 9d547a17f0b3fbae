"""What the page needs to draw a viewport. Its size follows the screen, not the pattern."""

from life_core._cells import Bounds, Cell
from life_core._explore.images import HIGHLIGHT, picture
from life_core._explore.messages import Detail, Picture, Viewport
from life_core._explore.timeline import Board
from life_core._pattern import Pattern
from life_core._space.cell_set import CellSet

_LENS_MARGIN = 5


def held_picture(cells: CellSet, top_left: Cell, viewport: Viewport) -> Picture | None:
    """Cells at (0, 0) as they would look elsewhere. Only the window moves, which is cheap."""
    pixels, zoom = viewport.pixels, viewport.zoom
    down, across = top_left[0] >> zoom, top_left[1] >> zoom
    found = picture(cells, _shifted(pixels, -down, -across), zoom, HIGHLIGHT)
    return found and found._replace(pixels=_shifted(found.pixels, down, across))


def detail(board: Board, viewport: Viewport) -> Detail:
    known, previous = viewport.lens.grown(_LENS_MARGIN), board.previous
    in_view = Bounds(*(number << viewport.zoom for number in viewport.pixels))
    return Detail(
        known,
        board.now.generation,
        _live_around(board.now, known),
        _live_around(previous, known) if previous else None,
        board.now.cells.window(in_view).population,
    )


def _live_around(pattern: Pattern, window: Bounds) -> frozenset[Cell]:
    """The live cells in a window and all that they count, across joined edges too."""
    grid, rim = pattern.rule.grid, window.grown(1)
    live = set(pattern.cells.window(rim))
    if (grid.clearance(rim) or 0) < 0:
        for position in rim.overlap(grid.extent(rim).grown(1)).cells():
            cell = None if grid.holds(position) else grid.resolve(position)
            if cell is not None and cell in pattern.cells:
                live.add(cell)
    return frozenset(live)


def _shifted(box: Bounds, down: int, across: int) -> Bounds:
    return box._replace(top=box.top + down, left=box.left + across)
