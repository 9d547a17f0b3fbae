"""Turning, filling and searching cells, and drawing shapes."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from life_core import Bounds, CellSet, LifeError
from life_core.space import editing, shapes
from life_views.explore.page import forms
from support.strategies import clusters, near


@given(clusters(near), st.sampled_from(["right", "left", "mirror", "flip"]), st.integers(0, 3))
def test_turns(cells, turn, extra):
    box = (CellSet(cells).bounds or Bounds(0, 0, 1, 1)).grown(1)
    box = box._replace(width=box.width + extra)
    turned, new = editing.turned(CellSet(cells), box, turn)
    image = {
        "right": lambda r, c: (c, box.height - 1 - r),
        "left": lambda r, c: (box.width - 1 - c, r),
        "mirror": lambda r, c: (r, box.width - 1 - c),
        "flip": lambda r, c: (box.height - 1 - r, c),
    }[turn]
    assert turned.moved(-new.top, -new.left) == {image(r - box.top, c - box.left) for r, c in cells}
    assert editing.turned(turned, new, {"right": "left", "left": "right"}.get(turn, turn)) == (
        cells,
        box,
    )


@given(clusters().filter(bool), near, near)
def test_next_live_goes_in_row_order_and_around(cells, row, column):
    start, held = (row, column), CellSet(cells)
    later, earlier = [c for c in cells if c > start], [c for c in cells if c < start]
    assert editing.next_live(held, start, True) == min(later or cells)
    assert editing.next_live(held, start, False) == max(earlier or cells)


def test_random_fill_is_repeatable_and_has_its_density():
    box = Bounds(-3, 7, 200, 200)
    soup = editing.random_cells(box, 35, "a")
    assert soup == editing.random_cells(Bounds(0, 0, 200, 200), 35, "a").moved(-3, 7)
    assert soup != editing.random_cells(box, 35, "b")
    assert abs(soup.population - 14_000) < 400
    assert [editing.random_cells(box, percent, "a").population for percent in (0, 100)] == [
        0,
        40_000,
    ]
    with pytest.raises(LifeError, match="0 to 100"):
        editing.random_cells(box, forms.read_percent("120,5 %"), "a")


@given(st.tuples(near, near), st.tuples(near, near))
def test_lines_and_circles_have_no_gaps(start, end):
    def touching(cell, cells):
        return len(cells & set(Bounds(*cell, 1, 1).grown(1).cells())) - 1

    line = shapes.line(start, end)
    assert {start, end} <= line
    assert all(touching(cell, line) == 2 for cell in line - {start, end})
    radius, circle = abs(complex(*start) - complex(*end)), shapes.circle(start, end)
    assert all(abs(abs(complex(*cell) - complex(*start)) - radius) <= 1 for cell in circle)
    assert start == end or all(touching(cell, circle) >= 2 for cell in circle)
