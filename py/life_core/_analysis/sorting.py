"""Guesses which cells are spaceships. A wrong guess costs time, never truth."""

from collections import defaultdict
from collections.abc import Iterable, Iterator

from life_core._analysis import Work
from life_core._analysis.fleets import Runner
from life_core._cells import Bounds, Cell
from life_core._space.cell_set import CellSet

Shape = frozenset[Cell]

#: Every period up to 8 divides this, and so do 10, 12, 14, 15, 20, 24 and 30.
STRIDE = 840

#: Ships are found cell by cell, so not among more than this.
MOST_CELLS = 100_000

_LARGEST_SHIP = 500
# Cells two apart share a neighbor. Some ships have parts that lie further apart than that.
_REACHES = (2, 5)


def normalized(cells: Iterable[Cell], origin: Cell | None = None) -> Shape:
    """The cells with their top left, or `origin`, moved to (0, 0)."""
    cells = list(cells)
    top, left = origin or corner(cells)
    return frozenset((row - top, column - left) for row, column in cells)


def corner(cells: Iterable[Cell]) -> Cell:
    rows, columns = zip(*cells, strict=True)
    return min(rows), min(columns)


def clusters(cells: Iterable[Cell], reach: int) -> Iterator[list[Cell]]:
    left, offsets = set(cells), list(Bounds(0, 0, 1, 1).grown(reach).cells())
    while left:
        cluster = [left.pop()]
        for row, column in cluster:
            near = left.intersection([(row + down, column + across) for down, across in offsets])
            left -= near
            cluster += near
        yield cluster


class ShipSorter:
    def __init__(self, open_plane: Runner) -> None:
        self._runner = open_plane
        self._travels: dict[Shape, Cell | None] = {}

    def ships(self, now: CellSet, later: CellSet) -> Work[dict[Cell, list[list[Cell]]]]:
        """The ships among `now`, by how far they go in a STRIDE. `later` is one STRIDE on."""
        found = defaultdict(list)
        gone, come = set(now - later), set(later - now)
        for reach in _REACHES:
            # A ship turns up again elsewhere with the same shape. Little else does.
            arrived = set()
            for cluster in clusters(come, reach):
                arrived.add(normalized(cluster))
                yield
            for cluster in clusters(frozenset(gone), reach):
                shape = normalized(cluster)
                if shape in arrived and (travel := (yield from self._travel(shape))):
                    found[travel].append(cluster)
                    gone.difference_update(cluster)
                    come.difference_update((r + travel[0], c + travel[1]) for r, c in cluster)
                yield
        return found

    def _travel(self, shape: Shape) -> Work[Cell | None]:
        if shape not in self._travels and len(shape) <= _LARGEST_SHIP:
            cells = CellSet(shape)
            # Most shapes give themselves away soon, and are cheaper to try that far first.
            soon = yield from self._runner.later(cells, 30)
            travel = None
            if soon and soon != cells and soon.population <= 3 * len(shape):
                travel = self._runner.travel(cells, (yield from self._runner.later(cells, STRIDE)))
            self._travels[shape] = None if travel == (0, 0) else travel
        return self._travels.get(shape)
