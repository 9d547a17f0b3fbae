"""Explore's worker: the workbench, a clock for it, and the browser's WebAssembly."""

import pickle
from time import monotonic

from life_views.explore.messages import Request
from life_views.explore.workbench import Workbench
from life_web.browser.wasm import browser_host

# A reply is a chance to draw, and for a person's next command to be heard.
_SECONDS_OF_WORK = 0.04

_workbench = Workbench(browser_host)
_workbench.rehearse()


def handle(message: bytes) -> bytes:
    """Pickle only ever travels between this and the page that started it; it is never stored."""
    request: Request = pickle.loads(message)
    deadline = monotonic() + _SECONDS_OF_WORK
    return pickle.dumps(_workbench.handle(request, lambda: monotonic() < deadline))
