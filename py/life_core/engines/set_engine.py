"""The readable engine, and the one that the others are tested against."""

from collections.abc import Iterable
from functools import lru_cache

from life_core._errors import RuleError
from life_core.engines.engine import Engine
from life_core.engines.work import Task
from life_core.geometry import Bounds, Cell, around
from life_core.rules import LIFE, Automaton, Neighborhood, Rule, is_life_like
from life_core.space import CellSet, StateMap, queries, tiles, tree_of
from life_core.surroundings import Surroundings, within_reach

_WORK_PER_CELL = 5


def step(cells: Iterable[Cell], rule: Rule = LIFE) -> frozenset[Cell]:
    """Returns the live cells one generation later."""
    if not is_life_like(rule):
        raise RuleError(f"Under {rule} a step needs more than a set of cells. Use an engine.")
    live, grid = frozenset(cells), rule.grid
    # Only a live cell or a neighbor of one can be alive next.
    candidates = live.union(*(filter(None, grid.neighbors(cell)) for cell in live))
    neighbors = grid.neighbors if grid.bounded else around

    def arrangement(cell: Cell) -> int:
        return sum(1 << bit for bit, neighbor in enumerate(neighbors(cell)) if neighbor in live)

    return frozenset(
        cell for cell in candidates if rule.next_state(cell in live, arrangement(cell))
    )


def step_states(states: StateMap, rule: Automaton, generation: int) -> Task[StateMap]:
    """Returns the next generation under any rule, by asking the rule about each cell."""
    reach, background = rule.neighborhood.reach, rule.background(generation + 1)
    transition = lru_cache(maxsize=2**16 if reach == 1 else 0)(rule.transition)
    candidates, later = within_reach(states.occupied, Neighborhood("Moore", reach), rule.grid), {}
    for row, band in queries.bands(*tree_of(candidates)):
        for column, _ in band:
            cells = candidates.window(Bounds(*(tiles.SIDE * n for n in (row, column, 1, 1))))
            assert cells.bounds is not None
            view = Surroundings.of(states, rule, generation, cells.bounds)
            for cell in cells:
                later[cell] = transition(view.state(cell), view.neighbors(cell)) ^ background
            yield _WORK_PER_CELL * reach * cells.population
    return StateMap.of(later)


class SetEngine(Engine):
    """One generation at a time, cell by cell."""

    def _slice(self, states: StateMap, at_most: int) -> tuple[StateMap, int]:
        rule = self._pattern.automaton
        if is_life_like(rule):
            return StateMap(CellSet(step(states.occupied, rule))), 1
        task = step_states(states, rule, self.generation)
        while True:
            try:
                next(task)
            except StopIteration as end:
                return end.value, 1
