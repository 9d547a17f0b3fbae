"""Holds Explore's state, and keeps the worker fed: one request at a time, commands first."""

import asyncio
import pickle
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from typing import Protocol

from life_views.explore.messages import Answer, Command, Reply, Request, Viewport, command
from life_views.explore.pace import SPEEDS
from life_views.explore.state import Explorer
from life_web.browser.clock import Frames, milliseconds
from life_web.browser.tasks import spawn
from life_web.browser.worker import Worker, WorkerEndedError
from life_web.explore.autosave import Autosave
from life_web.widgets import announce

_DETAIL_EVERY_MS, _JUMP_PICTURE_EVERY_MS = 150, 250
_SAVE_EVERY_MS = 1000
# A busy board spends at most this share of its time on being saved.
_SAVING_SHARE = 1 / 20
SLOW_MS = 400
_LULL_SECONDS = 0.03
_PATIENCE_SECONDS = 1.0
_CANCELED = "canceled"
_REPLACING = ("open", "paste", "clear", "undo", "redo")


class Screen(Protocol):
    def draw(self) -> None: ...
    async def take(self, sent: Command, reply: Reply) -> None: ...
    def storage_problem(self, cause: str) -> None: ...


class Session:
    def __init__(self, screen: Screen) -> None:
        self.state = Explorer()
        self.visible = False
        #: Since when the worker has been on one request, or starting.
        self.waiting_since: float | None = None
        #: Why the worker cannot be started, once that has been given up.
        self.broken = ""
        self.autosave = Autosave(screen.storage_problem)
        self._screen = screen
        self._queue: deque[tuple[Command, asyncio.Future[Answer] | None]] = deque()
        self._wake = asyncio.Event()
        self._changed = asyncio.Event()
        self._frames = Frames(self._frame)
        self._seen: tuple[Viewport | None, int] = (None, -1)
        self._next_tick = self._next_detail = self._next_save = 0.0
        self._unseen_until = 0.0
        self._tick_is_due = False
        self._record: bytes | None = None
        self._recorded_revision = 0
        self._saves_under_way = 0
        self._requests = 0
        self._commanding = False
        self._showing = asyncio.ensure_future(asyncio.sleep(0))

    @property
    def saved(self) -> bool:
        under_way = self._saves_under_way or self._queue or self._commanding
        return self._recorded_revision == self.state.status.revision and not under_way

    def expect_more(self) -> None:
        """A script that loads a pattern usually runs it at once, so drawing waits for a lull."""
        self._unseen_until = milliseconds() + _JUMP_PICTURE_EVERY_MS

    @property
    def _expecting(self) -> bool:
        return milliseconds() < self._unseen_until and not self.state.run

    async def start(self) -> None:
        self._record = await self.autosave.resume()
        await self._revive()
        self.commit(self.state.surveying())
        spawn(self._pump())

    def commit(self, state: Explorer) -> None:
        if state.run and not self.state.run:
            self._next_tick = milliseconds() + SPEEDS[state.speed].interval_ms
            self._tick_is_due = False
        if self.visible:
            announce(state.announcement)
        self._queue.extend((each, None) for each in state.commands)
        self.state = state.delivered()
        self._wake.set()
        self._changed.set()
        self._frames.ask()

    def do(self, event: Callable[[Explorer], Explorer]) -> None:
        self._unseen_until = 0  # A person's action is drawn at once.
        self.commit(event(self.state))

    async def ask(self, name: str, *arguments: object) -> Answer:
        """A command whose answer someone waits for."""
        future: asyncio.Future[Answer] = asyncio.get_event_loop().create_future()
        self._queue.append((command(name, *arguments), future))
        self._wake.set()
        return await future

    async def arrival(self) -> int:
        """The generation at which the jump under way ends, for whatever reason."""
        while self.state.status.journey:
            self._changed.clear()
            await self._changed.wait()
        return self.state.status.generation

    async def cancel(self) -> None:
        """Stops a jump between two slices. Work that has no slices ends with its worker."""
        self.commit(self.state.but(run=0).asking("stop", "Canceled."))
        request, worker = self._requests, self._worker
        await asyncio.sleep(_PATIENCE_SECONDS)
        if request == self._requests and self.waiting_since is not None:
            worker.stop(_CANCELED)

    def _frame(self) -> None:
        if self.state.run:
            now, interval = milliseconds(), SPEEDS[self.state.speed].interval_ms
            self._next_tick = min(self._next_tick, now + interval)
            # A little early is better than a whole frame late.
            if now >= self._next_tick - 5:
                self._next_tick = max(self._next_tick + interval, now + interval / 2)
                self._tick_is_due = True
                self._wake.set()
            self._frames.ask()
        if self.visible and not self._expecting:
            self._screen.draw()

    async def _pump(self) -> None:
        while True:
            self._wake.clear()
            chosen = self._choose()
            if chosen is None:
                await self._rest()
                continue
            sent, future = chosen
            self._commanding = sent.name not in ("look", "work")
            try:
                if self.broken:
                    await self._revive()
                answer = (
                    Answer(self.broken, refused=True) if self.broken else await self._send(sent)
                )
            except WorkerEndedError as error:
                answer = await self._recover(str(error))
            self._commanding = False
            if future:
                future.set_result(answer)

    async def _rest(self) -> None:
        """Until there is something to do. A short lull is the time to save."""
        unrecorded = self._recorded_revision != self.state.status.revision
        if not (unrecorded or self._unseen_until) or self.state.run or self.broken:
            await self._wake.wait()
            return
        with suppress(TimeoutError):
            await asyncio.wait_for(self._wake.wait(), _LULL_SECONDS)
            return
        if self._unseen_until:
            self._unseen_until = 0
            self._frames.ask()
        else:
            self._queue.append((command("record"), None))

    def _choose(self) -> tuple[Command, "asyncio.Future[Answer] | None"] | None:
        state, status = self.state, self.state.status
        if self.broken:
            return self._queue.popleft() if self._queue else None
        unrecorded = self._recorded_revision != status.revision
        if not unrecorded:
            self._next_save = max(self._next_save, milliseconds() + _SAVE_EVERY_MS)
        if self._queue:
            # The board that is about to be replaced must be stored as it last was.
            if unrecorded and self._queue[0][0].name.startswith(_REPLACING):
                return command("record"), None
            return self._queue.popleft()
        if unrecorded and milliseconds() >= self._next_save:
            return command("record"), None
        if status.busy and (status.journey or not state.run):
            return command("work"), None
        if state.run and self._tick_is_due:
            self._tick_is_due = False
            return state.tick, None
        if self.visible and not self._expecting and self._seen != (state.viewport, status.revision):
            return command("look"), None
        return None

    async def _send(self, sent: Command) -> Answer:
        state, started = self.state, milliseconds()
        looking = self.visible and sent.name != "record" and not self._expecting
        viewport = state.viewport if looking else None
        hurried = sent.name == "advance" or (
            sent.name == "work" and (state.run or state.status.journey)
        )
        if (
            sent.name == "work"
            and state.status.study is not None
            and self._seen == (viewport, state.status.revision)
        ):
            viewport = None  # An analysis does not change what is shown.
        if sent.name == "advance" and not state.run:
            self._next_detail = started + _JUMP_PICTURE_EVERY_MS
        detailed = not hurried or started >= self._next_detail
        reply = await self._call(Request(sent, viewport, detailed))
        if reply.detail:
            pause = _DETAIL_EVERY_MS if state.run else _JUMP_PICTURE_EVERY_MS
            self._next_detail = milliseconds() + pause
        if reply.looked and (reply.detail or self.state.run):
            self._seen = viewport, reply.status.revision
        if sent.name == "record":
            self._keep(reply, started)
        if reply.looked:
            # In a run, the next step is computed while this picture is being decoded.
            await self._showing
            self._showing = asyncio.ensure_future(self._show(sent, reply))
            if not (hurried and (state.run or reply.status.journey)):
                await self._showing
        if sent.name != "record":
            self.commit(self.state.received(sent, reply))
        return reply.answer

    async def _show(self, sent: Command, reply: Reply) -> None:
        await self._screen.take(sent, reply)
        self._frames.ask()

    async def _call(self, request: Request) -> Reply:
        self._requests += 1
        self.waiting_since = milliseconds()
        # Drawing takes time from the worker, so the only frame asked for says that it is slow.
        slow = asyncio.get_event_loop().call_later(SLOW_MS / 1000 + 0.01, self._frames.ask)
        try:
            reply: Reply = pickle.loads(await self._worker.call(pickle.dumps(request)))
            return reply
        finally:
            slow.cancel()
            self.waiting_since = None
            self._frames.ask()

    def _keep(self, reply: Reply, started: float) -> None:
        now = milliseconds()
        self._next_save = now + max(_SAVE_EVERY_MS, (now - started) / _SAVING_SHARE)
        self._record, self._recorded_revision = reply.answer.value, reply.status.revision
        self._saves_under_way += 1

        async def save() -> None:
            await self.autosave.save(reply.status, reply.answer.value)
            self._saves_under_way -= 1
            self._frames.ask()

        spawn(save())

    async def _recover(self, cause: str) -> Answer:
        what = "Canceled" if cause == _CANCELED else f"The engine stopped ({cause.rstrip('.')})"
        self._queue = deque(item for item in self._queue if item[0].name != "stop")
        state = self.state.but(
            run=0,
            pending=None,
            searches=0,
            finding=None,
            status=self.state.status._replace(journey=None),
        )
        self.commit(state.saying(f"{what}. Restarting…", warning=True))
        await self._revive()
        back = (
            f"The board is back at generation {self.state.status.generation:,}; undo starts anew."
        )
        message = self.broken or f"{what}. {back}"
        self.commit(self.state.saying(message, warning=True))
        return Answer(message, refused=True)

    async def _revive(self) -> None:
        """Starts a worker on the last good state."""
        self._worker = Worker("engine", on_ended=self._check_worker)
        sent = command("look") if self._record is None else command("resume", self._record)
        try:
            reply = await self._call(Request(sent, None))
        except WorkerEndedError as error:
            self.broken = f"The engine could not start ({error}). Press any control to try again."
            self.commit(self.state.saying(self.broken, warning=True))
            return
        if reply.answer.refused:
            self._record = None
        self.broken, self._recorded_revision, self._seen = "", reply.status.revision, (None, -1)
        self.autosave.continue_as(None if reply.answer.refused else reply.status.lineage)
        self.commit(self.state.received(sent, reply))

    def _check_worker(self) -> None:
        """An idle worker's end is found out by asking it something."""
        if self.waiting_since is None and not self.broken:
            self.commit(self.state.asking("look"))
