"""A pattern waiting to be placed: a paste, a stamp, or a selection that is being moved."""

from dataclasses import dataclass, replace

from life_core import UNBOUNDED, LifeError, Rule, Universe, WasmHost
from life_core.analysis import Lane, lane_of
from life_core.geometry import Bounds, Cell, centered
from life_core.limits import LONGEST_NAME
from life_core.pattern import Pattern
from life_core.space import CellSet, Turn, editing
from life_views.explore.protocol import Held, commands


@dataclass(frozen=True)
class FloatingPattern:
    #: The cells and their box, as they would land if aimed at (0, 0).
    cells: CellSet
    box: Bounds
    #: The pattern as it was loaded; None for a selection.
    pattern: Pattern | None = None
    #: The area to erase when it is placed, if it is being moved.
    origin: Bounds | None = None
    #: The generations that it was stepped through, to step back to.
    earlier: tuple[tuple[CellSet, Bounds], ...] = ()
    #: The lane, and the rule for which it was found. Both are None until someone looks.
    lane: Lane | None = None
    lane_rule: Rule | None = None

    @staticmethod
    def of(pattern: Pattern) -> "FloatingPattern":
        if pattern.cells.bounds is None:
            raise LifeError("That pattern has no live cells.")
        return FloatingPattern(*_centered(pattern.cells, pattern.cells.bounds), pattern)

    @staticmethod
    def of_selection(cells: CellSet, box: Bounds) -> "FloatingPattern":
        return FloatingPattern(*_centered(cells.window(box), box), origin=box)

    @property
    def held(self) -> Held:
        name = (self.pattern.name or "Pasted pattern") if self.pattern else "Selection"
        phase, can_open = len(self.earlier), self.pattern is not None
        return Held(name[:LONGEST_NAME], self.box, self.lane, phase, can_open)

    def with_lane(self, rule: Rule, wasm: WasmHost | None) -> "FloatingPattern":
        if rule == self.lane_rule:
            return self
        lane = lane_of(Pattern(self.cells, rule.on(UNBOUNDED)), wasm)
        return replace(self, lane=lane, lane_rule=rule)

    def turned(self, turn: Turn) -> "FloatingPattern":
        """Turns it about its own middle. Earlier generations turn with it, as one whole."""
        whole = self.box

        def turned_part(cells: CellSet, box: Bounds) -> tuple[CellSet, Bounds]:
            new_box = editing.turned(CellSet.filled(box), whole, turn)[0].bounds
            assert new_box is not None
            return editing.turned(cells, whole, turn)[0], new_box

        cells, box = editing.turned(self.cells, whole, turn)
        earlier = tuple(turned_part(*each) for each in self.earlier)
        # What was no spaceship is none now.
        lane_rule = None if self.lane else self.lane_rule
        return replace(self, cells=cells, box=box, earlier=earlier, lane_rule=lane_rule)

    def stepped(self, rule: Rule, wasm: WasmHost | None) -> "FloatingPattern":
        """The cells stay where they evolve, so that a spaceship keeps to its lane."""
        cells = next_generation(Pattern(self.cells, rule.on(UNBOUNDED)), wasm)
        if cells.bounds is None:
            raise LifeError("It would die out in one more generation.")
        earlier = (*self.earlier, (self.cells, self.box))
        return replace(self, cells=cells, box=cells.bounds, earlier=earlier)

    def stepped_back(self) -> "FloatingPattern":
        if not self.earlier:
            raise LifeError("It is as you picked it up, and Life cannot run backward.")
        cells, box = self.earlier[-1]
        return replace(self, cells=cells, box=box, earlier=self.earlier[:-1])

    def ground(self, board: CellSet) -> CellSet:
        """Returns the cells that it would land among."""
        return board - CellSet.filled(self.origin) if self.origin else board

    def placed_on(self, board: CellSet, aim: Cell, mode: commands.PasteMode) -> CellSet:
        ground, cells = self.ground(board), self.cells.moved(*aim)
        if mode == "replace":
            return (ground - CellSet.filled(self.box.moved(*aim))) | cells
        return ground ^ cells if mode == "toggle" else ground | cells


def next_generation(pattern: Pattern, wasm: WasmHost | None) -> CellSet:
    universe = Universe(pattern, wasm=wasm)
    universe.advance(1)
    return universe.snapshot().cells


def _centered(cells: CellSet, box: Bounds) -> tuple[CellSet, Bounds]:
    place = centered((0, 0), box.height, box.width)
    return cells.moved(place.top - box.top, place.left - box.left), place
