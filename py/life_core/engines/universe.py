"""The engines that run on the rule's circuit, and Universe, which chooses between them."""

from abc import abstractmethod
from functools import cached_property

from life_core.engines import dense_kernel
from life_core.engines.circuit import Circuit, circuit_for
from life_core.engines.dense import Dense
from life_core.engines.engine import Engine
from life_core.engines.frames import IntegerFrame
from life_core.engines.hashlife import HashLife, PythonStore, WasmStore
from life_core.engines.work import SLICE_WORK, Advance
from life_core.pattern import Pattern
from life_core.rules import UNBOUNDED
from life_core.space import CellSet
from life_core.wasm import WasmHost

DEFAULT_MEMORY = 256 * 2**20


class _CircuitEngine(Engine):
    def __init__(
        self, pattern: Pattern, *, wasm: WasmHost | None = None, memory: int = DEFAULT_MEMORY
    ) -> None:
        """`wasm` runs the fast back end. `memory` is HashLife's budget, in bytes."""
        super().__init__(pattern)
        self._wasm = wasm
        self._memory = memory
        self.forget()

    def restore(self, pattern: Pattern) -> None:
        same_rule = pattern.rule == self.rule
        super().restore(pattern)
        if not same_rule:
            self.forget()

    def forget(self) -> None:
        """Frees the cache of earlier runs. No result changes."""
        # The task under way, with the cells and the generations that it was started for.
        self._unfinished: tuple[Advance, CellSet, int] | None = None
        for method in ("_dense", "_hashlife"):
            self.__dict__.pop(method, None)

    @property
    def _circuit(self) -> Circuit:
        return circuit_for(self.rule.on(UNBOUNDED))

    @cached_property
    def _dense(self) -> Dense:
        circuit = self._circuit
        instance = self._wasm(dense_kernel.module_for(circuit)) if self._wasm else None
        back_end = dense_kernel.SimdFrame(circuit, instance) if instance else IntegerFrame(circuit)
        return Dense(back_end, self.rule.grid)

    @cached_property
    def _hashlife(self) -> HashLife:
        store = WasmStore.on(self._wasm, self._circuit, self._memory) if self._wasm else None
        return HashLife(store or PythonStore(self._circuit, self._memory), self.rule.grid)

    def _slice(self, cells: CellSet, at_most: int) -> tuple[CellSet, int]:
        earlier, self._unfinished = self._unfinished, None
        is_same_job = earlier and earlier[1] is cells and earlier[2] == at_most
        task = earlier[0] if earlier and is_same_job else self._advance(cells, at_most)
        work = 0.0
        try:
            while work < SLICE_WORK:
                work += next(task)
        except StopIteration as end:
            later: tuple[CellSet, int] = end.value
            return later
        self._unfinished = task, cells, at_most
        return cells, 0

    @abstractmethod
    def _advance(self, cells: CellSet, at_most: int) -> Advance:
        """Advances by at least one generation, over as many slices as that takes."""


class DenseEngine(_CircuitEngine):
    """Steps every cell of the bounding box, many at a time."""

    def _advance(self, cells: CellSet, at_most: int) -> Advance:
        return self._dense.advance(cells, self._dense.plan(cells, at_most))


class HashLifeEngine(_CircuitEngine):
    """Computes whatever repeats only once, and leaps."""

    def _advance(self, cells: CellSet, at_most: int) -> Advance:
        return self._hashlife.advance(cells, at_most)


class Universe(_CircuitEngine):
    """The default engine. It chooses the dense method or HashLife anew for each state.

    The cost of the dense method is known in advance, and that of HashLife is not. So HashLife is
    tried until the work it has wasted reaches a small share of the dense cost of the whole job.
    """

    _SHARE = 1 / 8

    def forget(self) -> None:
        super().forget()
        self._dense_work = 0.0
        self._hashlife_loss = 0.0
        self._trying = False

    def _advance(self, cells: CellSet, at_most: int) -> Advance:
        plan = self._dense.plan(cells, at_most)
        if plan is None:
            return (yield from self._hashlife.advance(cells, at_most))
        rate = plan.work / plan.generations
        self._trying = self._hashlife_may_try(cells, rate, at_most)
        if not self._trying:
            self._dense_work += plan.work
            return (yield from self._dense.advance(cells, plan))
        before = self._hashlife.work
        cells, done = yield from self._hashlife.advance(cells, at_most)
        loss = self._hashlife.work - before - rate * min(done, 2**60)
        self._hashlife_loss = max(0.0, self._hashlife_loss + loss)
        return cells, done

    def _hashlife_may_try(self, cells: CellSet, dense_rate: float, generations: int) -> bool:
        assert cells.bounds is not None
        dense_work_left = dense_rate * min(generations, 2**60)
        # Near an edge HashLife cannot leap, and a very short job is too small for it.
        if (self.rule.grid.clearance(cells.bounds.grown(128)) or 0) < 0:
            return False
        if dense_work_left < SLICE_WORK / 16:
            return False
        needed = self._hashlife_loss
        if not self._trying:
            # A new try must be allowed as much work as all earlier ones, to warm up its cache.
            # Uncached, it is some 12 times slower than the dense method, unless cells are few.
            first_jump = min(12 * dense_rate * min(generations, 32), 2 * cells.population)
            needed = 2 * needed + SLICE_WORK / 10 + first_jump
        return needed < (self._dense_work + dense_work_left) * self._SHARE
