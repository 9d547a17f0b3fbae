"""The editor, kept in step with the stored draft, and the list of earlier drafts."""

from collections.abc import Callable

from life_core.text import counted
from life_views.learn import Drafts
from life_web.browser import storage
from life_web.browser.dom import Element, Event, find, from_template, on, part, set_text, show_text
from life_web.browser.editor import Editor
from life_web.widgets import announce

_NOT_KEPT = "The draft cannot be saved: the browser's storage is full or blocked."


class DraftPanel:
    def __init__(
        self, page: Element, on_edit: Callable[[], None], on_run: Callable[[], None]
    ) -> None:
        self._page, self._on_edit = page, on_edit
        self._starter = part("starter", page).textContent
        self._drafts = Drafts(storage.shared, self._starter)
        self._listed: list[str] = []
        self.editor = Editor(part("editor", page), self._drafts.latest(), self._edited, on_run)
        on(
            part("start-over", page),
            "click",
            lambda _: self._replace(self._starter, "Started over."),
        )
        on(part("earlier-list", page), "click", self._restore)
        storage.on_change_elsewhere(self._catch_up)
        self._draw_earlier()

    def _edited(self, source: str) -> None:
        kept = self._drafts.edit(source)
        set_text(part("kept", self._page), "Draft saved on this device" if kept else "")
        if part("not-kept", self._page).hidden != kept:
            show_text(part("not-kept", self._page), "" if kept else _NOT_KEPT)
            announce("" if kept else _NOT_KEPT)
        self._draw_earlier()
        self._on_edit()

    def _catch_up(self) -> None:
        # Text that could not be saved exists only here, and has to stay.
        if part("not-kept", self._page).hidden and self._drafts.latest() != self.editor.text:
            self.editor.follow(self._drafts.latest())
            set_text(part("kept", self._page), "Draft changed in another tab")
        self._draw_earlier()

    def _restore(self, event: Event) -> None:
        if button := event.target.closest("button"):
            self._replace(self._listed[int(button.value)], "That draft is back.")
            find("summary", part("earlier", self._page)).focus()

    def _replace(self, text: str, done: str) -> None:
        old = self.editor.text
        is_safe = self._drafts.set_aside(old)
        self.editor.replace(text)
        self._draw_earlier()
        if not is_safe:
            done += " Ctrl+Z in the editor brings your code back."
        elif old != text and old in self._listed:
            done += " Your code is under Earlier drafts."
        set_text(part("kept", self._page), done)
        announce(done)

    def _draw_earlier(self) -> None:
        if (drafts := self._drafts.earlier) != self._listed:
            self._listed = drafts
            part("earlier-list", self._page).replaceChildren(
                *map(_item, range(len(drafts)), drafts)
            )
            part("earlier", self._page).hidden = not drafts


def _item(index: int, draft: str) -> Element:
    item = from_template("draft")
    name = f"draft {index + 1}, of {counted(len(draft.strip().splitlines()), 'line')}"
    set_text(find("pre", item), draft.strip("\n"))
    find("pre", item).setAttribute("aria-label", f"Earlier {name}")
    find("button", item).value = str(index)
    find("button", item).setAttribute("aria-label", f"Restore {name}")
    return item
