"""The page's side of a conversion. A newer one, or a cancel, ends the one under way."""

import asyncio
import pickle
from collections.abc import Callable
from typing import Any

from life_core import LifeError, Likeness, Photo, PictureSettings
from life_views.picture import Source
from life_web.browser.clock import Countdown
from life_web.browser.worker import IDLE_SECONDS, Worker, WorkerEndedError


class Converter:
    def __init__(self) -> None:
        self._worker: Worker | None = None
        self._turn = asyncio.Lock()
        self._idle = Countdown(IDLE_SECONDS, self._end_worker)

    async def decode(self, file: Any) -> tuple[Source, str]:
        """The picture, and the same as text to keep."""
        source, text = await self._ask("decode", file=file)
        return source, text

    async def convert(
        self, photo: Photo, settings: PictureSettings, on_progress: Callable[[float], None]
    ) -> Likeness:
        answer = await self._ask("start", photo, settings)
        while not isinstance(answer, Likeness):
            if answer is None:
                raise LifeError("The converter was restarted. Try again.")
            on_progress(answer)
            answer = await self._ask("work")
        return answer

    async def export(self, likeness: Likeness, ending: str, lattice: bool) -> bytes:
        return bytes(await self._ask("export", likeness, ending, lattice))

    async def _ask(self, *request: object, file: Any = None) -> Any:
        # The worker takes one call at a time, so a canceled task must still see its call out.
        answer = await asyncio.shield(self._call(pickle.dumps(request), file))
        if isinstance(answer, LifeError):
            raise answer
        return answer

    async def _call(self, message: bytes, file: Any) -> Any:
        async with self._turn:
            self._idle.cancel()
            if self._worker is None or self._worker.ended:
                self._worker = Worker("picture")
            try:
                return pickle.loads(await self._worker.call(message, file))
            except WorkerEndedError as error:
                return LifeError(f"The converter stopped ({str(error).rstrip('.')}). Try again.")
            finally:
                self._idle.start()

    def _end_worker(self) -> None:
        if self._worker:
            self._worker.stop("it was not needed")
            self._worker = None
