"""The page's way to the workbench in the worker."""

import pickle
from collections.abc import Callable

from pyodide.ffi import JsException, to_js
from pyscript import window

from life_core._explore.messages import Reply, Request
from life_web.browser.tasks import spawn


class WorkerEndedError(Exception):
    pass


class EngineWorker:
    def __init__(self, on_ended: Callable[[], None]) -> None:
        self._handle = window.lifePython.takeWorker()
        spawn(self._watch(on_ended))

    async def call(self, request: Request) -> Reply:
        try:
            answer = await self._handle.call(to_js(pickle.dumps(request)))
        except JsException as error:
            memory = "memory" in error.message.lower()
            raise WorkerEndedError("it ran out of memory" if memory else error.message) from None
        reply: Reply = pickle.loads(answer.to_bytes())
        return reply

    def stop(self, cause: str) -> None:
        self._handle.stop(cause)

    async def _watch(self, on_ended: Callable[[], None]) -> None:
        try:
            await self._handle.ended
        except JsException:
            on_ended()
