"""The lens: the Inspector's cells, preview and transition, for a window of the endless board."""

from life_core import Cell, narration
from life_core.geometry import format_cell
from life_views.cell_appearance import CellAppearance
from life_views.explore import telling
from life_views.explore.state import Explorer
from life_web.browser.dom import Element, has_focus, on, part, set_text
from life_web.explore.session import Session
from life_web.widgets import CellGrid, TransitionPanel, announce, label_axes


class Lens:
    def __init__(self, root: Element, session: Session) -> None:
        self._root = root
        self._session = session
        self._cells = part("lens-cells", root)
        window = session.state.lens
        self._grid: CellGrid = CellGrid(
            self._cells,
            window,
            on_activate=lambda cell: session.do(lambda state: state.activate(cell)),
            on_attention=self._draw_preview,
            on_rim=self._slide,
        )
        self._panel = TransitionPanel(part("transition", root), window)
        self._drawn: tuple[object, ...] = ()
        self._panel_drawn: tuple[object, ...] = ()
        # When the lens moves under the focus, a screen reader has to be told.
        self._owes_a_word = False
        self._finds = 0
        on(self._cells, "focusin", lambda _: self._follow_focus())

    def focus(self) -> None:
        self._grid.rest_on(self._session.state.cursor, focus=True)

    def draw(self, state: Explorer) -> bool:
        """Whether anything had to be drawn."""
        if state.finds != self._finds:
            self._finds, self._owes_a_word, self._drawn = state.finds, True, ()
        scene = (state.detail, state.lens, state.cursor, state.status.rule, bool(state.run))
        if scene == self._drawn:
            return False
        self._drawn = scene
        self._grid.move_to(state.lens)
        label_axes(part("lens", self._root), state.lens)
        self._grid.draw(lambda cell: _appearance(state, cell))
        self._grid.rest_on(state.cursor)
        self._draw_preview()
        if self._owes_a_word and telling.coming(state, state.cursor):
            appearance, self._owes_a_word = _appearance(state, state.cursor), False
            announce(f"{appearance.label}. {appearance.description or ''}".strip())
        return True

    def draw_transition(self, state: Explorer) -> None:
        why_none = telling.why_no_transition(state)
        scene = (state.detail, state.lens, state.status.rule, why_none)
        if scene != self._panel_drawn:
            self._panel_drawn, transition = scene, telling.last_transition(state)
            if transition is None and has_focus(part("transition", self._root)):
                self.focus()
            self._panel.draw(transition, why_none)

    def _follow_focus(self) -> None:
        if self._grid.tab_stop != self._session.state.cursor:
            self._session.do(lambda state: state.cursor_at(self._grid.tab_stop))

    def _slide(self, cell: Cell) -> None:
        self._session.do(lambda state: state.cursor_at(cell))
        self._owes_a_word = True
        self.draw(self._session.state)

    def _draw_preview(self) -> None:
        state = self._session.state
        decision = telling.coming(state, self._grid.attended or state.cursor)
        self._grid.light(decision)
        set_text(
            part("preview", self._root), narration.next_step(decision) if decision else "Looking…"
        )


def _appearance(state: Explorer, cell: Cell) -> CellAppearance:
    decision = telling.coming(state, cell)
    if decision is None:
        return CellAppearance(False, f"{format_cell(cell)}: not known yet")
    label = narration.cell_label(cell, decision.before)
    if not state.status.rule.grid.holds(cell):
        return CellAppearance(False, f"{label}, outside the grid", outcome="outside")
    return CellAppearance(
        decision.before, label, None if state.run else narration.next_step_briefly(decision)
    )
