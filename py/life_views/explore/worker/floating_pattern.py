"""A pattern waiting to be placed: a paste, a stamp, or a selection that is being moved."""

from typing import NamedTuple

from life_core import LifeError
from life_core.geometry import Bounds, Cell, centered
from life_core.limits import LONGEST_NAME
from life_core.pattern import Pattern
from life_core.space import CellSet, Turn, editing
from life_views.explore.protocol import Held


class FloatingPattern(NamedTuple):
    #: In a box of this size at (0, 0).
    cells: CellSet
    height: int
    width: int
    #: The pattern as it was loaded; None for a selection.
    pattern: Pattern | None = None
    #: The area to erase when it is placed, if it is being moved.
    origin: Bounds | None = None

    @staticmethod
    def of(pattern: Pattern) -> "FloatingPattern":
        box = pattern.cells.bounds
        if box is None:
            raise LifeError("That pattern has no live cells.")
        return FloatingPattern(
            pattern.cells.moved(-box.top, -box.left), box.height, box.width, pattern
        )

    @staticmethod
    def of_selection(cells: CellSet, box: Bounds) -> "FloatingPattern":
        return FloatingPattern(
            cells.window(box).moved(-box.top, -box.left), box.height, box.width, None, box
        )

    @property
    def held(self) -> Held:
        name = (self.pattern.name or "Pasted pattern") if self.pattern else "Selection"
        return Held(name[:LONGEST_NAME], self.height, self.width, self.pattern is not None)

    def box_around(self, aim: Cell) -> Bounds:
        return centered(aim, self.height, self.width)

    def turned(self, turn: Turn) -> "FloatingPattern":
        cells, box = editing.turned(self.cells, Bounds(0, 0, self.height, self.width), turn)
        cells = cells.moved(-box.top, -box.left)
        return self._replace(cells=cells, height=box.height, width=box.width)

    def placed_on(self, board: CellSet, aim: Cell) -> CellSet:
        rest = board - CellSet.filled(self.origin) if self.origin else board
        return rest | self.cells.moved(*self.box_around(aim)[:2])
