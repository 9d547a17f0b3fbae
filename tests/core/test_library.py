"""Proves every figure that the library shows."""

import pytest

from life_core import CellSet, Universe
from life_core.library import ENTRIES, entry


def of_kind(*kinds):
    chosen = [each for each in ENTRIES if each.kind in kinds]
    return pytest.mark.parametrize("item", chosen, ids=[each.name for each in chosen])


@pytest.fixture
def at(item, wasm):
    """The item's cells at a generation. Ask in rising order."""
    universe = Universe(item.pattern, wasm=wasm)

    def cells(generation):
        universe.advance(generation - universe.generation)
        return universe.snapshot().cells

    return cells


def shape(cells):
    return cells.moved(-cells.bounds.top, -cells.bounds.left)


@of_kind("Still life", "Oscillator", "Spaceship")
def test_period_and_speed(item, at):
    start = at(0)
    sooner = [at(generation) for generation in range(1, item.generations)]
    assert at(item.generations) == start.moved(*item.travel)
    assert not any(shape(cells) == shape(start) for cells in sooner)
    assert (item.kind == "Spaceship") == any(item.travel)
    assert (item.kind == "Still life") == (item.generations == 1 and not any(item.travel))


@of_kind("Gun", "Puffer")
def test_the_engine_comes_back_and_leaves_more_each_time(item, at):
    period, (down, across) = item.generations, item.travel
    # A puffer's period is that of its trail too, so a good stretch of that is compared.
    head = at(0).bounds.grown(600 if any(item.travel) else 30)

    def near_head(generation):
        moved = (generation * down // period, generation * across // period)
        return at(generation).moved(-moved[0], -moved[1]).window(head)

    start = period * 300
    first, population = near_head(start), at(start).population
    sooner = [near_head(start + part) for part in range(1, period) if period % part == 0]
    assert near_head(start + period) == first
    assert first not in sooner
    assert at(start + 20 * period).population > population


@of_kind("Methuselah")
def test_lifespan(item, at):
    """From the lifespan on, all is ash or gliders flying off; one generation sooner it is not."""
    flight = 30_000
    times = (item.generations - 1, item.generations)
    states = {time: at(time) for lap in (0, 4, 12) for time in (t + lap * flight for t in times)}

    def is_settled(time):
        later, last = states[time + 4 * flight], states[time + 12 * flight]
        rewound, explained = CellSet(), CellSet()
        for down, across in [(0, 0), (1, 1), (1, -1), (-1, 1), (-1, -1)]:
            part = later & last.moved(-2 * flight * down, -2 * flight * across)
            explained |= part
            rewound |= part.moved(-flight * down, -flight * across)
        assert explained == later
        return rewound == states[time]

    assert [is_settled(time) for time in times] == [False, True]


@of_kind("Replicator")
def test_a_replicator_becomes_whole_copies_of_itself(item, at):
    start, rest = at(0), at(item.generations)
    first, copies = next(iter(start)), 0
    while rest:
        row, column = next(iter(rest))
        copy = start.moved(row - first[0], column - first[1])
        assert copy <= rest
        rest, copies = rest - copy, copies + 1
    assert copies > 1


def test_facts_in_words():
    assert [entry(name).facts for name in ("Block", "Glider", "Weekender", "Acorn", "Moon")] == [
        "Still life",
        "Spaceship, period 4, c/4 diagonal",
        "Spaceship, period 7, 2c/7 orthogonal",
        "Methuselah, lifespan 5,206",
        "Spaceship, period 1, c orthogonal, in the rule Seeds",
    ]
