"""The learner's editor, its draft, and the report on what a throwaway worker made of it."""

import asyncio

from life_core import Cell, StepReport
from life_core._checker.boards import Rows, box_of
from life_core._checker.report import TIME_LIMIT_SECONDS, ended, from_json, timed_out
from life_core._face import Face
from life_core._learn.lessons import Place
from life_web.browser import storage
from life_web.browser.dom import (
    Element,
    find,
    from_template,
    has_focus,
    on,
    part,
    set_flag,
    set_text,
    show_text,
)
from life_web.browser.editor import Editor
from life_web.browser.tasks import spawn
from life_web.browser.worker import Worker, WorkerEndedError
from life_web.learn.cell_table import draw_table
from life_web.widgets.announcer import announce

_DRAFT = "code draft"
_STOPPED = "you stopped it"


class _Runner:
    """A Python that starts before it is needed, and serves for one check."""

    def __init__(self) -> None:
        self.worker = Worker("checker")
        self._prepared = asyncio.ensure_future(self._prepare())

    async def _prepare(self) -> str:
        try:
            await self.worker.call(b"")
        except WorkerEndedError as error:
            return str(error)
        return ""

    async def check(self, source: str) -> StepReport:
        if cause := await self._prepared:
            return ended(cause)
        try:
            # The line end keeps an empty program from being an empty message.
            call = self.worker.call(f"{source}\n".encode(errors="replace"))
            return from_json((await asyncio.wait_for(call, TIME_LIMIT_SECONDS)).decode())
        except TimeoutError:
            return timed_out()
        except WorkerEndedError as error:
            return ended(str(error))
        finally:
            self.worker.stop("its check is over")


class CodeLesson:
    def __init__(self, page: Element) -> None:
        self._page = page
        self._starter = part("starter", page).textContent
        draft = storage.recall(_DRAFT, this_tab=False)
        self._editor = Editor(part("editor", page), draft or self._starter, self._keep, self._ask)
        self._waiting: _Runner | None = None
        self._checking: _Runner | None = None
        self._open = False
        self._line: int | None = None
        on(part("check", page), "click", lambda _: self._ask())
        on(part("stop", page), "click", lambda _: self._stop())
        on(part("start-over", page), "click", lambda _: self._start_over())
        on(part("go-to-line", page), "click", lambda _: self._editor.go_to(self._line or 1))

    def enter(self, place: Place) -> None:
        self._open = True
        self._waiting = self._waiting or _Runner()

    def pause(self) -> None:
        pass

    def leave(self) -> None:
        self._open = False
        self._stop()
        if self._waiting:
            self._waiting.worker.stop("it was not needed")
            self._waiting = None

    def _keep(self, source: str) -> None:
        kept = storage.remember(_DRAFT, source or "\n", this_tab=False)
        set_text(part("kept", self._page), "Draft saved on this device" * kept)
        warning = "The draft cannot be saved: the browser's storage is full or blocked."
        if part("not-kept", self._page).hidden != kept:
            show_text(part("not-kept", self._page), "" if kept else warning)
            announce("" if kept else warning)

    def _start_over(self) -> None:
        self._editor.replace(self._starter)
        remark = "Started over. Ctrl+Z in the editor brings your code back."
        set_text(part("kept", self._page), remark)
        announce(remark)

    def _stop(self) -> None:
        if self._checking:
            self._checking.worker.stop(_STOPPED)

    def _ask(self) -> None:
        if self._checking is None:
            ready = self._waiting and not self._waiting.worker.ended
            self._checking, self._waiting = self._waiting if ready else _Runner(), None
            self._draw_busy(True)
            announce("Checking.")
            spawn(self._check(self._editor.text))

    async def _check(self, source: str) -> None:
        assert self._checking is not None
        report = await self._checking.check(source)
        self._checking = None
        self._draw_busy(False)
        self._draw(report, source)
        if self._open:
            announce(report.announcement)
            self._waiting = self._waiting or _Runner()

    def _draw_busy(self, busy: bool) -> None:
        page = self._page
        if has_focus(part("busy", page)):
            part("check", page).focus()
        part("busy", page).hidden, part("report", page).hidden = not busy, busy
        set_flag(part("check", page), "aria-disabled", busy)

    def _draw(self, report: StepReport, source: str) -> None:
        page, self._line = self._page, report.line
        set_text(part("summary", page), report.summary)
        part("summary", page).setAttribute("data-passed", str(report.passed).lower())
        show_text(part("explanation", page), report.explanation)
        blamed = dict(enumerate(source.split("\n"), 1)).get(report.line or 0, "").strip()
        set_text(part("blamed", page), blamed)
        set_text(part("go-to-line", page), f"Go to line {report.line}")
        part("blame", page).hidden = not blamed
        part("diagnoses", page).replaceChildren(*map(_diagnosis, report.diagnoses))
        part("boards", page).hidden = report.board is None
        boards = {"given": report.board, "yours": report.returned, "right": report.expected}
        for name, rows in boards.items():
            part(name, page).hidden = rows is None
            if rows:
                _draw_rows(part(name, page), rows, report.wrong_cells if name == "yours" else [])
        set_text(part("printed", page), report.printed)
        set_text(part("prints-title", page), report.printed_where)
        part("prints", page).hidden = not report.printed


def _diagnosis(diagnosis: tuple[str, str]) -> Element:
    item = from_template("diagnosis")
    set_text(find("b", item), f"{diagnosis[0].capitalize()}.")
    set_text(find("span", item), diagnosis[1])
    return item


def _draw_rows(table: Element, rows: Rows, wrong: list[Cell]) -> None:
    def face(cell: Cell) -> Face:
        value, flagged = rows[cell[0]][cell[1]], cell in wrong
        return Face(bool(value), "wrong" * flagged, text=str(value), flagged=flagged)

    draw_table(table, box_of(rows), face)
