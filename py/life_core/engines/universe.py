"""The engines that run on the rule's circuit, and Universe, which chooses between them."""

from life_core.engines.dense import Dense
from life_core.engines.engine import Engine
from life_core.engines.hashlife import DEFAULT_MEMORY, HashLife
from life_core.engines.simd import kernel_for
from life_core.engines.work import SLICE_WORK
from life_core.pattern import Pattern
from life_core.space import CellSet
from life_core.wasm import WasmHost


class _CircuitEngine(Engine):
    def __init__(
        self, pattern: Pattern, *, wasm: WasmHost | None = None, memory: int = DEFAULT_MEMORY
    ) -> None:
        """`wasm` runs the fast back end. `memory` is HashLife's budget, in bytes."""
        super().__init__(pattern)
        self._wasm = wasm
        self._memory = memory
        self._prepare()

    def restore(self, pattern: Pattern) -> None:
        same_rule = pattern.rule == self.rule
        super().restore(pattern)
        if not same_rule:
            self._prepare()

    def _prepare(self) -> None:
        self._kernel = kernel_for(self.rule, self._wasm)
        self._dense = Dense(self._kernel, self.rule.grid)
        self.forget()

    def forget(self) -> None:
        """Frees the cache of earlier runs. No result changes."""
        self._hashlife = HashLife(self._kernel, self.rule.grid, self._memory)


class DenseEngine(_CircuitEngine):
    """Steps every cell of the bounding box, many at a time."""

    def _slice(self, cells: CellSet, at_most: int) -> tuple[CellSet, int]:
        return self._dense.run(cells, self._dense.plan(cells, at_most))


class HashLifeEngine(_CircuitEngine):
    """Computes whatever repeats only once, and leaps."""

    def _slice(self, cells: CellSet, at_most: int) -> tuple[CellSet, int]:
        return self._hashlife.run(cells, at_most)


class Universe(_CircuitEngine):
    """The default engine. It chooses the dense method or HashLife for each slice.

    The cost of the dense method is known in advance, and that of HashLife is not. So HashLife is
    tried until the work it has wasted reaches a small share of the dense cost of the whole job.
    """

    _SHARE = 1 / 8

    def forget(self) -> None:
        super().forget()
        self._dense_work = 0.0
        self._hashlife_loss = 0.0
        self._trying = False

    def _slice(self, cells: CellSet, at_most: int) -> tuple[CellSet, int]:
        plan = self._dense.plan(cells, at_most)
        if plan is None:
            return self._hashlife.run(cells, at_most)
        rate = plan.work / plan.generations
        self._trying = self._hashlife_may_try(cells, rate * min(at_most, 2**60))
        if not self._trying:
            self._dense_work += plan.work
            return self._dense.run(cells, plan)
        before = self._hashlife.work
        cells, done = self._hashlife.run(cells, at_most)
        loss = self._hashlife.work - before - rate * min(done, 2**60)
        self._hashlife_loss = max(0.0, self._hashlife_loss + loss)
        return cells, done

    def _hashlife_may_try(self, cells: CellSet, dense_work_left: float) -> bool:
        assert cells.bounds is not None
        # Near an edge HashLife cannot leap, and a job of one short slice is too small for it.
        if (self.rule.grid.clearance(cells.bounds.grown(128)) or 0) < 0:
            return False
        if dense_work_left < SLICE_WORK / 4:
            return False
        allowance = (self._dense_work + dense_work_left) * self._SHARE
        # A new attempt must be allowed as much work as all earlier ones, or its cache never warms
        # up.
        needed = self._hashlife_loss if self._trying else 2 * self._hashlife_loss + SLICE_WORK
        return needed < allowance
