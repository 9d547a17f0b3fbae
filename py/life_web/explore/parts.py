"""Writes to a view's named parts and buttons, and only what has changed."""

from collections.abc import Callable

from life_web.browser.dom import Element, find, has_focus, part, set_attribute, set_text

_NOTHING = object()


class Parts:
    def __init__(self, root: Element, refuge: str = "stage") -> None:
        """`refuge` is the part that takes the focus from one that is being hidden."""
        self._root, self._refuge = root, refuge
        self._written: dict[object, object] = {}

    def when_changed(self, key: object, value: object, write: Callable[[], object]) -> None:
        if self._written.get(key, _NOTHING) != value:
            self._written[key] = value
            write()

    def text(self, name: str, text: str) -> None:
        self.when_changed((name, "text"), text, lambda: set_text(part(name, self._root), text))

    def show(self, name: str, shown: bool) -> None:
        def write() -> None:
            element = part(name, self._root)
            if not shown and has_focus(element):
                part(self._refuge, self._root).focus()
            element.hidden = not shown

        self.when_changed((name, "shown"), shown, write)

    def attribute(self, name: str, attribute: str, value: str | None) -> None:
        self._set(f'[data-part="{name}"]', attribute, value)

    def flag(self, name: str, attribute: str, is_set: bool) -> None:
        self.attribute(name, attribute, "" if is_set else None)

    def pressed(self, action: str, is_pressed: bool) -> None:
        self._set(f'[data-action="{action}"]', "aria-pressed", str(is_pressed).lower())

    def available(self, action: str, is_available: bool) -> None:
        self._set(f'[data-action="{action}"]', "aria-disabled", None if is_available else "true")

    def _set(self, selector: str, name: str, value: str | None) -> None:
        self.when_changed(
            (selector, name), value, lambda: set_attribute(find(selector, self._root), name, value)
        )
