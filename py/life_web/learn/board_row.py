"""A row of boards whose number and size can change."""

from collections.abc import Callable, Sequence
from functools import partial

from life_core import Cell
from life_views.learn import LessonBoard
from life_web.browser.dom import Element, element, set_text
from life_web.learn.board_figure import BoardFigure


class BoardRow:
    def __init__(self, root: Element, why: Element, on_edit: Callable[[int, Cell], None]) -> None:
        """`on_edit` gets the number of the board. `why` shows the cell that has the attention."""
        self._root, self._why, self._on_edit = root, why, on_edit
        # Listeners last as long as the page, so figures are kept for when their layout comes again.
        self._made: dict[object, tuple[Element, list[BoardFigure]]] = {}
        self._layout: object = None

    def draw(self, boards: Sequence[LessonBoard]) -> None:
        layout = tuple((board.window, board.editable) for board in boards)
        if layout not in self._made:
            holder = element("div")
            holder.className = "boards"
            holder.style.setProperty("--columns", str(boards[0].window.width if boards else 0))
            self._made[layout] = (
                holder,
                [
                    BoardFigure(holder, board, partial(self._on_edit, number), self._explain)
                    for number, board in enumerate(boards)
                ],
            )
        holder, figures = self._made[layout]
        if layout != self._layout:
            self._layout = layout
            self._root.replaceChildren(holder)
        set_text(self._why, "")
        for figure, board in zip(figures, boards, strict=True):
            figure.draw(board)

    def _explain(self, figure: BoardFigure, cell: Cell) -> None:
        appearance = (figure.board.appearances or {})[cell]
        set_text(self._why, f"{appearance.label}. {appearance.description or ''}")
