"""The system clipboard.

WebKit allows it only while the press that asked is being handled. So call these from the event's
handler, and never from a task.
"""

from collections.abc import Awaitable, Callable
from typing import Any

from pyodide.ffi import JsException, to_js
from pyscript import window

from life_views.tasks import spawn
from life_web.browser.objects import options


def write(text: str, on_done: Callable[[bool], object]) -> None:
    """`on_done` hears False if the browser has no clipboard for this page, or refuses."""
    spawn(_report(_started(lambda clipboard: clipboard.writeText(text)), on_done))


def write_later(coming: Awaitable[str | None], on_done: Callable[[bool], object]) -> None:
    """For text that is still being made. If it turns out None, the clipboard stays as it is."""
    content = window.lifeSite.deferred()
    content.promise.catch(window.Boolean)
    writing = _started(
        lambda clipboard: clipboard.write(
            to_js([window.ClipboardItem.new(options(**{"text/plain": content.promise}))])
        )
    )

    async def supply() -> None:
        text = await coming
        if text is None:
            content.reject(window.Error.new("There is nothing to copy."))
            await _report(writing, lambda _: None)
            return
        content.resolve(window.Blob.new(to_js([text]), options(type="text/plain")))
        # A browser with no ClipboardItem does not need the press to be recent.
        await _report(writing, lambda done: on_done(True) if done else write(text, on_done))

    spawn(supply())


def read(on_done: Callable[[str | None], object]) -> None:
    reading = _started(lambda clipboard: clipboard.readText())

    async def report() -> None:
        try:
            text = None if reading is None else str(await reading)
        except JsException:
            text = None
        on_done(text)

    spawn(report())


def _started(call: Callable[[Any], Any]) -> Any:
    """Returns the call's promise, or None if it cannot be made."""
    try:
        return call(window.navigator.clipboard)
    except (AttributeError, JsException):
        return None


async def _report(writing: Any, on_done: Callable[[bool], object]) -> None:
    try:
        succeeded = writing is not None and (await writing or True)
    except JsException:
        succeeded = False
    on_done(succeeded)
