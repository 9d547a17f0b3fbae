"""The scheduler's line to the worker, which it can end and start again."""

import asyncio
from collections.abc import Callable
from typing import TypeVar

from life_views.explore.protocol import Reply, commands
from life_views.messaging import Worker, ask

R = TypeVar("R")

#: A request that takes longer than this is shown as "Working".
SLOW_SECONDS = 0.4

#: Starts a worker. It is given what to call if that worker ends by itself.
StartWorker = Callable[[Callable[[], None]], Worker]


def now() -> float:
    return asyncio.get_running_loop().time()


class WorkerLink:
    def __init__(
        self, start_worker: StartWorker, on_ended: Callable[[], None], redraw: Callable[[], None]
    ) -> None:
        self.worker: Worker | None = None
        #: Counts the requests, so that one can be told from the next.
        self.requests = 0
        self._start_worker, self._on_ended, self._redraw = start_worker, on_ended, redraw
        self._waiting_since: float | None = None

    @property
    def is_waiting(self) -> bool:
        return self._waiting_since is not None

    @property
    def is_slow(self) -> bool:
        return self._waiting_since is not None and now() - self._waiting_since > SLOW_SECONDS

    def start(self) -> None:
        def ended() -> None:
            # The end of a busy worker fails its request, and needs no other notice.
            if worker is self.worker and not self.is_waiting:
                self._on_ended()

        self.worker = worker = self._start_worker(ended)

    def stop(self, cause: str) -> None:
        worker, self.worker = self.worker, None
        if worker:
            worker.stop(cause)

    async def call(self, request: commands.Request[R]) -> Reply[R]:
        """Raises WorkerEndedError if the worker is lost."""
        assert self.worker is not None
        self.requests += 1
        self._waiting_since = now()
        # Drawing takes CPU time from the worker, so request just one frame, to say that it is busy.
        slow = asyncio.get_running_loop().call_later(SLOW_SECONDS + 0.01, self._redraw)
        try:
            return await ask(self.worker, request)
        finally:
            slow.cancel()
            self._waiting_since = None
            self._redraw()
