import operator

from hypothesis import given
from hypothesis import strategies as st

from life_core import Bounds, CellSet
from support.strategies import clusters, near

rectangles = st.builds(Bounds, near, near, st.integers(0, 150), st.integers(0, 150))


@given(clusters())
def test_it_holds_what_it_was_given(cells):
    held = CellSet(cells)
    assert list(held) == sorted(cells)
    assert (held.population, bool(held)) == (len(cells), bool(cells))
    assert held == cells == held
    assert all(((row, column + 1) in held) == ((row, column + 1) in cells) for row, column in cells)
    if cells:
        rows, columns = zip(*cells, strict=True)
        edges = (held.bounds.top, held.bounds.bottom, held.bounds.left, held.bounds.right)
        assert edges == (min(rows), max(rows) + 1, min(columns), max(columns) + 1)
    else:
        assert held.bounds is None


@given(clusters(st.integers(-9, 2)), clusters(st.integers(-9, 2)) | clusters())
def test_set_algebra(a, b):
    for operation in (operator.or_, operator.and_, operator.xor, operator.sub):
        assert set(operation(CellSet(a), CellSet(b))) == operation(a, b)
    assert (CellSet(a) <= CellSet(b), CellSet(a) == CellSet(b)) == (a <= b, a == b)


@given(clusters(), near | st.integers(), near | st.integers())
def test_moving(cells, down, across):
    moved = CellSet(cells).moved(down, across)
    assert set(moved) == {(row + down, column + across) for row, column in cells}


@given(clusters(), rectangles, st.integers(0, 8) | st.integers(0, 80))
def test_a_window_at_any_zoom(cells, bounds, zoom):
    pixels = {(row >> zoom, column >> zoom) for row, column in cells}
    assert set(CellSet(cells).window(bounds, zoom)) == set(filter(bounds.holds, pixels))
    everything = Bounds(-(2**70), -(2**70), 2**71, 2**71)
    assert set(CellSet(cells).window(everything, zoom)) == pixels


def test_huge_sets_are_exact_and_never_expanded():
    side = 10**40
    square = CellSet.filled(Bounds(-3, 5, side, side))
    holed = square.moved(7, -1) - {(4, 4), (-10, -10)}
    assert holed.population == side**2 - 1
    assert holed.bounds == Bounds(4, 4, side, side)
    assert list(holed.window(Bounds(3, 3, 2, 4))) == [(4, 5), (4, 6)]
    assert holed.window(Bounds(-1, -1, 3, 3), zoom=100).population == 4
