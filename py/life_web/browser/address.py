"""The address bar."""

from collections.abc import Callable
from contextlib import suppress

from pyodide.ffi import JsException
from pyscript import window

from life_web.browser.dom import on


def fragment() -> str:
    return str(window.location.hash)


def view() -> str:
    """The view that the address names. The Inspector explains any address that is unknown."""
    return str(window.lifeSite.viewOf(fragment()))


def with_fragment(new_fragment: str) -> str:
    return str(window.location.href).partition("#")[0] + new_fragment


def replace_fragment(new_fragment: str) -> None:
    """Changes the address without adding to the Back button's history."""
    if new_fragment != fragment():
        # Browsers refuse this when it comes too often; the next change catches up.
        with suppress(JsException):
            window.history.replaceState(None, "", with_fragment(new_fragment))


def push_fragment(new_fragment: str) -> None:
    """Adds to the Back button's history, without the event that `go_to` causes."""
    with suppress(JsException):
        window.history.pushState(None, "", with_fragment(new_fragment))


def go_to(new_fragment: str) -> None:
    window.location.hash = new_fragment


def on_change(handler: Callable[[], object]) -> None:
    on(window, "hashchange", lambda _: handler())
