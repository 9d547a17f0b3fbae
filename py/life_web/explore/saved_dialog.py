"""The dialog of saved boards."""

from collections.abc import Awaitable
from typing import TypeVar

from pyscript import window

from life_core import LifeError
from life_views.explore.shelf import Saved, newest_first
from life_web.browser import storage
from life_web.browser.dom import Element, Event, from_template, part, set_text
from life_web.explore.autosave import entry_for
from life_web.explore.dialogs import Dialog, name_buttons
from life_web.explore.session import Session

_T = TypeVar("_T")


class SavedBoards(Dialog):
    def __init__(self, root: Element, session: Session) -> None:
        super().__init__(root, "saved", session)
        self._saves: dict[str, Saved] = {}
        self._deleted: tuple[Saved, bytes] | None = None
        self.when("form", "submit", self._save)
        self.when("lists", "click", self._choose)
        self.when("undelete", "click", self._undelete)

    async def prepare(self) -> None:
        saves = newest_first(await _stored(storage.entries()))
        self._saves = {
            saved.key: saved for saved in saves if saved.key != self.session.autosave.key
        }
        for name, named in (("named", True), ("automatic", False)):
            items = [_item(saved) for saved in self._saves.values() if saved.named == named]
            self[name].replaceChildren(*items)
            self[f"no-{name}"].hidden = bool(items)
        self["undelete"].hidden = self._deleted is None

    async def _save(self, _: Event) -> None:
        name = self["name"].value.strip()
        if not name:
            raise LifeError("Give the board a name.")
        record = (await self.ask("named_record", name)).value
        await _stored(storage.put(entry_for(self.session.state.status, name=name), record))
        await self.prepare()
        self.say(f"Saved as {name}.")

    async def _choose(self, event: Event) -> None:
        button = event.target.closest("[data-command]")
        if not button:
            return
        saved = self._saves[button.value]
        record = await _stored(storage.record(saved.key))
        if button.getAttribute("data-command") == "open":
            await self.finish("open_record", record)
            return
        await _stored(storage.delete(saved.key))
        self._deleted = saved, record
        await self.prepare()
        self["undelete"].focus()
        self.say(f"Deleted {saved.name}.")

    async def _undelete(self, _: Event) -> None:
        if deleted := self._deleted:
            await _stored(storage.put(*deleted))
            self._deleted = None
            self["name"].focus()
            await self.prepare()
            self.say(f"{deleted[0].name} is back.")


async def _stored(work: Awaitable[_T]) -> _T:
    try:
        return await work
    except storage.StorageError as error:
        raise LifeError(f"That did not work: {error}. Use Export to keep the board.") from None


def _item(saved: Saved) -> Element:
    item = from_template("saved")
    set_text(part("name", item), saved.name)
    set_text(
        part("facts", item), f"{saved.summary}. {window.Date.new(saved.time).toLocaleString()}"
    )
    name_buttons(item, saved.name, saved.key)
    return item
