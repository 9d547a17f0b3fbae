"""What presses, drags and pinches on the board do."""

from math import hypot

from life_core.geometry import Bounds, Cell
from life_core.space import line
from life_views.explore.state import Drag, Explorer, Sketch, Touch

# How far fingers must spread or close for one step of zoom.
_PINCH_STEP = 1.3
_MARKING = ("draw", "erase", "line", "rectangle", "circle")


def pressed(state: Explorer, touch: Touch, panning: bool = False) -> Explorer:
    """`panning` is for the mouse buttons that pan whatever the tool."""
    cell = state.camera.cell_at(touch.x, touch.y)
    others = tuple(each for each in state.touches if each.pointer != touch.pointer)
    state = state.but(touches=(*others, touch))
    if others:
        # A second finger shows that the first did not mean to draw.
        state = state.asking("drop", "") if state.drag and state.drag.kind == "move" else state
        return state.but(drag=Drag("pinch", cell, cell, spread=_spread(state.touches)))
    if panning:
        return state.but(drag=Drag("pan", cell, cell))
    if state.status.held:
        return state.but(drag=Drag("place", cell, cell), aim=cell)
    if state.tool in _MARKING and state.camera.zoom:
        state = state.saying("Cells are smaller than a pixel here. Zoom in to draw.")
        return state.but(drag=Drag("pan", cell, cell))
    stroke = frozenset([cell] * (state.tool in ("draw", "erase")))
    state = state.but(drag=Drag(state.tool, cell, cell, stroke))
    return state.inspecting(cell) if state.tool == "inspect" else state


def moved(state: Explorer, touch: Touch) -> Explorer:
    cell, drag, before = state.camera.cell_at(touch.x, touch.y), state.drag, state.touches
    last = next((each for each in before if each.pointer == touch.pointer), None)
    if drag is None or last is None:
        return state if cell == state.hover else state.but(hover=cell, aim=cell)
    state = state.but(hover=cell, touches=tuple(touch if each is last else each for each in before))
    if drag.kind in ("pan", "pinch"):
        (x, y), (old_x, old_y) = _middle(state.touches), _middle(before)
        state = state.panned(round(x) - round(old_x), round(y) - round(old_y))
        return (
            _pinched(state, drag) if len(before) > 1 else state.but(drag=drag._replace(panned=True))
        )
    if cell == drag.end:
        return state
    if (
        drag.kind == "select"
        and not state.anchor
        and state.selection
        and state.selection.holds(drag.start)
    ):
        state, drag = state.paused().on_selection("lift"), drag._replace(kind="move")
    stroke = drag.stroke and drag.stroke | line(drag.end, cell)
    state = state.but(drag=drag._replace(end=cell, stroke=stroke), aim=_aim(state, drag, cell))
    return state.inspecting(cell) if drag.kind == "inspect" else state


def released(state: Explorer, pointer: int, canceled: bool = False) -> Explorer:
    drag, touches = state.drag, tuple(each for each in state.touches if each.pointer != pointer)
    if touches == state.touches:
        return state
    state = state.but(touches=touches, drag=drag if touches else None)
    if drag and canceled and drag.kind == "move":
        return state.asking("drop", "")
    if drag and not canceled and drag.kind == state.tool == "pan" and not drag.panned:
        return state.but(
            camera=state.camera.centered_on(Bounds(*drag.start, 1, 1)), following=False
        )
    if drag is None or canceled or drag.kind in ("pan", "pinch"):
        return state
    if drag.kind == "inspect":
        return state.activate(drag.end)
    if drag.kind in ("place", "move"):
        return state.asking("place", state.aim)
    if len(drag.stroke) > 1:
        return state.painting(Sketch(drag.stroke, drag.kind == "draw"))
    if drag.start != drag.end:
        return state.spanned(drag.start, drag.end)
    # Two presses do what a drag does, for those who cannot drag.
    return state.inspecting(drag.start).activate(drag.start)


def left(state: Explorer) -> Explorer:
    """Off the board, the lens does the aiming again."""
    return state if state.drag else state.but(hover=None, aim=state.cursor)


def _aim(state: Explorer, drag: Drag, cell: Cell) -> Cell:
    if drag.kind != "move" or state.selection is None:
        return cell
    row, column = state.selection.center
    return row + cell[0] - drag.start[0], column + cell[1] - drag.start[1]


def _pinched(state: Explorer, drag: Drag) -> Explorer:
    spread = _spread(state.touches)
    steps = (spread > drag.spread * _PINCH_STEP) - (spread < drag.spread / _PINCH_STEP)
    if not steps:
        return state
    return state.zoomed(steps, _middle(state.touches)).but(drag=drag._replace(spread=spread))


def _spread(touches: tuple[Touch, ...]) -> float:
    return hypot(touches[0].x - touches[1].x, touches[0].y - touches[1].y)


def _middle(touches: tuple[Touch, ...]) -> tuple[float, float]:
    return (
        sum(touch.x for touch in touches) / len(touches),
        sum(touch.y for touch in touches) / len(touches),
    )
