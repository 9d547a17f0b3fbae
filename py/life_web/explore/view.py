"""Puts Explore together, and passes its buttons, clipboard, drops and scripts on."""

import asyncio
from collections.abc import Callable
from typing import Any

from pyscript import document

from life_core import LifeError
from life_core.counts import read_count
from life_views.explore.actions import ACTIONS
from life_views.explore.messages import Command, Reply
from life_web.browser import address, clipboard, files, markup, storage
from life_web.browser.clock import milliseconds, on_hidden
from life_web.browser.dom import Element, Event, find, on, part
from life_web.browser.tasks import spawn
from life_web.explore import dialogs
from life_web.explore.canvas import BoardCanvas
from life_web.explore.fate_panel import FatePanel
from life_web.explore.image_offer import ImageOffer
from life_web.explore.inputs import BoardInputs, is_typing, listen_to_keys
from life_web.explore.lens import Lens
from life_web.explore.readout import Readout, bring_board_into_view
from life_web.explore.saved_dialog import SavedBoards
from life_web.explore.session import SLOW_MS, Session

_SLOW_PARTS_EVERY_MS = 450


class ExploreView:
    @staticmethod
    async def create(root: Element, on_image: Callable[[Any], object]) -> "ExploreView":
        await markup.load(root, ["explore"], ("forms", "explore", "dialogs", "fate"))
        view = ExploreView(root, on_image)
        await view._session.start()
        return view

    def __init__(self, root: Element, on_image: Callable[[Any], object]) -> None:
        self._offer = ImageOffer(root, on_image)
        self._root = root
        self._session = session = Session(self)
        canvas = find("canvas", root)
        self._canvas = BoardCanvas(canvas)
        self._inputs = BoardInputs(canvas, session)
        self._lens = Lens(root, session)
        self._readout = Readout(root)
        self._fate = FatePanel(root, session)
        self._dialogs: dict[str, dialogs.Dialog] = {
            "go-to": dialogs.GoTo(root, session),
            "import": dialogs.Import(root, session, self._offer),
            "export": dialogs.Export(root, session),
            "share": dialogs.Share(root, session),
            "random": dialogs.RandomFill(root, session),
            "rule": dialogs.RulePicker(root, session),
            "library": dialogs.Library(root, session),
            "numbers": dialogs.Numbers(root, session),
            "shortcuts": dialogs.Shortcuts(root, session),
            "saved": SavedBoards(root, session),
        }
        self._storage_problem = ""
        self._slow_parts_due = 0.0
        self._needs_fit = True
        self._scripts = asyncio.Lock()
        self._listen()

    def _listen(self) -> None:
        root, session = self._root, self._session
        speed, single = part("speed", root), part("single-keys", root)
        single.toggleAttribute("checked", storage.recall("single keys", this_tab=False) != "off")
        on(
            single,
            "change",
            lambda _: storage.remember(
                "single keys", "on" if single.checked else "off", this_tab=False
            ),
        )
        listen_to_keys(session, part("stage", root), lambda: single.checked, self._act)
        on(root, "click", self._clicked)
        on(speed, "input", lambda _: session.do(lambda state: state.with_speed(int(speed.value))))
        on(document, "paste", self._pasted)
        on(document, "dragover", self._dragged)
        on(document, "drop", self._dragged)
        on_hidden(lambda: session.do(lambda state: state.pause_because("the page was hidden")))

    async def enter(self, fragment: str) -> None:
        session = self._session
        find(".opening", self._root).hidden, part("view", self._root).hidden = True, False
        session.visible = True
        self._inputs.measure()
        if self._needs_fit:
            self._needs_fit = False
            session.commit(session.state.fit())
        if fragment.partition("?")[2] or "%" in fragment:
            await session.ask("open_link", fragment)
            # From here on, a reload must bring back the work on it, and not the link.
            if address.fragment() == fragment:
                address.replace_fragment("#/explore")
        await session.ask("look")
        self.draw()

    def leave(self) -> None:
        self._session.visible = False
        self._session.do(lambda state: state.pause_because("you left this view"))
        for dialog in self._dialogs.values():
            dialog.element.close()

    def open(self, command: str, *arguments: object) -> None:
        """Takes a board from another view, by one of the workbench's ways to open one."""
        self._session.do(lambda state: state.asking(command, *arguments))

    async def script(self, name: str, argument: bytes) -> dict[str, str]:
        """One call of `window.life`. Calls take turns."""
        session = self._session
        async with self._scripts:
            if name != "state":
                session.commit(session.state.paused())
            if name == "load":
                session.expect_more()
                self._needs_fit = not session.visible
                await self._ask("open", argument)
            elif name == "advance":
                await self._advance(read_count(argument.decode()))
            else:
                await self._ask("look")
            if session.visible:
                self._draw_figures()
            status = session.state.status
        figures = {
            "rule": status.rule,
            "generation": status.generation,
            "population": status.population,
        }
        return {key: str(value) for key, value in figures.items()}

    async def _advance(self, generations: int) -> None:
        await self._ask("advance", generations)
        journey = self._session.state.status.journey
        if journey and (reached := await self._session.arrival()) != journey.target:
            state = self._session.state
            raise LifeError(
                state.notice if state.warning else f"Canceled at generation {reached:,}."
            )

    async def _ask(self, name: str, *arguments: object) -> None:
        answer = await self._session.ask(name, *arguments)
        if answer.refused:
            raise LifeError(answer.message)

    async def take(self, sent: Command, reply: Reply) -> None:
        if self._session.visible:
            await self._canvas.take(reply.board, reply.held)

    def draw(self) -> None:
        session, state, now = self._session, self._session.state, milliseconds()
        self._canvas.draw(state)
        self._draw_figures()
        waiting = session.waiting_since is not None and now - session.waiting_since > SLOW_MS
        self._readout.draw_progress(state, waiting)
        drew_lens = self._lens.draw(state)
        # During a run, these wait for a frame that has nothing else to do.
        if not (state.run or state.status.journey) or (
            now >= self._slow_parts_due and not drew_lens
        ):
            self._slow_parts_due = now + _SLOW_PARTS_EVERY_MS
            self._lens.draw_transition(state)
            self._readout.draw_slow_parts(state)

    def _draw_figures(self) -> None:
        self._readout.draw(self._session.state)
        self._fate.draw(self._session.state)
        saving = "Saved on this device" if self._session.saved else "Saving…"
        self._readout.text("saving", "Not saved" if self._storage_problem else saving)

    def storage_problem(self, cause: str) -> None:
        self._storage_problem = cause
        self._readout.show("storage-problem", bool(cause))
        advice = f"The board cannot be saved: {cause}. Use Export or Share to keep it."
        self._readout.text("storage-problem", advice if cause else "")

    def _clicked(self, event: Event) -> None:
        if button := event.target.closest("[data-action]"):
            self._act(button.getAttribute("data-action"))

    def _act(self, action: str) -> None:
        if action in self._dialogs:
            self._dialogs[action].show()
        elif action == "cancel":
            spawn(self._session.cancel())
        elif action == "fate":
            self._fate.open()
        elif action == "paste":
            clipboard.read(lambda text: self._session.do(lambda state: state.asking("paste", text)))
        elif action in ("copy", "cut") and self._session.state.selection:
            clipboard.write_later(self._copy(action == "cut"), self._copied)
        elif action == "focus-lens":
            self._lens.focus()
        else:
            self._session.do(ACTIONS[action])
            if action in ("describe", "go-there", "labels"):
                bring_board_into_view()

    async def _copy(self, cut: bool) -> str | None:
        selection = self._session.state.selection
        answer = await self._session.ask("copy", selection, cut)
        return None if answer.refused else str(answer.value)

    def _copied(self, succeeded: bool) -> None:
        if not succeeded:
            remark = "Copied for this page only: the browser did not allow the system clipboard."
            self._session.do(lambda state: state.saying(remark, warning=True))

    def _pasted(self, event: Event) -> None:
        if self._session.visible and not is_typing(event):
            self._receive(event, event.clipboardData, "paste")

    def _dragged(self, event: Event) -> None:
        has_file = "Files" in list(event.dataTransfer.types)
        if self._session.visible and (has_file or not is_typing(event)):
            event.preventDefault()
            if event.type == "drop":
                self._receive(event, event.dataTransfer, "open")

    def _receive(self, event: Event, transfer: Any, name: str) -> None:
        """A spreadsheet's copy also carries a picture of itself, so a paste prefers text."""
        event.preventDefault()
        file, text = transfer.files.item(0), transfer.getData("text/plain")
        if transfer.files.length and not (text and name == "paste"):
            spawn(self._open_file(file))
        else:
            self._session.do(lambda state: state.asking(name, text))

    async def _open_file(self, file: Any) -> None:
        self._dialogs["import"].element.close()
        try:
            content = await files.read(file)
            if not self._offer.takes(file, content):
                await self._session.ask("open", content, file.name)
        except LifeError as error:
            self._session.commit(self._session.state.saying(str(error), warning=True))
