"""What an embedded board does differently from Explore."""

from life_core import Cell
from life_views.explore import link_view
from life_views.explore.page import Explorer, navigation, questions


def fitted(state: Explorer, fragment: str) -> Explorer:
    """Shows the whole pattern, or what the link asks for. The lens is hidden until it is used."""
    state = link_view.applied(navigation.as_scripted(navigation.fit(state)), fragment)
    return state.with_display(state.display._replace(presenting=not state.lens.is_chosen))


def explain(state: Explorer, cell: Cell) -> Explorer:
    state = state.with_display(state.display._replace(presenting=False))
    return questions.tell(navigation.center_lens(state, cell), "cell")


def caption(state: Explorer) -> str:
    """It covers part of the board, so only a cell's explanation or a warning is shown."""
    notice = state.notice
    return notice.text if notice.explains_cell or notice.warning else ""
