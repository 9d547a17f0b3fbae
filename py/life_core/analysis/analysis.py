"""Runs a pattern until its fate is proved, or is seen to be steady growth, or the budget ends."""

from collections.abc import Iterator
from dataclasses import replace
from math import lcm

from life_core._errors import LifeError, LimitError
from life_core.analysis.census import Found, take_census
from life_core.analysis.collisions import Course, box_of, course_of, may_meet
from life_core.analysis.fate import DEFAULT_BUDGET, Fate, Kind
from life_core.analysis.growth import GrowthDetector, growth_period
from life_core.analysis.objects import objects_of
from life_core.analysis.periodic import PeriodicGroup, Runner
from life_core.analysis.settling import never_meet, settling_time
from life_core.analysis.spaceships import MOST_CELLS, STRIDE, SpaceshipFinder, clusters
from life_core.analysis.work import Work
from life_core.geometry import Cell
from life_core.pattern import Pattern
from life_core.rules import UNBOUNDED
from life_core.space import CellSet
from life_core.wasm import WasmHost

_LARGEST_GROWTH = 2_000_000
# Over all phases. Objects are found cell by cell.
_MOST_CELLS_TO_COUNT = 1_500_000
# Periods that do not divide the stride are found by watching every generation, which is slow.
# So it starts late, and lasts for a share of the time that the pattern has run.
_FIRST_WATCH, _SHORTEST_WATCH, _LONGEST_WATCH = 2 * STRIDE, 160, 20_000


def analyze(
    pattern: Pattern, budget: int = DEFAULT_BUDGET, *, wasm: WasmHost | None = None
) -> Fate:
    """What becomes of a pattern, if that shows within `budget` generations."""
    analysis = Analysis(pattern, budget, wasm=wasm)
    for _ in analysis.slices():
        pass
    assert analysis.fate is not None
    return analysis.fate


class Analysis:
    """`analyze` in slices. `fate` is set once they are all done; to cancel, stop taking them."""

    def __init__(
        self, pattern: Pattern, budget: int = DEFAULT_BUDGET, *, wasm: WasmHost | None = None
    ) -> None:
        if budget < 0:
            raise LifeError("The budget cannot be negative.")
        self.fate: Fate | None = None
        self.budget = budget
        self._start, self._rule = pattern.generation, pattern.rule
        self._runner = Runner(pattern.rule, wasm)
        self._open_plane = Runner(pattern.rule.on(UNBOUNDED), wasm)
        self._ship_finder = SpaceshipFinder(self._open_plane)
        self._growth = GrowthDetector(self._runner, self._ship_finder, budget)
        # By generations since the start.
        self._history = {0: pattern.cells}
        self._time = 0

    def slices(self) -> Iterator[int]:
        """Yields the generations examined so far."""
        for _ in self._conclude():
            yield self._time

    def _conclude(self) -> Work[None]:
        try:
            self.fate = yield from self._search()
        except LimitError as error:
            self.fate = self._unknown(str(error))

    def _unknown(self, because: str = "") -> Fate:
        return Fate("unknown", self._start, self._start + self._time, stopped_because=because)

    def _search(self) -> Work[Fate]:
        next_watch = _FIRST_WATCH
        while True:
            time, cells = self._time, self._history[self._time]
            watch = 0
            if time >= min(next_watch, self.budget):
                share = 4 if self._rule.grid.bounded else 16
                watch, next_watch = (
                    min(max(time // share, _SHORTEST_WATCH), _LONGEST_WATCH),
                    2 * time,
                )
            if fate := (yield from self._examine(cells, watch)):
                return fate
            if time >= self.budget:
                return self._unknown()
            self._time = min(self.budget, time + STRIDE * max(1, time // STRIDE // 4))
            population = (yield from self._at(self._time)).population
            if population > max(_LARGEST_GROWTH, 2 * self._history[0].population):
                return self._unknown(f"It has grown past {_LARGEST_GROWTH:,} cells.")

    def _at(self, time: int) -> Work[CellSet]:
        if time not in self._history:
            known = max(each for each in self._history if each < time)
            self._history[time] = yield from self._runner.later(self._history[known], time - known)
        return self._history[time]

    def _examine(self, cells: CellSet, watch: int) -> Work[Fate | None]:
        later = yield from self._at(self._time + STRIDE)
        if cells and not later:
            return (yield from self._settled([], self._time + STRIDE))
        core, core_later, groups = cells, later, []
        leaving = {} if later == cells else (yield from self._leaving(cells, later))
        if leaving:
            rest, rest_later = cells, later
            for travel, group in leaving.items():
                rest, rest_later = rest - group, rest_later - group.moved(*travel)
            # An escort looks as if it were leaving, but the rest cannot do without it.
            if (yield from self._runner.later(rest, STRIDE)) == rest_later:
                core, core_later, groups = rest, rest_later, list(leaving.values())
        if self._runner.travel(core, core_later) is not None:
            watch = STRIDE
        fleet, populations = yield from self._runner.watch(core, watch)
        if fleet is None:
            return (yield from self._growing(populations))
        fleets = [fleet] if core else []
        for group in groups:
            ships, _ = yield from self._runner.watch(group, STRIDE)
            if ships is None:
                return None
            fleets.append(ships)
        return (yield from self._settled(fleets, self._time))

    def _leaving(self, cells: CellSet, later: CellSet) -> Work[dict[Cell, CellSet]]:
        """The ships that seem to have nothing in their way, by how far they go in a STRIDE."""
        grid = self._rule.grid
        if (grid.height and grid.width) or max(cells.population, later.population) > MOST_CELLS:
            return {}
        ships = yield from self._ship_finder.ships(cells, later)
        rest = cells - {cell for group in ships.values() for ship in group for cell in ship}
        whole = Course(rest.bounds) if rest.bounds else None
        obstacles: list[Course] | None = None
        groups = {}
        for travel, group in ships.items():
            free = []
            for ship in group:
                course = Course(box_of(ship), travel, STRIDE)
                if whole and may_meet(course, whole, grid):
                    obstacles = obstacles or [Course(box_of(each)) for each in clusters(rest, 1)]
                    if any(may_meet(course, each, grid) for each in obstacles):
                        continue
                free += ship
                yield
            if free:
                groups[travel] = CellSet(free)
        return groups

    def _settled(self, fleets: list[PeriodicGroup], time: int) -> Work[Fate | None]:
        """The fate, if these fleets, which together are the cells at `time`, never meet."""
        weight = sum(cells.population for fleet in fleets for cells in fleet.phases)
        found: list[list[Found]] | None = None
        if weight <= _MOST_CELLS_TO_COUNT:
            found = []
            for fleet in fleets:
                objects = yield from objects_of(fleet, self._rule)
                found.append([Found(phases, fleet.travel) for phases in objects])
        grid, courses = self._rule.grid, []
        if len(fleets) > 1:
            courses = [[course_of(*each) for each in objects] for objects in found or ()]
            if not (courses and (yield from never_meet(courses, grid))):
                return None
        first = yield from settling_time(fleets, courses, grid, time, self._at, list(self._history))
        settles_at, census = self._start + first, None
        if found is not None:
            everything = [each for fleet_objects in found for each in fleet_objects]
            census = yield from take_census(
                everything, time - first, settles_at, self._rule, self._open_plane
            )
        population = (yield from self._at(first)).population
        fate = Fate(
            "dies", self._start, self._start + time, settles_at, None, None, population, census
        )
        if not fleets:
            return fate
        lead = fleets[0]
        if len(fleets) > 1 and any(lead.travel):
            return replace(fate, kind="settles", period=lcm(*(fleet.period for fleet in fleets)))
        kind: Kind = "settles"
        if first == 0 and len(fleets) == 1:
            kind = (
                "spaceship"
                if any(lead.travel)
                else "oscillator"
                if lead.period > 1
                else "still life"
            )
        return replace(fate, kind=kind, period=lead.period, displacement=lead.travel)

    def _growing(self, populations: list[int]) -> Work[Fate | None]:
        start, time, period = self._start, self._time, growth_period(populations)
        growth = period and (yield from self._growth.growth(self._history[time], time, period))
        if not growth:
            return None
        return Fate(
            "grows",
            start,
            start + growth.checked_until,
            period=growth.period,
            displacement=growth.travel,
            growth=growth.gain,
            growth_range=growth.gains,
            observed=(start + time, start + growth.observed_until),
        )
