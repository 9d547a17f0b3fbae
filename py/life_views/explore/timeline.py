"""A board through time: going to any generation, and undo across edits, loads and runs."""

from collections import deque
from collections.abc import Callable, Iterator
from typing import NamedTuple

from life_core import LifeError, LimitError
from life_core.engines import Universe
from life_core.limits import MAX_DIGITS
from life_core.pattern import Pattern
from life_core.wasm import WasmHost
from life_views.explore.messages import Journey

_UNDO_STEPS = 100
_CHECKPOINTS = 24
_MEMORY = 256 * 2**20
# How far to run again, unasked, only to learn what the last step was.
_RECALL_DISTANCE = 4096


class Board(NamedTuple):
    #: The last edit or load. Life cannot run backward, so earlier generations are run from here.
    seed: Pattern
    now: Pattern
    #: A state shortly before `now`; the very generation before, where that is known.
    before: Pattern | None = None
    lineage: int = 0
    edited: bool = False

    @property
    def previous(self) -> Pattern | None:
        before = self.before
        return before if before and before.generation == self.now.generation - 1 else None


class Timeline:
    def __init__(self, board: Board, wasm: WasmHost | None) -> None:
        self.board = board
        self.revision = 0
        self.seed_number = 0
        self.journey: Journey | None = None
        self._universe = Universe(board.now, wasm=wasm, memory=_MEMORY)
        self._undo: deque[Board] = deque(maxlen=_UNDO_STEPS)
        self._redo: list[Board] = []
        self._checkpoints: deque[Pattern] = deque(maxlen=_CHECKPOINTS)
        self._task: Iterator[None] | None = None
        self._lineages = 0
        # The run whose undo step is already made.
        self._run: int | None = None

    @property
    def can_undo(self) -> bool:
        return bool(self._undo)

    @property
    def can_redo(self) -> bool:
        return bool(self._redo)

    @property
    def busy(self) -> bool:
        return self._task is not None

    def open(self, board: Board) -> None:
        # What was learned of another board would only fill the memory.
        self._universe.forget()
        self._lineages += 1
        self._change(board._replace(lineage=self._lineages, edited=False))

    def edit(self, pattern: Pattern) -> None:
        """Makes a changed pattern the new seed. The generation goes on counting."""
        if pattern != self.board.now:
            self._change(Board(pattern, pattern, None, self.board.lineage, edited=True))

    def undo(self) -> None:
        if not self._undo:
            raise LifeError("There is nothing to undo.")
        self._redo.append(self.board)
        self._switch(self._undo.pop())

    def redo(self) -> None:
        if not self._redo:
            raise LifeError("There is nothing to redo.")
        self._undo.append(self.board)
        self._switch(self._redo.pop())

    def go_to(self, target: int, run: int | None = None) -> None:
        """Sets out for a generation; `work` does the going. All of one `run` is one undo step."""
        first = self.board.seed.generation
        if target < first:
            raise LifeError(
                f"This board was loaded or last edited at generation {first:,}, and Life cannot "
                f"run backward.{' Undo goes further back.' * self.can_undo}"
            )
        if target >= 10**MAX_DIGITS:
            raise LimitError(f"A generation can have at most {MAX_DIGITS:,} digits.")
        self.stop()
        if target != self.board.now.generation:
            source = self._nearest(target if target == first else target - 1)
            self.journey = Journey(source.generation, source.generation, target)
            self._task = self._travel(source, target, run)

    def recall(self) -> None:
        """Sets out to find the generation before this one, if that is missing and not far."""
        board, target = self.board, self.board.now.generation - 1
        if self.busy or board.previous or target < board.seed.generation:
            return
        source = self._nearest(target)
        if source is board.before or target - source.generation <= _RECALL_DISTANCE:
            self._task = self._recall(source, target)

    def rehearse(self, pattern: Pattern, generations: int) -> Pattern:
        """Runs something that is not the board."""
        *_, last = self._states(pattern, generations)
        return last

    def stop(self) -> None:
        self._task = self.journey = None

    def work(self, more_time: Callable[[], bool]) -> None:
        """One slice, and further ones while there is time."""
        try:
            for _ in self._task or ():
                if not more_time():
                    return
        except LifeError:
            self.stop()
            raise
        self.stop()

    def _travel(self, source: Pattern, target: int, run: int | None) -> Iterator[None]:
        forward, remembered = (
            target > self.board.now.generation,
            run is not None and run == self._run,
        )
        # The last step is taken alone, so that the lens can explain it. A run would lose speed.
        legs = [target] if run is not None else [max(target - 1, source.generation), target]
        before = None
        for leg in legs:
            for state in self._states(source, leg):
                assert self.journey is not None
                self.journey = self.journey._replace(reached=state.generation)
                if state.generation != source.generation:
                    before, source = source, state
                    self._checkpoints.append(before)
                if source.generation == target or (
                    forward and source.generation > self.board.now.generation
                ):
                    if not remembered:
                        self._remember()
                    remembered, self._run = True, run
                    self._set(self.board._replace(now=source, before=before))
                if source.generation == target:
                    return
                yield

    def _recall(self, source: Pattern, target: int) -> Iterator[None]:
        for state in self._states(source, target):
            if state.generation == target:
                self._set(self.board._replace(before=state))
            else:
                yield

    def _states(self, source: Pattern, target: int) -> Iterator[Pattern]:
        if source.generation == target:
            yield source
            return
        self._universe.restore(source)
        for _ in self._universe.advance_in_slices(target - source.generation):
            yield self._universe.snapshot()

    def _nearest(self, generation: int) -> Pattern:
        """The latest known state that is not past a generation."""
        board = self.board
        known = (board.now, board.before, board.seed, *self._checkpoints)
        usable = (state for state in known if state and state.generation <= generation)
        return max(usable, key=lambda state: state.generation)

    def _remember(self) -> None:
        self._undo.append(self.board)
        self._redo.clear()

    def _change(self, board: Board) -> None:
        self._remember()
        self._switch(board)

    def _switch(self, board: Board) -> None:
        self.stop()
        self._run = None
        if board.seed is not self.board.seed:
            self._checkpoints.clear()
            self.seed_number += 1
        self._set(board)

    def _set(self, board: Board) -> None:
        self.board = board
        self.revision += 1
