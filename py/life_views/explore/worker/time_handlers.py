"""The commands that run the board."""

from life_core.counts import abbreviated
from life_views.explore.protocol import Answer, Show, commands, done
from life_views.explore.worker.jumps import Jump, figures
from life_views.explore.worker.workbench import Workbench
from life_views.messaging import Handlers

handlers = Handlers[Workbench]()


@handlers.of(commands.Look)
@handlers.of(commands.Continue)
def _nothing(bench: Workbench, _: object) -> Answer[None]:
    return done()


@handlers.of(commands.Advance)
def _advance(bench: Workbench, command: commands.Advance) -> Answer[None]:
    _start_jump(bench, bench.now.generation + command.generations, command.run)
    return done()


@handlers.of(commands.Step)
def _step(bench: Workbench, command: commands.Step) -> Answer[None]:
    # Presses can come faster than steps are computed, and none may be dropped.
    earlier = bench.jobs.find(Jump)
    start = earlier.progress.target if earlier and earlier.is_stepping else bench.now.generation
    if jump := _start_jump(bench, start + command.direction):
        jump.is_stepping = True
    return done() if command.direction > 0 else _going(bench, jump)


@handlers.of(commands.GoTo)
def _go_to(bench: Workbench, command: commands.GoTo) -> Answer[None]:
    return _going(bench, _start_jump(bench, command.generation))


@handlers.of(commands.Scrub)
def _scrub(bench: Workbench, command: commands.Scrub) -> Answer[None]:
    if jump := _start_jump(bench, command.generation):
        jump.undo_step = "scrubbing"
    return done()


@handlers.of(commands.Reset)
def _reset(bench: Workbench, _: commands.Reset) -> Answer[None]:
    if jump := _start_jump(bench, bench.history.board.seed.generation):
        jump.effect = Show.WHAT_IS_LEFT
    return done(figures(bench.now), Show.WHAT_IS_LEFT)


@handlers.of(commands.Stop)
def _stop(bench: Workbench, command: commands.Stop) -> Answer[None]:
    bench.running = False
    bench.jobs.release_board()
    return done(command.message and f"{command.message} {figures(bench.now)}")


def _start_jump(bench: Workbench, target: int, run: int | None = None) -> Jump | None:
    """None if the board is there already."""
    jump = Jump(bench.history, bench.simulator, target, run)
    bench.running = run is not None
    if target == bench.now.generation:
        bench.jobs.release_board()
        return None
    bench.jobs.start(jump)
    return jump


def _going(bench: Workbench, jump: Jump | None) -> Answer[None]:
    if jump is None:
        return done(figures(bench.now))
    return done(f"Going to generation {abbreviated(jump.progress.target)}.")
