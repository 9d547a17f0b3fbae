"""What to do with the answer to "what becomes of it?": go there, visit objects, label them."""

from life_core.analysis import Specimen
from life_core.geometry import Bounds, format_cell
from life_views.explore.state import Explorer

_MOST_LABELS = 300
_SMALLEST_LABELED_CELL = 2


def study(state: Explorer, budget: int) -> Explorer:
    state = state.paused().but(finding=None, visit=None)
    return state.asking("study", state.selection, budget).but(announcement="Working it out…")


def is_of_this_board(state: Explorer) -> bool:
    return state.finding is not None and state.finding.seed == state.status.seed


def scope(state: Explorer) -> str:
    """What was studied, where that is not simply the board."""
    if state.finding is None:
        return ""
    if state.finding.seed is None:
        return "This is about the selection, as if it were alone. Going there opens it as a board."
    if not is_of_this_board(state):
        return "The board has changed since. Going there opens what was studied."
    start = state.finding.fate.start
    return f"Studied from generation {start:,}, when the board was loaded or last edited." * bool(
        start
    )


def go_there(state: Explorer) -> Explorer:
    """To the generation at which it settles or dies."""
    if state.finding is None or state.finding.fate.settles_at is None:
        return state
    state = state.paused() if is_of_this_board(state) else state.paused().asking("open_studied")
    return state.asking("go_to", state.finding.fate.settles_at) if state.finding else state


def visit(state: Explorer, index: int) -> Explorer:
    """Camera and lens to an object of one kind; asked again, to the next of that kind."""
    if state.finding is None or not state.finding.fate.census:
        return state
    species = state.finding.fate.census[index]
    turn = (state.visit[1] + 1) % species.count if state.visit and state.visit[0] == index else 0
    specimen = species.specimens[turn]
    box = _where(state, specimen)
    state = state.paused() if box else go_there(state)
    box = box or specimen.box
    words = f"{species.label}, {turn + 1} of {species.count}, at {format_cell(box.center)}."
    # Through the queue, so that it comes after any jump.
    return state.but(visit=(index, turn), following=False).asking("point_out", box, words)


def labels(state: Explorer) -> list[tuple[Bounds, str]]:
    """The objects in view, once the board has settled and its cells can be seen."""
    camera = state.camera
    if (
        not (state.labeled and state.finding)
        or camera.dot < _SMALLEST_LABELED_CELL * camera.density
    ):
        return []
    in_view, found = camera.cells, []
    for species in state.finding.fate.census or ():
        for specimen in species.specimens:
            box = _where(state, specimen)
            if box and in_view.holds(box.center):
                found.append((box, species.label[:24]))
    return found[:_MOST_LABELS]


def toggle_labels(state: Explorer) -> Explorer:
    if state.labeled or state.finding is None:
        return state.but(labeled=False)
    settles_at = state.finding.fate.settles_at or 0
    there = is_of_this_board(state) and state.status.generation >= settles_at
    state = state if there else go_there(state)
    return state.but(labeled=True).saying(
        "Labels show from 2 px per cell. Zoom in if you see none."
    )


def _where(state: Explorer, specimen: Specimen) -> Bounds | None:
    return specimen.box_at(state.status.generation) if is_of_this_board(state) else None
