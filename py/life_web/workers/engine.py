"""Explore's worker: the workbench, a clock for it, and the browser's WebAssembly."""

from time import monotonic
from typing import Any

from life_views.explore.protocol import Reply, commands
from life_views.explore.worker import Workbench, handle, warm_up
from life_views.messaging import Handlers
from life_web.browser.wasm import browser_host

# Reply this often, so that the page can draw and send the user's next command.
_SECONDS_OF_WORK = 0.04

handlers = Handlers[None]()
_bench = Workbench(browser_host)
warm_up(_bench)


@handlers.of(commands.Request)
def _request(_: None, request: commands.Request[Any]) -> Reply[Any]:
    deadline = monotonic() + _SECONDS_OF_WORK
    return handle(_bench, request, lambda: monotonic() < deadline)
