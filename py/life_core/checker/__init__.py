"""Checks someone's own `step(grid)` against the rule, and says what is wrong with it."""

from life_core.checker.boards import Rows, box_of, next_rows, trial_boards
from life_core.checker.check import check_step
from life_core.checker.diagnosis import Diagnosis
from life_core.checker.report import (
    TIME_LIMIT_SECONDS,
    StepReport,
    ended,
    from_json,
    timed_out,
    to_json,
)

__all__ = [
    "TIME_LIMIT_SECONDS",
    "Diagnosis",
    "Rows",
    "StepReport",
    "box_of",
    "check_step",
    "ended",
    "from_json",
    "next_rows",
    "timed_out",
    "to_json",
    "trial_boards",
]
