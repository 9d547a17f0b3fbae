"""Shapes of cells: their position taken away, their orientations, and their clusters."""

from collections.abc import Iterable, Iterator
from functools import cache
from itertools import product

from life_core.geometry import Bounds, Cell

Shape = frozenset[Cell]

#: The rotations and reflections about (0, 0): a sign for each axis, and which axis comes first.
TURNS = tuple(product((1, -1), (1, -1), (0, 1)))


def normalized(cells: Iterable[Cell], origin: Cell | None = None) -> Shape:
    """Returns the cells with their top left, or `origin`, moved to (0, 0)."""
    cells = list(cells)
    top, left = origin or corner(cells)
    return shifted(cells, -top, -left)


def shifted(cells: Iterable[Cell], down: int, across: int) -> Shape:
    return frozenset((row + down, column + across) for row, column in cells)


def corner(cells: Iterable[Cell]) -> Cell:
    rows, columns = zip(*cells, strict=True)
    return min(rows), min(columns)


def turned(cells: Iterable[Cell], turn: tuple[int, ...]) -> Shape:
    down, across, axis = turn
    return frozenset((down * cell[axis], across * cell[1 - axis]) for cell in cells)


def orientations(shape: Shape) -> set[Shape]:
    """Returns the shape's rotations and reflections, normalized."""
    return {normalized(turned(shape, turn)) for turn in TURNS}


def clusters(cells: Iterable[Cell], reach: int) -> Iterator[list[Cell]]:
    """Groups of cells in which each is at most `reach` from another."""
    left = set(cells)
    while left:
        yield take_cluster(left, left.pop(), reach)


def take_cluster(cells: set[Cell], first: Cell, reach: int) -> list[Cell]:
    """Removes the cluster that holds `first` from `cells`, and returns it."""
    offsets, cluster = _offsets(reach), [first]
    cells.discard(first)
    for row, column in cluster:
        near = cells.intersection([(row + down, column + across) for down, across in offsets])
        cells -= near
        cluster += near
    return cluster


@cache
def _offsets(reach: int) -> list[Cell]:
    return list(Bounds(0, 0, 1, 1).grown(reach).cells())
