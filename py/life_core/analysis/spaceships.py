"""Finds candidate spaceships. Heuristics only; every result is verified by the engine."""

from collections import defaultdict

from life_core.analysis.periodic import Simulator
from life_core.analysis.shapes import Shape, normalized, take_cluster
from life_core.analysis.work import Work
from life_core.geometry import Cell
from life_core.space import CellSet

#: Every period up to 8 divides this, and so do 10, 12, 14, 15, 20, 24 and 30.
STRIDE = 840

#: Ships are found cell by cell, so larger patterns are not searched.
MOST_CELLS = 100_000

_LARGEST_SHIP = 500
# Cells two apart share a neighbor. Some ships have parts that lie further apart than that.
_REACHES = (2, 5)


class SpaceshipFinder:
    def __init__(self, open_plane: Simulator) -> None:
        self._simulator = open_plane
        self._travels: dict[Shape, Cell | None] = {}

    def ships(self, now: CellSet, later: CellSet) -> Work[dict[Cell, list[list[Cell]]]]:
        """Returns the ships in `now`, keyed by displacement per STRIDE. `later` is one STRIDE
        later.
        """
        found = defaultdict(list)
        gone, come = set(now - later), set(later - now)
        for reach in _REACHES:
            # A ship may land on cells that another has left, which then look unchanged. So whole
            # clusters are taken, except at the long reach, where they would take in all the ash.
            whole = reach == _REACHES[0]
            before, after = (set(now), set(later)) if whole else (set(gone), set(come))
            # A ship reappears elsewhere with the same shape, which few other things do.
            arrived = set()
            for cell in come:
                if cell in after:
                    arrived.add(normalized(take_cluster(after, cell, reach)))
                    yield
            suspects = list(gone)
            for cell in suspects:
                if cell not in before:
                    continue
                cluster = take_cluster(before, cell, reach)
                shape = normalized(cluster)
                if shape in arrived and (travel := (yield from self._travel(shape))):
                    landing = [(row + travel[0], column + travel[1]) for row, column in cluster]
                    found[travel].append(cluster)
                    gone.difference_update(cluster)
                    come.difference_update(landing)
                    suspects += landing
                yield
        return found

    def _travel(self, shape: Shape) -> Work[Cell | None]:
        if shape not in self._travels and len(shape) <= _LARGEST_SHIP:
            cells = CellSet(shape)
            # Most shapes that are not ships fail early, so try a short run first.
            soon = yield from self._simulator.advance(cells, 30)
            travel = None
            if soon and soon != cells and soon.population <= 3 * len(shape):
                travel = self._simulator.travel(
                    cells, (yield from self._simulator.advance(cells, STRIDE))
                )
            self._travels[shape] = None if travel == (0, 0) else travel
        return self._travels.get(shape)
