"""The clip to offer for a pattern: one seamless loop, if it has one."""

from functools import reduce
from itertools import count

from life_core.analysis import Analysis, Runner, Work
from life_core.animation.clip import Clip
from life_core.geometry import Bounds, Cell
from life_core.pattern import Pattern
from life_core.render import DEPTHS, Coloring
from life_core.space import StateMap
from life_core.wasm import WasmHost

_USUAL_LENGTH, _MOST_FRAMES_IN_A_LOOP = 100, 300
# Enough to find a gun or a period of 300, and quick for a small pattern.
_BUDGET, _MOST_CELLS = 5000, 2000
_ROOM_FOR_OUTPUT, _TRIES = 14, 8


def picture_clip(frame: Bounds) -> Clip:
    """Long enough for a picture's gliders to take it apart."""
    return Clip(0, 600, 6, 15, area=frame)


def suggested_clip(pattern: Pattern, coloring: Coloring, wasm: WasmHost | None) -> Work[Clip]:
    start, bounds = pattern.generation, pattern.cells.bounds
    usual = Clip(start, start + _USUAL_LENGTH, coloring=coloring)
    if bounds is None or pattern.cells.population > _MOST_CELLS:
        return usual
    analysis = Analysis(pattern, _BUDGET, wasm=wasm)
    for _ in analysis.slices():
        yield
    fate, runner = analysis.fate, Runner(wasm)
    if fate is None or fate.period is None:
        return usual
    if fate.kind in ("still life", "oscillator", "spaceship"):
        travel, margin = fate.displacement or (0, 0), 2
    elif fate.output and fate.output.is_from_start:
        travel, margin = fate.output.travel, _ROOM_FOR_OUTPUT
    else:
        return usual
    period = fate.period
    every = next(n for n in count(1) if period % n == 0 and period // n <= _MOST_FRAMES_IN_A_LOOP)
    if fate.kind != "grows":
        bounds = yield from _swept(
            runner, pattern, Clip(0, period, every, travel=travel, period=period)
        )
    area = bounds.grown(margin)
    area = area.overlap(pattern.rule.grid.extent(area))
    laps = yield from _laps_until_steady(runner, pattern, area, period, travel)
    if laps is None:
        return usual
    # The colors of the first frame need the generations before it.
    laps += -(-(DEPTHS[coloring] - 1) // period)
    first, area = start + laps * period, area.moved(laps * travel[0], laps * travel[1])
    speed = 5 if period < 8 else 10 if period < 24 else 20
    steady = None if coloring == "envelope" else first
    return Clip(first, first + period - every, every, speed, coloring, area, travel, period, steady)


def _swept(runner: Runner, pattern: Pattern, lap: Clip) -> Work[Bounds]:
    """Returns the box that holds every frame of a lap, as a camera that follows it sees them."""
    boxes = []
    for time in lap.generations:
        down, across = lap.shift_at(time)
        box = pattern.without_marks().states.bounds
        boxes += [box.moved(-down, -across)] if box else []
        pattern = yield from runner.later(pattern, lap.every)
    return reduce(Bounds.union, boxes)


def _laps_until_steady(
    runner: Runner, pattern: Pattern, area: Bounds, period: int, travel: Cell
) -> Work[int | None]:
    """A gun's view repeats only once its first ship has left it."""

    def view(laps: int) -> Work[StateMap]:
        later = (yield from runner.later(pattern, laps * period)).states
        return later.moved(-laps * travel[0], -laps * travel[1]).window(area.grown(2))

    for laps in (0, *(2**power for power in range(_TRIES))):
        first = yield from view(laps)
        if first == (yield from view(laps + 1)) == (yield from view(2 * laps + 3)):
            return laps
    return None
