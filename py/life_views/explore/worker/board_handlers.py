"""The commands that open, replace or change a whole board."""

import random
import re
from collections.abc import Callable
from dataclasses import replace

from life_core import Bounds, LifeError, Pattern, Rule, library
from life_core.formats import from_link, read_noting_rule
from life_core.space import editing
from life_core.text import counted
from life_views.explore.protocol import Answer, Show, ShowFill, Snapshot, commands, done
from life_views.explore.storage import Board, from_record
from life_views.explore.worker.jumps import figures
from life_views.explore.worker.replies import snapshot_of
from life_views.explore.worker.workbench import Workbench
from life_views.messaging import Handlers

_SHUFFLE_PERCENT = 35

handlers = Handlers[Workbench]()


@handlers.of(commands.Undo)
def _undo(bench: Workbench, _: commands.Undo) -> Answer[None]:
    return _through_history(bench, bench.history.undo, "Undone.")


@handlers.of(commands.Redo)
def _redo(bench: Workbench, _: commands.Redo) -> Answer[None]:
    return _through_history(bench, bench.history.redo, "Redone.")


def _through_history(bench: Workbench, move: Callable[[], None], message: str) -> Answer[None]:
    number = bench.history.board.number
    move()
    is_other_board, bench.running = bench.history.board.number != number, False
    if is_other_board:
        bench.scratch.held = None
    return done(f"{message} {figures(bench.now)}", Show.NEW_BOARD if is_other_board else None)


@handlers.of(commands.Clear)
def _clear(bench: Workbench, _: commands.Clear) -> Answer[None]:
    bench.open(Pattern(rule=bench.now.rule))
    return done("Cleared the board. Undo brings it back.", Show.WHAT_IS_LEFT)


@handlers.of(commands.OpenText)
def _open_text(bench: Workbench, command: commands.OpenText) -> Answer[None]:
    pattern, names_rule = read_noting_rule(command.data, wasm=bench.wasm)
    stem = re.sub(r"(\.[a-z]{2,5})?(\.gz)?$", "", command.file_name, count=1, flags=re.I)
    pattern = replace(pattern, name=pattern.name or stem)
    if names_rule or pattern.rule == bench.now.rule:
        return bench.open(pattern)
    return bench.open(pattern, f"It names no rule, so the rule is now Life, not {bench.now.rule}.")


@handlers.of(commands.OpenLink)
def _open_link(bench: Workbench, command: commands.OpenLink) -> Answer[None]:
    return bench.open(from_link(command.fragment))


@handlers.of(commands.OpenEntry)
def _open_entry(bench: Workbench, command: commands.OpenEntry) -> Answer[None]:
    return bench.open(library.entry(command.name).pattern)


@handlers.of(commands.OpenPattern)
def _open_pattern(bench: Workbench, command: commands.OpenPattern) -> Answer[None]:
    return bench.open(command.pattern)


@handlers.of(commands.OpenRecord)
def _open_record(bench: Workbench, command: commands.OpenRecord) -> Answer[None]:
    # The edits are in the save that this came from, so the copy has none of its own yet.
    board = from_record(command.record)._replace(edited=False)
    return bench.open(board.now, board=board)


@handlers.of(commands.OpenHeld)
def _open_held(bench: Workbench, _: commands.OpenHeld) -> Answer[None]:
    held = bench.scratch.held
    if held is None or held.pattern is None:
        raise LifeError("There is no pattern to open.")
    return bench.open(held.pattern)


@handlers.of(commands.OpenAnalyzed)
def _open_analyzed(bench: Workbench, _: commands.OpenAnalyzed) -> Answer[None]:
    if bench.scratch.analyzed is None:
        raise LifeError("Ask what becomes of it again first.")
    return bench.open(bench.scratch.analyzed)


@handlers.of(commands.SetRule)
def _set_rule(bench: Workbench, command: commands.SetRule) -> Answer[None]:
    rule, selection = Rule.parse(command.text), bench.history.selection
    cells = editing.onto(bench.now.cells, rule.grid)
    moved = cells is not bench.now.cells
    bench.history.edit(replace(bench.now, rule=rule, cells=cells), None if moved else selection)
    return done(f"The rule is now {rule}." + (" The pattern moved to its middle." if moved else ""))


@handlers.of(commands.Rename)
def _rename(bench: Workbench, command: commands.Rename) -> Answer[Snapshot]:
    bench.history.rename(command.name)
    return Answer(snapshot_of(bench))


@handlers.of(commands.Fill)
def _fill(bench: Workbench, command: commands.Fill) -> Answer[None]:
    now, selection = bench.now, bench.history.selection
    wanted = selection or command.area or bench.selection
    extent = now.rule.grid.extent(wanted)
    box = (wanted if selection else _moved_into(wanted, extent)).overlap(extent)
    cells = editing.random_cells(box, command.percent, command.seed)
    covered = now.cells.window(box)
    if rest := now.cells - covered:
        filled, edited = replace(now, cells=rest | cells), True
    else:
        # Its name is all that it takes to make it again, so it does not count as an edit.
        name = _soup_name(command.percent, command.seed)
        filled, edited = Pattern(cells, now.rule, now.generation, name), False
    if rest and not covered:
        bench.history.edit(filled, selection)
    else:
        # A new board, so that the one whose cells are lost stays among the earlier boards.
        bench.history.open(Board(filled, filled, edited=edited))
        bench.history.selection = selection
    message = f"Filled with {counted(cells.population, 'live cell')}."
    if box[2:] != wanted[2:]:
        message += f" Only {box.height:,} high by {box.width:,} wide fits on the grid."
    return done(message, ShowFill(box))


@handlers.of(commands.Shuffle)
def _shuffle(bench: Workbench, command: commands.Shuffle) -> Answer[None]:
    rule, seed = bench.now.rule, str(random.randrange(10**6))
    extent = rule.grid.extent(command.area)
    box = _moved_into(command.area, extent).overlap(extent)
    cells = editing.random_cells(box, _SHUFFLE_PERCENT, seed)
    running = bench.running
    message = f"A fresh soup, {box.height:,} high by {box.width:,} wide."
    bench.open(Pattern(cells, rule, name=_soup_name(_SHUFFLE_PERCENT, seed), comments=[message]))
    bench.running = running
    return done(message, None if box == command.area else ShowFill(box))


def _soup_name(percent: float, seed: str) -> str:
    return f"Random, {percent:g}%, seed {seed}"


def _moved_into(box: Bounds, room: Bounds) -> Bounds:
    """The box moved just far enough to lie within `room`, or to cover it if it is larger."""
    top = max(min(box.top, room.bottom - box.height), room.top)
    left = max(min(box.left, room.right - box.width), room.left)
    return box._replace(top=top, left=left)
