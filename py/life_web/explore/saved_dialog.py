"""The dialog of saved boards."""

from pyscript import window

from life_core import LifeError
from life_views.explore.protocol import commands
from life_views.explore.scheduler import Scheduler
from life_views.explore.storage import MAX_BACKUP_BYTES, Saved, SavedBoards
from life_web.browser import files
from life_web.browser.dom import Element, Event, from_template, on, part, set_text
from life_web.explore.dialogs import Dialog, name_buttons


class SavedDialog(Dialog):
    def __init__(self, root: Element, scheduler: Scheduler, boards: SavedBoards) -> None:
        super().__init__(root, "saved", scheduler)
        self._boards = boards
        self._listed: dict[str, Saved] = {}
        self.when("form", "submit", lambda _: self._save(may_replace=False))
        self.when("replace", "click", lambda _: self._save(may_replace=True))
        self.when("lists", "click", self._choose)
        self.when("undelete", "click", self._undelete)
        self.when("download", "click", self._download)
        self.when("file", "change", self._load)
        on(self["load"], "click", lambda _: self["file"].click())
        on(self["name"], "input", lambda _: self._withdraw_offer())
        # After the first click the list has shifted, so the second would land on something else.
        on(self.element, "click", _ignore_second_click, capture=True)

    def set_fields(self) -> None:
        self._withdraw_offer()
        self["name"].value = self.scheduler.state.status.name
        self["name"].select()

    async def prepare(self, after_saving: bool = False) -> None:
        own_key = self.scheduler.autosave.key
        self._listed = {
            each.key: each for each in await self._boards.entries() if each.key != own_key
        }
        names = {saved.name for saved in self._listed.values() if saved.named}
        for name, named in (("named", True), ("automatic", False)):
            items = [
                _item(saved, is_namesake=not named and saved.name in names)
                for saved in self._listed.values()
                if saved.named == named
            ]
            self[name].replaceChildren(*items)
            self[f"no-{name}"].hidden = bool(items)
        self["undelete"].hidden = not self._boards.can_undelete
        # Firefox asks the person first, and may never get an answer.
        self.attempt(lambda: self._show_durability(after_saving))

    async def _show_durability(self, after_saving: bool) -> None:
        set_text(self["durability"], await self._boards.durability(after_saving))

    def _withdraw_offer(self) -> None:
        self["conflict"].hidden = True

    async def _save(self, may_replace: bool) -> None:
        name = self["name"].value.strip()
        if not name:
            raise LifeError("Give the board a name.")
        if not may_replace and await self._boards.named(name):
            set_text(self["conflict-text"], f"There is already a board called {name}.")
            self["conflict"].hidden = False
            self["replace"].focus()
            self.say("Replace it, or type another name.")
            return
        message = await self._boards.save((await self.ask(commands.Rename(name))).value)
        if may_replace:
            self["name"].focus()
        self._withdraw_offer()
        await self.prepare(after_saving=True)
        self.say(message)

    async def _choose(self, event: Event) -> None:
        button = event.target.closest("[data-command]")
        saved = self._listed.get(button.value) if button else None
        if saved is None:
            return
        if button.getAttribute("data-command") == "open":
            await self.finish(commands.OpenRecord(await self._boards.record(saved)))
            return
        message = await self._boards.delete(saved)
        await self.prepare()
        self["undelete"].focus()
        self.say(message)

    async def _undelete(self, _: Event) -> None:
        message = await self._boards.undelete()
        if not self._boards.can_undelete:
            self["name"].focus()
        await self.prepare()
        self.say(message)

    async def _download(self, _: Event) -> None:
        files.download("life-inspector-saves.json", await self._boards.backup())
        self.say("Downloaded life-inspector-saves.json.")

    async def _load(self, _: Event) -> None:
        chosen = list(self["file"].files)
        self["file"].value = ""
        for file in chosen:
            message = await self._boards.restore(await files.read(file, MAX_BACKUP_BYTES))
            await self.prepare(after_saving=True)
            self.say(message)


def _ignore_second_click(event: Event) -> None:
    if event.detail > 1 and event.target.closest("button"):
        event.preventDefault()
        event.stopPropagation()


def _item(saved: Saved, is_namesake: bool) -> Element:
    """An earlier board may share a named one's name, and its buttons must still sound different."""
    item = from_template("saved")
    set_text(part("name", item), saved.name)
    set_text(
        part("facts", item), f"{saved.summary}. {window.Date.new(saved.time).toLocaleString()}"
    )
    name_buttons(item, f"earlier {saved.name}" if is_namesake else saved.name, saved.key)
    return item
