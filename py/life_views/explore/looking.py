"""What the page needs to draw a viewport. Its size follows the screen, not the pattern."""

from life_core.geometry import Bounds, Cell
from life_core.pattern import Pattern
from life_core.render import HIGHLIGHT, WHITE, Bitmap, to_bitmap
from life_views.explore.hand import Hand
from life_views.explore.messages import (
    LONGEST_NAME,
    Answer,
    Detail,
    Reply,
    Request,
    Status,
    Viewport,
)
from life_views.explore.timeline import Board, Timeline

_LENS_MARGIN = 5
_LONGEST_NOTES = 10_000


def reply(
    request: Request,
    answer: Answer,
    timeline: Timeline,
    hand: Hand | None,
    study: float | None,
    in_run: bool,
) -> Reply:
    status, viewport = _status(timeline, hand, study), request.viewport
    # On the way to a generation, drawing every slice would take as long as computing it.
    # And for a board that was just opened, the page is about to look somewhere else.
    if viewport is None or answer.opened or (timeline.journey and not (in_run or request.detailed)):
        return Reply(answer, status)
    detailed = request.detailed or not in_run
    return Reply(
        answer,
        status,
        to_bitmap(timeline.board.now.cells, viewport.pixels, viewport.zoom, WHITE),
        _held_picture(hand, viewport) if hand else None,
        _detail(timeline.board, viewport) if detailed else None,
        looked=True,
    )


def _status(timeline: Timeline, hand: Hand | None, study: float | None) -> Status:
    board, now = timeline.board, timeline.board.now
    notes = [f"By {now.author}"] * bool(now.author) + list(now.comments[:500])
    return Status(
        rule=now.rule,
        generation=now.generation,
        population=now.cells.population,
        bounds=now.cells.bounds,
        name=now.name[:LONGEST_NAME],
        notes="\n".join(notes)[:_LONGEST_NOTES],
        can_undo=timeline.can_undo,
        can_redo=timeline.can_redo,
        held=hand.held if hand else None,
        journey=timeline.journey,
        busy=timeline.busy or study is not None,
        revision=timeline.revision,
        lineage=board.lineage,
        seed=timeline.seed_number,
        study=study,
        edited=board.edited,
    )


def _held_picture(hand: Hand, viewport: Viewport) -> Bitmap | None:
    """What is held, where it would land. Only the window moves, which is cheap."""
    pixels, zoom, box = viewport.pixels, viewport.zoom, hand.box_around(viewport.aim)
    down, across = box.top >> zoom, box.left >> zoom
    found = to_bitmap(hand.cells, _shifted(pixels, -down, -across), zoom, HIGHLIGHT)
    return found and found._replace(pixels=_shifted(found.pixels, down, across))


def _detail(board: Board, viewport: Viewport) -> Detail:
    known, previous = viewport.lens.grown(_LENS_MARGIN), board.previous
    in_view = Bounds(*(number << viewport.zoom for number in viewport.pixels))
    return Detail(
        known,
        board.now.generation,
        _live_around(board.now, known),
        _live_around(previous, known) if previous else None,
        board.now.cells.window(in_view).population,
    )


def _live_around(pattern: Pattern, window: Bounds) -> frozenset[Cell]:
    """The live cells in a window and all that they count, across joined edges too."""
    grid, rim = pattern.rule.grid, window.grown(1)
    live = set(pattern.cells.window(rim))
    if (grid.clearance(rim) or 0) < 0:
        for position in rim.overlap(grid.extent(rim).grown(1)).cells():
            cell = None if grid.holds(position) else grid.resolve(position)
            if cell is not None and cell in pattern.cells:
                live.add(cell)
    return frozenset(live)


def _shifted(box: Bounds, down: int, across: int) -> Bounds:
    return box._replace(top=box.top + down, left=box.left + across)
