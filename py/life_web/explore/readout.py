"""Explore's figures, words and control states. Only what changed is written to the page."""

from collections.abc import Callable
from functools import partial

from life_core.counts import abbreviated
from life_core.geometry import format_cell
from life_views.explore.page import SPEEDS, Explorer, status_text, tools
from life_web.browser.dom import Element, find, has_focus, part, set_attribute, set_text
from life_web.browser.objects import options

_PLOT_SIZE = 300, 50


def bring_board_into_view() -> None:
    """Scrolls to the board. On a phone it is far above the buttons that act on it."""
    for name in ("stage", "notice"):
        part(name, find("#explore")).scrollIntoView(options(block="nearest"))


class Readout:
    def __init__(self, root: Element) -> None:
        self._root = root
        self._written: dict[tuple[str, str], object] = {}
        part("speed", root).setAttribute("max", str(len(SPEEDS) - 1))

    def draw(self, state: Explorer) -> None:
        status = state.status
        self.text("generation", f"{status.generation:,}")
        self.text("population", f"{status.population:,}")
        self.text(
            "glance",
            f"Generation {abbreviated(status.generation)} · {abbreviated(status.population)} cells",
        )
        self.text("notice", state.notice.text)
        self._attribute(
            '[data-part="notice"]', "data-warning", "" if state.notice.warning else None
        )
        where = f"{format_cell(state.pointer.hover)} · " if state.pointer.hover else ""
        self.text("pointer", where + state.camera.scale_text)
        self._write("rule", "", status.rule, partial(self._draw_rule, state))
        self._write("speed", "", state.playback.speed, partial(self._draw_speed, state))
        about_board = (status.name, status.notes, status.can_undo, status.can_redo, status.held)
        controls = (
            about_board,
            state.tools.chosen,
            state.running,
            state.following,
            state.tools.selection,
        )
        self._write("controls", "", controls, partial(self._draw_controls, state))

    def draw_slow_parts(self, state: Explorer) -> None:
        self.text("in-view", status_text.in_view(state))
        self._write("trace", "", state.populations, partial(self._draw_trace, state))

    def draw_progress(self, state: Explorer, waiting: bool) -> None:
        jump = None if state.running else state.status.jump
        share, text = status_text.progress(jump) if jump else (None, "Working…")
        self.show("progress", bool(jump) or waiting)
        self.text("progress-text", text)
        self._attribute("progress", "value", None if share is None else str(share))

    def draw_saving(self, is_saved: bool, problem: str) -> None:
        self.text(
            "saving", "Not saved" if problem else "Saved on this device" if is_saved else "Saving…"
        )
        self.show("storage-problem", bool(problem))
        advice = f"The board cannot be saved: {problem}. Use Export or Share to keep it."
        self.text("storage-problem", advice if problem else "")

    def text(self, name: str, text: str) -> None:
        self._write(name, "text", text, lambda: set_text(part(name, self._root), text))

    def show(self, name: str, shown: bool) -> None:
        def write() -> None:
            element = part(name, self._root)
            if not shown and has_focus(element):
                part("stage", self._root).focus()
            element.hidden = not shown

        self._write(name, "shown", shown, write)

    def _draw_rule(self, state: Explorer) -> None:
        rule = state.status.rule
        self.text("rule", f"{rule.name} {rule}" if rule.name else str(rule))

    def _draw_speed(self, state: Explorer) -> None:
        slider, text = part("speed", self._root), SPEEDS[state.playback.speed].text
        slider.value = str(state.playback.speed)
        slider.setAttribute("aria-valuetext", text)
        self.text("speed-text", text)

    def _draw_trace(self, state: Explorer) -> None:
        self._attribute("polyline", "points", state.populations.points(*_PLOT_SIZE))
        self._attribute('[data-part="plot"]', "aria-label", state.populations.summary)

    def _draw_controls(self, state: Explorer) -> None:
        status, held = state.status, state.status.held
        self.text("name", status.name or "Untitled")
        self.text("notes", status.notes)
        self.show("about", bool(status.notes))
        for action, pressed in [
            ("follow", state.following),
            *((tool, tool == state.tools.chosen) for tool in tools.TOOLS),
        ]:
            self._attribute(f'[data-action="{action}"]', "aria-pressed", str(pressed).lower())
        for action, name, value in (
            ("run", "aria-current", state.running),
            ("undo", "aria-disabled", not status.can_undo),
            ("redo", "aria-disabled", not status.can_redo),
        ):
            self._attribute(f'[data-action="{action}"]', name, "true" if value else None)
        self._attribute('[data-part="stage"]', "data-tool", "place" if held else state.tools.chosen)
        self.show("held-bar", held is not None)
        self.show("open-held", bool(held and held.can_open))
        self.text("held-name", held.name if held else "")
        self.show(
            "selection-bar",
            held is None and (state.tools.chosen == "select" or bool(state.tools.selection)),
        )

    def _attribute(self, selector: str, name: str, value: str | None) -> None:
        self._write(
            selector, name, value, lambda: set_attribute(find(selector, self._root), name, value)
        )

    def _write(self, where: str, what: str, value: object, write: Callable[[], None]) -> None:
        if self._written.get((where, what), self) != value:
            self._written[where, what] = value
            write()
