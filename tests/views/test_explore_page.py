"""The parts of Explore's page that need no worker."""

from hypothesis import given
from hypothesis import strategies as st

from life_core import Bounds
from life_views.explore.page import (
    SHORTCUTS,
    Camera,
    action_for,
)
from life_views.explore.page.population_history import PopulationHistory


@given(st.integers(), st.integers(1, 10**30), st.integers(1, 10**6), st.sampled_from([1, 1.5, 3]))
def test_the_camera_fits_and_points_exactly_anywhere(offset, height, width, density):
    box = Bounds(offset, -offset, height, width)
    camera = Camera(500, 700, density).fitting(box)
    assert camera.cells.overlap(box) == box
    corner = camera.cell_at(*camera.rectangle(box)[:2])
    assert corner == tuple(value >> camera.zoom << camera.zoom for value in box[:2])
    closer = camera.zoomed(3, (100, 400))
    assert closer.cells.holds(camera.cell_at(100, 400))


def test_the_trace_stays_small_and_keeps_its_start():
    trace = PopulationHistory()
    for generation in range(3000):
        trace = trace.with_sample(generation, generation % 7)
    assert len(trace.samples) <= 400
    assert (trace.samples[0], trace.samples[-1]) == ((0, 0), (2999, 3))
    assert trace.before(1).with_sample(1, 9).table == "generation,population\n0,0\n1,9"


def test_every_listed_shortcut_works_and_none_takes_tab():
    def action(key, control=False, shift=False, single=True):
        return action_for(key, control=control, shift=shift, on_board=True, single=single)

    for keys, expected, _ in SHORTCUTS:
        key = keys.removeprefix("Ctrl+").removeprefix("Shift+")
        assert action(key, "Ctrl+" in keys, "Shift+" in keys) == expected
    assert [
        action("Tab"),
        action("Tab", shift=True),
        action("r", True),
        action("p", single=False),
    ] == [None] * 4
