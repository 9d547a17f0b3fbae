"""The Inspector's answer to "What came before?"."""

from collections.abc import Callable

from life_core import Cell
from life_core.inspector import Inspector
from life_views.predecessor_list import PAGE_SIZE, PredecessorList
from life_web.browser.dom import (
    Element,
    Event,
    find,
    from_template,
    has_focus,
    on,
    part,
    reveal,
    set_attribute,
    set_flag,
    set_text,
)
from life_web.widgets import announce


class PredecessorPanel:
    def __init__(self, root: Element, on_open: Callable[[Inspector], None]) -> None:
        self._opener, self._panel = part("ask-before", root), part("before", root)
        self._on_open = on_open
        self._panel.append(from_template("before"))
        self._list = PredecessorList(frozenset())
        self._items: list[Element] = []
        slider = self._part("page")
        on(self._opener, "click", lambda _: self._toggle())
        on(self._part("boards"), "click", self._chosen)
        on(slider, "input", lambda _: self._turn_to(int(slider.value)))
        on(self._part("smaller"), "click", lambda _: self._turn_by(-1))
        on(self._part("larger"), "click", lambda _: self._turn_by(1))

    def show(self, board: frozenset[Cell]) -> None:
        if board != self._list.board:
            self._list = PredecessorList(board)
            self._draw()

    def _part(self, name: str) -> Element:
        return part(name, self._panel)

    def _toggle(self) -> None:
        self._panel.hidden = not self._panel.hidden
        self._opener.setAttribute("aria-expanded", str(not self._panel.hidden).lower())
        if not self._panel.hidden:
            self._draw()
            reveal(self._panel)
            announce(self._list.summary)

    def _turn_by(self, pages: int) -> None:
        self._turn_to(self._list.page_number + pages)
        announce(self._list.place)

    def _turn_to(self, page_number: int) -> None:
        self._list = self._list.on_page(page_number)
        self._draw()

    def _chosen(self, event: Event) -> None:
        # The second half of a double press would open a board of the list that has replaced this.
        if (button := event.target.closest("button")) and event.detail < 2:
            self._on_open(self._list.page[int(button.value)].opened)

    def _draw(self) -> None:
        if self._panel.hidden:
            return
        listed, page, had_focus = self._list, self._list.page, has_focus(self._panel)
        if not self._items:
            self._items = [from_template("predecessor") for _ in range(PAGE_SIZE)]
            self._part("boards").append(*self._items)
        for index, item in enumerate(self._items):
            item.hidden, button = index >= len(page), find("button", item)
            if not item.hidden:
                button.value = str(index)
                set_attribute(button, "aria-label", page[index].label)
                squares = (f"M{column}.1 {row}.1h.8v.8h-.8z" for row, column in page[index].cells)
                set_attribute(part("cells", item), "d", "".join(squares))
        set_text(self._part("count"), listed.summary)
        set_text(self._part("place"), f"{listed.place} Choose one as the seed." if page else "")
        self._part("pager").hidden = listed.pages < 2
        slider = self._part("page")
        slider.max, slider.value = str(max(listed.pages - 1, 0)), str(listed.page_number)
        set_attribute(slider, "aria-valuetext", listed.place)
        set_flag(self._part("smaller"), "aria-disabled", listed.page_number == 0)
        set_flag(self._part("larger"), "aria-disabled", listed.page_number >= listed.pages - 1)
        if had_focus and not self._panel.querySelector(":focus:not([hidden] *)"):
            self._opener.focus()
