"""Cells that come back exactly, and the running that finds out whether they do."""

from dataclasses import dataclass

from life_core.analysis.work import Work
from life_core.engines import Universe
from life_core.geometry import Cell
from life_core.pattern import Pattern
from life_core.rules import Rule
from life_core.space import CellSet
from life_core.wasm import WasmHost


@dataclass(frozen=True)
class PeriodicGroup:
    """One period of some cells that then repeat, `travel` further on. Ash does not travel."""

    phases: tuple[CellSet, ...]
    travel: Cell

    @property
    def period(self) -> int:
        return len(self.phases)

    def at(self, time: int) -> CellSet:
        """The cells at any time from the first phase, earlier ones too."""
        laps, phase = divmod(time, self.period)
        return self.phases[phase].moved(laps * self.travel[0], laps * self.travel[1])


class Runner:
    """Runs any cells under one rule. One engine serves them all, and so keeps what it learns."""

    def __init__(self, rule: Rule, wasm: WasmHost | None) -> None:
        self.rule = rule
        self._universe = Universe(Pattern(rule=rule), wasm=wasm)

    def later(self, cells: CellSet, generations: int) -> Work[CellSet]:
        self._universe.restore(Pattern(cells, self.rule))
        for _ in self._universe.advance_in_slices(generations):
            yield
        return self._universe.snapshot().cells

    def travel(self, before: CellSet, after: CellSet) -> Cell | None:
        """How far `before` must move to be exactly `after`, if it can. Edges allow no move."""
        if before.population != after.population:
            return None
        old, new, grid = before.bounds, after.bounds, self.rule.grid
        if old is None or new is None:
            return 0, 0
        down, across = new.top - old.top, new.left - old.left
        if old[2:] != new[2:] or (down and grid.height) or (across and grid.width):
            return None
        return (down, across) if before.moved(down, across) == after else None

    def watch(self, cells: CellSet, at_most: int) -> Work[tuple[PeriodicGroup | None, list[int]]]:
        """The fleet that some cells are, if they come back in time; and the populations seen."""
        phases, populations = [cells], [cells.population]
        for _ in range(at_most):
            after = yield from self.later(phases[-1], 1)
            if (travel := self.travel(cells, after)) is not None:
                return PeriodicGroup(tuple(phases), travel), populations
            if not after:
                break
            phases.append(after)
            populations.append(after.population)
        return None, populations
