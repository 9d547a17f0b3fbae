"""A pattern: cells, their rule, and a name, author and comments."""

import operator
from collections.abc import Iterable
from dataclasses import dataclass, field

from life_core._errors import PatternError
from life_core.geometry import Bounds, Cell
from life_core.rules import LIFE, Grid, Rule
from life_core.space import CellSet, arrays


@dataclass(frozen=True, init=False)
class Pattern:
    """Immutable, so it also serves as an engine's snapshot. Vary one with `dataclasses.replace`."""

    cells: CellSet
    rule: Rule
    generation: int
    name: str
    author: str
    comments: tuple[str, ...]
    #: What a reader had to assume or leave out.
    warnings: tuple[str, ...] = field(compare=False)

    def __init__(
        self,
        cells: Iterable[Cell] = (),
        rule: Rule | str = LIFE,
        generation: int = 0,
        name: str = "",
        author: str = "",
        comments: Iterable[str] = (),
        warnings: Iterable[str] = (),
    ) -> None:
        vars(self).update(
            cells=cells if isinstance(cells, CellSet) else CellSet(cells),
            rule=Rule.parse(rule) if isinstance(rule, str) else rule,
            generation=operator.index(generation),
            name=name,
            author=author,
            comments=(comments,) if isinstance(comments, str) else tuple(comments),
            warnings=tuple(warnings),
        )
        if generation < 0:
            raise PatternError("A generation cannot be negative.")
        _check_fit(self.cells, self.rule.grid)

    @property
    def __array_interface__(self) -> dict[str, object]:
        """Lets NumPy read the bounding box, or the bounded grid, as an array of states."""
        box = self.rule.grid.extent(self.cells.bounds or Bounds(0, 0, 0, 0))
        states = arrays.to_states(self.cells, box)
        return {"version": 3, "shape": (box.height, box.width), "typestr": "|u1", "data": states}


def _check_fit(cells: CellSet, grid: Grid) -> None:
    if grid.bounded and (bounds := cells.bounds) and (grid.clearance(bounds) or 0) < 0:
        raise PatternError(
            f"Cells lie outside the grid: the pattern is {bounds.width} wide and {bounds.height} "
            f"high from ({bounds.top}, {bounds.left}), and the grid {grid} is "
            f"{grid.width or 'endlessly'} wide and {grid.height or 'endlessly'} high from (0, 0)."
        )
