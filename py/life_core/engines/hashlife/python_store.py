"""HashLife's store in pure Python, for where there is no WebAssembly.

Its smallest square is four tiles, which is stepped as one big integer. A slice ends by an
exception, raised only just after a whole future was stored. The next slice starts again from the
root, and finds its way back through the cache.
"""

from life_core.engines.circuit import Circuits
from life_core.engines.frames import IntegerFrame
from life_core.engines.hashlife.memo import Memo, Square
from life_core.engines.hashlife.store import Outcome, level_for_jump, outgrown
from life_core.engines.work import SLICE_WORK, Task
from life_core.geometry import Bounds
from life_core.space import EMPTY, SMALLEST_ROOT, Node, StateMap, from_tree, tiles, tree, tree_of

_NODE_WORK, _CALL_WORK = 8, 25
_BLOCK, _BLOCK_STRIDE = Bounds(0, 0, 2, 2), 16
# In a block of four tiles, the middle one starts at the fifth byte of row 32.
_CENTER_START = 32 * _BLOCK_STRIDE + 4


class _SliceOverError(Exception):
    pass


class PythonStore:
    def __init__(self, circuits: Circuits, memory: int) -> None:
        self._frame, self._memory = IntegerFrame(circuits), memory
        self._memo = Memo()
        self._root, self._level = EMPTY, SMALLEST_ROOT
        self._work_in_slice = 0.0

    @property
    def size(self) -> int:
        return self._memo.size

    @property
    def is_empty(self) -> bool:
        return self._root is EMPTY

    def load(self, states: StateMap) -> Task[None]:
        root, self._level = tree_of(states.occupied)
        self._root = self._memo.adopt(root, self._level)
        yield 0

    def states(self) -> Task[StateMap]:
        yield 0
        return StateMap(from_tree(self._root, self._level))

    def jump(self, generations: int) -> Task[Outcome]:
        wide, outcome = level_for_jump(self._level, generations), Outcome.DONE
        while True:
            if outcome is Outcome.TIGHT and generations == 1:
                # One generation has to finish, even over the budget.
                if self.size >= 2 * self._memory:
                    self._memo = Memo()
                    raise outgrown(self._memory)
            elif self.size > self._memory:
                self._collect()
                if outcome is Outcome.TIGHT:
                    return Outcome.TOO_LONG
                outcome = Outcome.TIGHT
            root = tree.widened(self._root, self._level, wide, self._memo.join)
            square, self._work_in_slice = (root.nw, root.ne, root.sw, root.se), 0
            known = self._memo.futures[wide, generations].get(square)
            try:
                future = known or self._future(square, wide, generations)
            except _SliceOverError:
                yield self._work_in_slice
                continue
            self._root, self._level = tree.trimmed(future, wide - 1, self._memo.join)
            yield self._work_in_slice
            return outcome

    def _collect(self) -> None:
        """Discards all but the pattern and the newest futures."""
        old, self._memo = self._memo, Memo()
        self._root = self._memo.adopt(self._root, self._level)
        if self.size > self._memory * 3 // 4:
            self._memo = Memo()
            raise outgrown(self._memory)
        self._memo.carry_over(old, self._memory // 2)

    def _future(self, square: Square, level: int, generations: int) -> Node:
        """Returns a square's center after 0 or a power of two of generations, up to 2**(level-2).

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
            self._work_in_slice += _NODE_WORK
        memo.futures[level, generations][square] = result
        if self._work_in_slice > SLICE_WORK:
            raise _SliceOverError
        return result

    def _step_tiles(self, square: Square, generations: int) -> Node:
        frame = self._frame
        placed = ((index // 2, index % 2, node.tile) for index, node in enumerate(square))
        frame.begin(Bounds(0, 0, 2 * tiles.SIDE, 2 * tiles.SIDE), None)
        frame.rows = tiles.pack(placed, _BLOCK)
        frame.step(generations)
        self._work_in_slice += _CALL_WORK + frame.work_per_million * generations / 64
        rows = memoryview(frame.rows)[_CENTER_START : _CENTER_START + 2 * tiles.BYTES]
        return self._memo.leaf(rows.cast("Q")[::2].tobytes())
