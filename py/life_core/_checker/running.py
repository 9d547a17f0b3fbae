"""Runs someone's code, and keeps what it returned, raised and printed. This is no sandbox."""

import dis
import io
import sys
from collections.abc import Callable
from contextlib import redirect_stderr, redirect_stdout
from functools import lru_cache
from types import CodeType, FrameType
from typing import Any, NamedTuple, NoReturn

from life_core._checker.boards import Rows, box_of, next_rows
from life_core._words import counted

SOURCE_NAME = "<your code>"
DEMONSTRATION_HINT = 'Put any demonstration under: if __name__ == "__main__":'
MOST_PRINTED = 4000
#: The core has no clock, so an endless loop is known by the lines that one call runs.
MOST_LINES = 1_000_000

_LONGEST_MESSAGE = 300


class _EndlessError(BaseException):
    """Not an Exception, so that the `except Exception` of the code under test lets it by."""


class Problem(NamedTuple):
    #: The exception's name, or 'endless', 'nothing', 'size' or 'type'.
    kind: str
    text: str
    line: int | None = None

    @property
    def fatal(self) -> bool:
        """Whether going on to other boards would only take long."""
        return self.kind in ("endless", "MemoryError")


class Run(NamedTuple):
    value: Any
    problem: Problem | None
    printed: str


class Trial(NamedTuple):
    board: Rows
    returned: Rows | None
    problem: Problem | None
    printed: str
    #: Whether two returned rows are one list.
    aliased: bool = False
    #: Whether a new outer list was returned, with the old rows in it.
    shallow: bool = False

    @property
    def passed(self) -> bool:
        return self.returned == next_rows(self.board)


class _Paper(io.StringIO):
    def write(self, text: str) -> int:
        room = MOST_PRINTED + 1 - self.tell()
        if room > 0:
            super().write(text[:room])
        return len(text)


def run(work: Callable[[], object], file_name: str) -> Run:
    """Only lines from `file_name` are counted, or blamed."""
    lines_left = MOST_LINES

    def count(frame: FrameType, event: str, _: object) -> Any:
        nonlocal lines_left
        lines_left -= 1
        if lines_left < 0:
            raise _EndlessError
        return count

    def enter(frame: FrameType, *_: object) -> Any:
        if frame.f_code.co_filename != file_name:
            return None
        frame.f_trace_opcodes = _spins_unseen(frame.f_code)
        return count

    paper, earlier_trace = _Paper(), sys.gettrace()
    with redirect_stdout(paper), redirect_stderr(paper):
        sys.settrace(enter)
        try:
            value, problem = work(), None
        except (Exception, SystemExit, _EndlessError) as error:
            value, problem = None, _problem(error, file_name)
        finally:
            sys.settrace(earlier_trace)
    return Run(value, problem, paper.getvalue())


@lru_cache(maxsize=256)
def _spins_unseen(code: CodeType) -> bool:
    """Python 3.11 reports no lines for `while True: pass`, which is one jump to itself."""
    jumps = (each for each in dis.get_instructions(code) if each.opname == "JUMP_BACKWARD")
    return any(jump.argval == jump.offset for jump in jumps)


def _problem(error: BaseException, file_name: str) -> Problem:
    line, trace = None, error.__traceback__
    while trace:
        # Recursion overflows in a frame that has not begun, whose line is only the `def`.
        if trace.tb_frame.f_code.co_filename == file_name and trace.tb_lasti > 0:
            line = trace.tb_lineno
        trace = trace.tb_next
    if isinstance(error, _EndlessError):
        ran = f"It was stopped after running {MOST_LINES:,} lines. Is there a loop that never ends?"
        return Problem("endless", ran, line)
    kind, message = type(error).__name__, str(error)
    if isinstance(error, SyntaxError) and error.filename == file_name:
        line, message = error.lineno, error.msg
    elif isinstance(error, MemoryError):
        message = "it asked for more memory than there is"
    elif isinstance(error, SystemExit):
        message = "it called exit()"
    return Problem(kind, f"{kind}: {message[:_LONGEST_MESSAGE]}".removesuffix(": "), line)


def _no_input(*_: object) -> NoReturn:
    raise EOFError("there is no keyboard to read from here; the board comes in as `grid`")


def load(source: str) -> Run:
    """Runs a program as a module, so that what is under `if __name__ == "__main__"` is skipped."""

    def define() -> object:
        # A name that is in sys.modules, where dataclasses looks for it.
        names: dict[str, object] = {"__name__": __name__, "input": _no_input}
        exec(compile(source.removeprefix("\ufeff"), SOURCE_NAME, "exec", dont_inherit=True), names)
        return names.get("step")

    loaded = run(define, SOURCE_NAME)
    if loaded.problem and loaded.problem.kind == "endless":
        text = f"{loaded.problem.text} {DEMONSTRATION_HINT}"
        return loaded._replace(problem=loaded.problem._replace(text=text))
    if loaded.problem is None and not callable(loaded.value):
        missing = "There is no function called step. Start it with: def step(grid):"
        return loaded._replace(problem=Problem("nothing", missing))
    return loaded


def attempt(step: Callable[[Any], object], board: Rows, file_name: str) -> Trial:
    grid = [list(row) for row in board]
    given = list(grid)
    value, problem, printed = run(lambda: step(grid), file_name)
    value = value.tolist() if hasattr(value, "tolist") else value
    if problem := problem or _unreadable(value, board):
        return Trial(board, None, problem, printed)
    returned = tuple(tuple(map(int, row)) for row in value)
    aliased = len(set(map(id, value))) < len(value) and isinstance(value[0], list)
    return Trial(
        board, returned, None, printed, aliased, value is not grid and value[0] is given[0]
    )


def _unreadable(value: Any, board: Rows) -> Problem | None:
    if value is None:
        return Problem("nothing", "It returned None, not a board.")
    if not isinstance(value, list | tuple):
        return Problem("type", f"It returned a value of type {_type(value)}, not a list of rows.")
    for row in value:
        if not isinstance(row, list | tuple):
            return Problem("type", f"A row that it returned is of type {_type(row)}, not a list.")
    _, _, height, width = box_of(board)
    widths = sorted({len(row) for row in value})
    if len(value) != height or widths != [width]:
        cells = f" of {' or '.join(map(str, widths[:3]))}" if widths else ""
        wanted = f"{counted(height, 'row')} of {counted(width, 'cell')}"
        return Problem("size", f"It returned {counted(len(value), 'row')}{cells}, not {wanted}.")
    for cell in (cell for row in value for cell in row):
        if not isinstance(cell, int | float) or cell not in (0, 1):
            small = isinstance(cell, str | None) or (isinstance(cell, int) and abs(cell) < 10**9)
            shown = repr(cell)[:40] if small else f"of type {_type(cell)}"
            return Problem("type", f"A cell that it returned is {shown}, not 0 or 1.")
    return None


def _type(value: object) -> str:
    return type(value).__name__
