"""Short texts in local and session storage, under names that hold this app's path."""

from collections.abc import Callable
from contextlib import suppress
from typing import Any

from pyodide.ffi import JsException
from pyscript import window

from life_web.browser.dom import on

#: Starts the name of everything that the app stores, since apps can share an origin.
PREFIX = f"life-inspector {window.URL.new('.', window.location.href).pathname} "


class BrowserTexts:
    """A TextStore."""

    def __init__(self, area: str) -> None:
        self._area = area

    @property
    def _store(self) -> Any:
        return getattr(window, self._area)

    def get(self, name: str) -> str | None:
        with suppress(JsException, AttributeError):
            return self._store.getItem(PREFIX + name) or None
        return None

    def set(self, name: str, text: str) -> bool:
        with suppress(JsException, AttributeError):
            self._store.setItem(PREFIX + name, text)
            return True
        return False

    def remove(self, name: str) -> None:
        with suppress(JsException, AttributeError):
            self._store.removeItem(PREFIX + name)

    def names(self) -> list[str]:
        with suppress(JsException, AttributeError):
            keys = window.Object.keys(self._store)
            return [key.removeprefix(PREFIX) for key in keys if key.startswith(PREFIX)]
        return []


shared, this_tab = BrowserTexts("localStorage"), BrowserTexts("sessionStorage")


def on_change_elsewhere(handler: Callable[[], None]) -> None:
    """Calls back when another tab has changed a shared text."""
    on(window, "storage", lambda event: handler() if str(event.key).startswith(PREFIX) else None)
