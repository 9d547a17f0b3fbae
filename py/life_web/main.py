"""What PyScript runs: it shows the view that the address names. Explore loads when first needed."""

import asyncio
import importlib
from typing import TYPE_CHECKING

from pyodide.ffi import JsException
from pyscript import document, window

from life_core import Cell, LifeError
from life_web import scripting
from life_web.browser import address
from life_web.browser.dom import find, on, set_attribute, set_text
from life_web.browser.tasks import spawn
from life_web.inspector.view import InspectorView

if TYPE_CHECKING:
    from life_web.explore.view import ExploreView

_EXPLORE = "#/explore"


class App:
    def __init__(self) -> None:
        self._inspector = InspectorView(find("#inspector"), lambda cells: spawn(self._carry(cells)))
        self._explore: ExploreView | None = None
        self._loading = asyncio.Lock()
        self._title = str(document.title)
        address.on_change(lambda: spawn(self.route()))
        on(find("#inspector-link"), "click", lambda _: self._point_at_inspector())

    async def route(self) -> None:
        fragment = address.fragment()
        exploring = _is_explore(fragment)
        for name, shown in (("inspector", not exploring), ("explore", exploring)):
            view, link = find(f"#{name}"), find(f"#{name}-link")
            if not shown and view.contains(document.activeElement):
                find("#explore-link" if exploring else "#inspector-link").focus()
            view.hidden = not shown
            set_attribute(link, "aria-current", "page" if shown else None)
        window.document.title = f"Explore - {self._title}" if exploring else self._title
        if not exploring:
            if self._explore:
                self._explore.leave()
            self._inspector.open(fragment)
            return
        self._inspector.leave()
        self._point_at_inspector()
        try:
            explore = await self.explore()
        except LifeError:
            return
        if address.fragment() == fragment:
            await explore.enter(fragment)

    async def explore(self) -> "ExploreView":
        async with self._loading:
            if self._explore is None:
                try:
                    await window.lifePython.installLater()
                    importlib.invalidate_caches()
                    from life_web.explore.view import ExploreView

                    self._explore = await ExploreView.create(find("#explore"))
                except JsException as error:
                    message = f"Explore could not be loaded. {error.message}"
                    set_text(find("#explore .opening"), message)
                    set_attribute(find("#explore .opening"), "role", "alert")
                    raise LifeError(message) from None
            return self._explore

    async def _carry(self, cells: frozenset[Cell]) -> None:
        address.go_to(_EXPLORE)
        try:
            (await self.explore()).open_cells(cells)
        except LifeError:
            return

    def _point_at_inspector(self) -> None:
        set_attribute(find("#inspector-link"), "href", self._inspector.fragment or "#/")


def _is_explore(fragment: str) -> bool:
    return fragment.startswith(_EXPLORE) and fragment[len(_EXPLORE) :][:1] in ("", "?", "/", "%")


async def start() -> None:
    app = App()
    scripting.expose(app.explore)
    await app.route()
