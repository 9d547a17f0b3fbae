"""Keeps this tab's board in storage.

Each tab writes to a key of its own, so no tab overwrites another. Opening a pattern moves on to a
new key, which leaves the board that was there among the saved ones.
"""

import asyncio
import os
from collections.abc import Callable
from typing import NamedTuple

from pyscript import window

from life_core.counts import abbreviated
from life_views.explore import shelf
from life_views.explore.messages import Status
from life_views.explore.shelf import Saved
from life_web.browser import storage
from life_web.browser.storage import StorageError


def entry_for(status: Status, key: str | None = None, name: str | None = None) -> Saved:
    return Saved(
        key or os.urandom(8).hex(),
        name or status.name or "Untitled",
        name is not None,
        window.Date.now(),
        f"Generation {abbreviated(status.generation)}, population {abbreviated(status.population)}",
        status.edited,
    )


class _Slot(NamedTuple):
    key: str
    release: Callable[[], None] | None


class Autosave:
    def __init__(self, on_problem: Callable[[str], None]) -> None:
        """`on_problem` hears the cause after each failure, and '' after each success."""
        self._on_problem = on_problem
        # By the workbench's lineage, so that undoing a load goes back to the earlier key.
        self._slots: dict[int, _Slot] = {}
        self._lineage = 0
        self._turn = asyncio.Lock()

    @property
    def key(self) -> str | None:
        slot = self._slots.get(self._lineage)
        return slot.key if slot else None

    async def resume(self) -> bytes | None:
        """The record to start on. If another tab has it open, this one goes on with a copy."""
        try:
            saved = shelf.to_resume(await storage.entries(), storage.recall("board", this_tab=True))
            if saved is None:
                return None
            if release := await storage.claim(saved.key):
                self._slots[self._lineage] = _Slot(saved.key, release)
            storage.remember("board", saved.key, this_tab=True)
            return await storage.record(saved.key)
        except StorageError as error:
            self._on_problem(str(error))
            return None

    def continue_as(self, lineage: int | None) -> None:
        """A new workbench has the board under this number, or with None could not read it."""
        kept = None if lineage is None else self._slots.pop(self._lineage, None)
        self._let_go(keep=0)
        self._lineage = lineage or 0
        if kept:
            self._slots[self._lineage] = kept

    async def save(self, status: Status, record: bytes) -> None:
        async with self._turn:
            self._lineage = status.lineage
            saved = entry_for(status, self.key)
            try:
                await storage.put(saved, record)
                storage.remember("board", saved.key, this_tab=True)
                if self.key is None:
                    await self._settle_on(saved.key)
            except StorageError as error:
                self._on_problem(str(error))
            else:
                self._on_problem("")

    async def _settle_on(self, key: str) -> None:
        self._slots[self._lineage] = _Slot(key, await storage.claim(key))
        self._let_go(keep=shelf.MOST_AUTOMATIC)
        for old in shelf.surplus(await storage.entries(), await storage.claimed()):
            await storage.delete(old.key)

    def _let_go(self, keep: int) -> None:
        while len(self._slots) > keep:
            if release := self._slots.pop(next(iter(self._slots))).release:
                release()
