"""Finds a fate, by the method that suits the rule."""

from collections.abc import Iterator

from life_core._errors import LifeError, LimitError
from life_core.analysis.fate import DEFAULT_BUDGET, Fate
from life_core.analysis.life_like import LifeLikeSearch
from life_core.analysis.periodic import Runner
from life_core.analysis.recurrence import Recurrence
from life_core.analysis.work import Work
from life_core.pattern import Pattern
from life_core.rules import is_life_like
from life_core.wasm import WasmHost


def analyze(
    pattern: Pattern, budget: int = DEFAULT_BUDGET, *, wasm: WasmHost | None = None
) -> Fate:
    """Returns the pattern's fate, or 'unknown' if none is found within `budget` generations."""
    analysis = Analysis(pattern, budget, wasm=wasm)
    for _ in analysis.slices():
        pass
    assert analysis.fate is not None
    return analysis.fate


class Analysis:
    """Runs `analyze` in slices. `fate` is set after the last one; to cancel, stop iterating."""

    def __init__(
        self, pattern: Pattern, budget: int = DEFAULT_BUDGET, *, wasm: WasmHost | None = None
    ) -> None:
        if budget < 0:
            raise LifeError("The budget cannot be negative.")
        self.fate: Fate | None = None
        self.budget = budget
        seed = pattern.without_marks()
        self._start, rule = seed.generation, seed.automaton
        self._method: LifeLikeSearch | Recurrence = (
            LifeLikeSearch(seed, rule, budget, wasm)
            if is_life_like(rule)
            else Recurrence(seed, Runner(wasm), budget)
        )

    def slices(self) -> Iterator[int]:
        """Yields the generations examined so far."""
        for _ in self._conclude():
            yield self._method.time

    def _conclude(self) -> Work[None]:
        try:
            self.fate = yield from self._method.search()
        except LimitError as error:
            reached = self._start + self._method.time
            self.fate = Fate("unknown", self._start, reached, stopped_because=str(error))
