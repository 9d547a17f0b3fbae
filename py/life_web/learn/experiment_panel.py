"""Draws any experiment, and forwards events from its buttons and slider."""

from collections.abc import Callable

from life_core import Cell
from life_views.cell_appearance import CellAppearance
from life_views.learn import Experiment
from life_web.browser.clock import Ticker
from life_web.browser.dom import (
    Element,
    Event,
    from_template,
    on,
    part,
    set_attribute,
    set_flag,
    set_items,
    set_text,
    show_text,
)
from life_web.learn.board_figure import BoardFigure
from life_web.widgets import announce


class ExperimentPanel:
    def __init__(
        self,
        root: Element,
        state: Experiment,
        on_change: Callable[[Experiment], None] = lambda _: None,
    ) -> None:
        """`root` holds the buttons; the slider, the boards and the words are added."""
        self.state = state
        self._root = root
        self._on_change = on_change
        self._ticker = Ticker(state.interval_ms, lambda: self._commit(self.state.tick()))
        self._slider: Element | None = None
        if state.last:
            part("controls", root).append(from_template("scrubber"))
            self._slider = slider = part("position", root)
            slider.setAttribute("max", str(state.last))
            slider.setAttribute("aria-label", state.unit)
            on(slider, "input", lambda _: self._commit(self.state.at(int(slider.value))))
        root.append(from_template("findings"))
        part("why", root).hidden = not any(board.appearances for board in state.boards)
        self._figures = [
            BoardFigure(part("boards", root), board, self._touched, self._explain)
            for board in state.boards
        ]
        self._explained: tuple[BoardFigure, Cell] | None = None
        self._invitation = part("why", root).textContent
        on(root, "click", self._clicked)
        self.show(state)

    def pause(self) -> None:
        if self.state.running:
            self.show(self.state.act("pause"))

    def _clicked(self, event: Event) -> None:
        if button := event.target.closest("[data-action]"):
            self._commit(self.state.act(button.getAttribute("data-action")))

    def _touched(self, cell: Cell) -> None:
        self._commit(self.state.touch(cell))

    def _commit(self, state: Experiment) -> None:
        self.show(state)
        set_attribute(self._root, "data-latest", None)
        announce(state.announcement)
        self._on_change(state)

    def show(self, state: Experiment) -> None:
        self.state, root = state, self._root
        self._ticker.turn(state.running)
        for figure, board in zip(self._figures, state.boards, strict=True):
            figure.draw(board)
        if self._slider:
            self._slider.value = str(state.position)
            set_attribute(self._slider, "aria-valuetext", state.place)
            set_text(part("place", root), state.place)
        for button in root.querySelectorAll("[data-action]"):
            action = button.getAttribute("data-action")
            set_flag(button, "aria-current", action == "run" and state.running)
            set_flag(button, "aria-disabled", state.is_spent(action))
        show_text(part("verdict", root), state.verdict)
        set_items(part("details", root), state.details)
        self._draw_why()

    def _explain(self, figure: BoardFigure, cell: Cell) -> None:
        self._explained = figure, cell
        set_attribute(self._root, "data-latest", "why")
        self._draw_why()

    def _draw_why(self) -> None:
        text = self._invitation
        if self._explained:
            figure, cell = self._explained
            appearance: CellAppearance = (figure.board.appearances or {})[cell]
            text = f"{figure.board.title}. {appearance.label}. {appearance.description or ''}"
        set_text(part("why", self._root), text)
