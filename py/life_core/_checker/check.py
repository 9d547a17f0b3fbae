"""Tries a `step` on every board, and reports on the smallest that fails."""

from collections.abc import Callable
from typing import Any

from life_core._checker import running
from life_core._checker.boards import Rows, rows_of, smaller_than, trial_boards
from life_core._checker.diagnosis import diagnose
from life_core._checker.report import StepReport
from life_core._checker.running import Trial
from life_core.inspector import BOARD, PRESETS


def check_step(step: Callable[[Any], object] | str) -> StepReport:
    """Checks a function, or the source of a program that defines `step`.

    `step(grid)` gets a list of lists of 0 and 1, and must return the next generation, with
    positions outside counted as dead. The code runs in this process, with all its rights.
    """
    if callable(step):
        file_name = getattr(getattr(step, "__code__", None), "co_filename", "")
        return _check(lambda board: running.attempt(step, board, file_name), "")
    function, problem, printed = running.load(step)
    if problem:
        return StepReport(error=problem.text, line=problem.line, printed=_cut(printed))
    return _check(lambda board: running.attempt(function, board, running.SOURCE_NAME), printed)


def _check(attempt: Callable[[Rows], Trial], printed: str) -> StepReport:
    trials: dict[Rows, Trial] = {}
    stopped = False
    for board in trial_boards():
        trial = trials[board] = attempt(board)
        if stopped := bool(trial.problem and trial.problem.fatal):
            break
    failed = [trial for trial in trials.values() if not trial.passed]
    if not failed:
        blinker = trials[rows_of(PRESETS["Blinker"].cells, BOARD)]
        return StepReport(len(trials), printed=_cut(printed + blinker.printed))
    shown = failed[-1] if stopped else _shrunk(failed[0], attempt)
    return StepReport(
        tried=len(trials),
        failed=len(failed),
        board=shown.board,
        returned=shown.returned,
        error=shown.problem.text if shown.problem else "",
        line=shown.problem.line if shown.problem else None,
        diagnoses=() if stopped else diagnose(list(trials.values())),
        printed=_cut(printed + shown.printed),
    )


def _shrunk(failure: Trial, attempt: Callable[[Rows], Trial]) -> Trial:
    attempts = map(attempt, smaller_than(failure.board))
    smaller = next((trial for trial in attempts if not trial.passed), None)
    return _shrunk(smaller, attempt) if smaller else failure


def _cut(printed: str) -> str:
    if len(printed) <= running.MOST_PRINTED:
        return printed
    return f"{printed[: running.MOST_PRINTED]}\n[Cut off after {running.MOST_PRINTED:,} characters]"
