"""The worker that runs a learner's code. It serves for one check."""

from life_core import StepReport, check_step
from life_core.checker import next_rows, trial_boards
from life_views.learn import check_commands
from life_views.messaging import Handlers

handlers = Handlers[None]()


@handlers.of(check_commands.Prepare)
def _prepare(_: None, command: check_commands.Prepare) -> None:
    for board in trial_boards():
        next_rows(board)


@handlers.of(check_commands.Check)
def _check(_: None, command: check_commands.Check) -> StepReport:
    return check_step(command.source.encode(errors="replace").decode())
