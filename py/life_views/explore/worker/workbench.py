"""Everything that the worker holds. The modules named `*_handlers` act on it."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from life_core import Bounds, Cell, CellSet, LifeError, Pattern, WasmHost, library
from life_core.limits import LONGEST_NAME
from life_views.explore.protocol import Answer, Show, done
from life_views.explore.storage import Board
from life_views.explore.worker.floating_pattern import FloatingPattern
from life_views.explore.worker.history import History
from life_views.explore.worker.jobs import JobSlot
from life_views.explore.worker.jumps import Simulator, figures
from life_views.explore.worker.painter import Painter
from life_views.explore.worker.trail import Trail


@dataclass
class Scratch:
    """What commands leave for later ones, besides the board."""

    held: FloatingPattern | None = None
    copied: str = ""
    last_found: Cell = (0, 0)
    analyzed: Pattern | None = None


class Workbench:
    def __init__(self, wasm: WasmHost | None = None) -> None:
        self.wasm = wasm
        self.opening = library.entry(library.OPENING).pattern
        self.history = History(Board(self.opening, self.opening))
        self.scratch = Scratch()
        self.simulator = Simulator(wasm)
        self.jobs = JobSlot()
        self.trail = Trail("plain")
        self.painter = Painter()
        #: Whether the page is sending the ticks of a run.
        self.running = False
        #: A board that is being written for saving, and the rest of that work.
        self.recording: tuple[Board, Iterator[bytes | None]] | None = None

    @property
    def now(self) -> Pattern:
        return self.history.board.now

    @property
    def selection(self) -> Bounds:
        if self.history.selection is None:
            raise LifeError("Select something first.")
        return self.history.selection

    def edit(self, cells: CellSet, new_selection: Bounds | None = None) -> None:
        self.history.edit(replace(self.now, cells=cells), new_selection or self.history.selection)

    def open(self, pattern: Pattern, *notes: str, board: Board | None = None) -> Answer[None]:
        """Starts a new board on a pattern, or on a `board` that shows it."""
        earlier_rule = self.now.rule
        self.history.open(board or Board(pattern, pattern))
        self.simulator.forget()
        self.scratch.held, self.running = None, False
        sentences = [f"Opened {pattern.name[:LONGEST_NAME] or 'the pattern'}.", figures(pattern)]
        if pattern.rule != earlier_rule and not notes:
            sentences.append(f"The rule is now {pattern.rule}.")
        return done(" ".join([*sentences, *notes, *pattern.warnings]), Show.NEW_BOARD)
