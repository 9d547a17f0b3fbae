"""The readable engine, and the one that the others are tested against."""

from collections.abc import Iterable

from life_core.engines.engine import Engine
from life_core.geometry import Cell, around
from life_core.rules import LIFE, Rule
from life_core.space import CellSet


def step(cells: Iterable[Cell], rule: Rule = LIFE) -> frozenset[Cell]:
    """Returns the live cells one generation later."""
    live, grid = frozenset(cells), rule.grid
    # Only a live cell or a neighbor of one can be alive next.
    candidates = live.union(*(filter(None, grid.neighbors(cell)) for cell in live))
    neighbors = grid.neighbors if grid.bounded else around

    def arrangement(cell: Cell) -> int:
        return sum(1 << bit for bit, neighbor in enumerate(neighbors(cell)) if neighbor in live)

    return frozenset(
        cell for cell in candidates if rule.next_state(cell in live, arrangement(cell))
    )


class SetEngine(Engine):
    """One generation at a time, on a set of cells."""

    def _slice(self, cells: CellSet, at_most: int) -> tuple[CellSet, int]:
        return CellSet(step(cells, self.rule)), 1
