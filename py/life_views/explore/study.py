"""The question "what becomes of it?", asked of Explore's board or of a selection."""

from collections.abc import Callable
from dataclasses import replace

from life_core.analysis import Analysis
from life_core.geometry import Bounds
from life_core.wasm import WasmHost
from life_views.explore.messages import Finding
from life_views.explore.timeline import Board


class Study:
    """The whole board is studied from its seed, so that a run so far counts toward its lifespan.

    A selection is studied as it is now, and as if it were alone.
    """

    def __init__(
        self, board: Board, seed: int, selection: Bounds | None, budget: int, wasm: WasmHost | None
    ) -> None:
        self.subject = board.seed
        if selection:
            self.subject = replace(
                board.now, cells=board.now.cells.window(selection), name="Selection", comments=()
            )
        self.progress = 0.0
        self._seed = None if selection else seed
        self._analysis = Analysis(self.subject, budget, wasm=wasm)
        self._slices = self._analysis.slices()

    @property
    def finished(self) -> bool:
        return self._analysis.fate is not None

    def work(self, more_time: Callable[[], bool]) -> Finding | None:
        for examined in self._slices:
            self.progress = examined / max(self._analysis.budget, 1)
            if not more_time():
                return None
        assert self._analysis.fate is not None
        return Finding(self._analysis.fate, self._seed)
