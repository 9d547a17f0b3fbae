"""Timers, and whether anyone can see the page."""

from collections.abc import Callable

from pyodide.ffi import create_proxy
from pyscript import document, window

from life_web.browser.dom import on


class Ticker:
    """A repeating timer. Starting it twice does not start a second one."""

    def __init__(self, interval_ms: int, tick: Callable[[], None]) -> None:
        self._interval_ms = interval_ms
        self._tick = create_proxy(tick)
        self._timer: int | None = None

    def turn(self, running: bool) -> None:
        if running and self._timer is None:
            self._timer = window.setInterval(self._tick, self._interval_ms)
        elif not running and self._timer is not None:
            window.clearInterval(self._timer)
            self._timer = None


def on_hidden(handler: Callable[[], None]) -> None:
    on(document, "visibilitychange", lambda _: handler() if document.hidden else None)


class Frames:
    """Calls back once before the next paint, however many times that is requested."""

    def __init__(self, on_frame: Callable[[], None]) -> None:
        def frame(_: float) -> None:
            self._asked = False
            on_frame()

        self._frame = create_proxy(frame)
        self._asked = False

    def ask(self) -> None:
        if not self._asked:
            self._asked = True
            window.requestAnimationFrame(self._frame)


def milliseconds() -> float:
    return float(window.performance.now())


class Countdown:
    """Calls back once, some time after it was last started."""

    def __init__(self, seconds: float, on_end: Callable[[], None]) -> None:
        self._milliseconds, self._on_end = seconds * 1000, create_proxy(on_end)
        self._timer: int | None = None

    def start(self) -> None:
        self.cancel()
        self._timer = window.setTimeout(self._on_end, self._milliseconds)

    def cancel(self) -> None:
        window.clearTimeout(self._timer)


def on_leaving(would_lose_work: Callable[[], bool]) -> None:
    """Has the browser ask before the page is closed or reloaded, while that would lose work."""
    on(window, "beforeunload", lambda event: event.preventDefault() if would_lose_work() else None)
