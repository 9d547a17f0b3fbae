"""Gosper's HashLife.

Nothing travels faster than one cell a generation. So a square of side 2**n fixes its own center,
of half that side, for the next 2**(n-2) generations, whatever surrounds it. That future is built
from the futures of nine overlapping half-size squares, and then of four more made from those:

    a b c      each letter is a square of half the side, and neighbors overlap by half
    d e f      first:  step all nine, which leaves nine quarter-size centers
    g h i      second: join them as abde, bcef, degh and efhi, and step those four

Equal squares are one node, and every future is remembered, so whatever repeats in space or time
is computed once. The smallest square, four tiles, goes to the same kernel as the dense engine's.

A slice ends by an exception, raised only just after a whole future was stored. The next slice
starts again from the root, and finds its way back through what is remembered.
"""

from life_core._errors import LimitError
from life_core.engines.kernel import Kernel
from life_core.engines.memo import Memo, Square
from life_core.engines.work import SLICE_WORK
from life_core.rules import Grid
from life_core.space import EMPTY, SMALLEST_ROOT, CellSet, Node, from_tree, tree, tree_of

DEFAULT_MEMORY = 256 * 2**20

_FIRST_JUMP = 32
_NODE_WORK = 8


class _SliceOverError(Exception):
    pass


class HashLife:
    def __init__(self, kernel: Kernel, grid: Grid, memory: int) -> None:
        #: All the work done so far.
        self.work = 0.0
        self._kernel = kernel
        self._grid = grid
        self._memory = memory
        self._memo = Memo()
        self._deadline = 0.0
        # Jumps start short and double, so that there is progress to show and a state to stop at.
        self._longest = _FIRST_JUMP
        self._collected_in_jump = False
        self._latest: CellSet | None = None
        self._start = EMPTY, SMALLEST_ROOT

    def run(self, cells: CellSet, at_most: int) -> tuple[CellSet, int]:
        """Does one jump, or as much of it as fits in a slice."""
        clearance = self._clearance(cells)
        if cells is not self._latest:
            self._longest = _FIRST_JUMP
            self._begin(cells)
        if self._memo.size > self._memory:
            self._collect(self._jump(at_most, clearance))
        jump = self._jump(at_most, clearance)
        root, level = self._start
        # The returned center must contain the cells and everything that they can reach.
        wide = max(level + 2, jump.bit_length() + 2)
        self._deadline = self.work + SLICE_WORK
        root = tree.widened(root, level, wide, self._memo.join)
        square = root.nw, root.ne, root.sw, root.se
        try:
            future = self._memo.futures[wide, jump].get(square) or self._future(square, wide, jump)
        except _SliceOverError:
            return cells, 0
        if not self._collected_in_jump:
            self._longest = max(self._longest, 2 * jump)
        cells = from_tree(future, wide - 1)
        if clearance == 0 and cells.bounds:
            cells = cells.window(self._grid.extent(cells.bounds))
        self._begin(cells)
        return cells, jump

    def _clearance(self, cells: CellSet) -> int | None:
        bounds = cells.bounds if self._grid.bounded else None
        return self._grid.clearance(bounds) if bounds else None

    def _jump(self, at_most: int, clearance: int | None) -> int:
        if clearance is None:
            # Lowest bit first: the short jumps come while the pattern is still small.
            return min(at_most & -at_most, self._longest)
        return 1 << min(at_most, max(clearance, 1), self._longest).bit_length() - 1

    def _begin(self, cells: CellSet) -> None:
        root, level = tree_of(self._with_images(cells) if self._clearance(cells) == 0 else cells)
        self._start = self._memo.adopt(root, level), level
        self._latest = cells
        self._collected_in_jump = False

    def _with_images(self, cells: CellSet) -> CellSet:
        """The cells, and copies just outside each joined edge, for one step on the open plane."""
        grid, bounds = self._grid, cells.bounds
        if grid.shape == "plane" or bounds is None:
            return cells
        rim = cells - CellSet.filled(grid.extent(bounds.grown(1)).grown(-1))
        self.work += 100 * rim.population
        return cells | {image for cell in rim for image in grid.images(cell)}

    def _collect(self, jump: int) -> None:
        """Discards all but the pattern and the newest futures. A jump that refills memory is
        halved.
        """
        stuck = self._collected_in_jump and jump == 1
        if stuck and self._memo.size < 2 * self._memory:
            return  # One generation has to finish, even a little over the budget.
        old, fresh = self._memo, Memo()
        root, level = self._start
        start = fresh.adopt(root, level), level
        if stuck or fresh.size > self._memory * 3 // 4:
            self._memo, self._latest = Memo(), None
            raise LimitError(
                f"The pattern has outgrown the memory budget of {self._memory / 2**20:,.0f} MB."
            )
        fresh.carry_over(old, self._memory // 2)
        if self._collected_in_jump:
            self._longest = jump // 2
        self._memo, self._start, self._collected_in_jump = fresh, start, True

    def _future(self, square: Square, level: int, generations: int) -> Node:
        """Returns a square's center after a power of two of generations: at most 2**(level-2), or
        0.

        Callers check the cache first, because a call costs more than a lookup.
        """
        nw, ne, sw, se = square
        memo = self._memo
        if level == SMALLEST_ROOT:
            result = self._step_tiles(square, generations)
        elif generations == 0:
            return memo.join(nw.se, ne.sw, sw.ne, se.nw)
        else:
            # At full speed each round takes half of the time; otherwise the second takes it all.
            half, future = level - 1, self._future
            time = generations // 2 if generations >> half - 1 else 0
            known, centers = memo.futures[half, time].get, []
            for each in (
                (nw.nw, nw.ne, nw.sw, nw.se),
                (nw.ne, ne.nw, nw.se, ne.sw),
                (ne.nw, ne.ne, ne.sw, ne.se),
                (nw.sw, nw.se, sw.nw, sw.ne),
                (nw.se, ne.sw, sw.ne, se.nw),
                (ne.sw, ne.se, se.nw, se.ne),
                (sw.nw, sw.ne, sw.sw, sw.se),
                (sw.ne, se.nw, sw.se, se.sw),
                (se.nw, se.ne, se.sw, se.se),
            ):
                centers.append(known(each) or future(each, half, time))
            a, b, c, d, e, f, g, h, i = centers
            time = generations - time
            known = memo.futures[half, time].get
            result = memo.join(
                known(each := (a, b, d, e)) or future(each, half, time),
                known(each := (b, c, e, f)) or future(each, half, time),
                known(each := (d, e, g, h)) or future(each, half, time),
                known(each := (e, f, h, i)) or future(each, half, time),
            )
            self.work += _NODE_WORK
        memo.futures[level, generations][square] = result
        if self.work > self._deadline:
            raise _SliceOverError
        return result

    def _step_tiles(self, square: Square, generations: int) -> Node:
        nw, ne, sw, se = square
        kernel = self._kernel
        self.work += kernel.work_per_call + kernel.work_per_million * generations / 64
        return self._memo.leaf(kernel.center(nw.tile, ne.tile, sw.tile, se.tile, generations))
