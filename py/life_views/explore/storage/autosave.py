"""Keeps this tab's board in storage.

Each tab writes to a key of its own, so no tab overwrites another. Opening a pattern moves on to a
new key, which leaves the board that was there among the saved ones.

A write to the database takes a moment, and a reload can cut it off. So a small record first goes
to the shared texts, which are written at once, and the next start finishes the write.
"""

import asyncio
import base64
from collections.abc import Callable
from contextlib import suppress
from typing import NamedTuple

from life_views.explore.protocol import Snapshot
from life_views.explore.storage.entries import (
    MOST_AUTOMATIC,
    Saved,
    entry_for,
    from_entry,
    new_key,
    surplus,
    to_entry,
    to_resume,
)
from life_views.explore.storage.stores import StorageError, Stores
from life_views.tasks import spawn

_OWN_KEY, _PENDING, _OUTDATED = "board", "pending board ", "outdated board "
_LARGEST_PENDING = 200_000


class Resumed(NamedTuple):
    record: bytes
    #: False if the page was left while a change was still on its way to storage.
    is_current: bool


class Autosave:
    def __init__(self, stores: Stores, on_change: Callable[[], None]) -> None:
        #: Why the last write failed; empty after one that succeeded.
        self.problem = ""
        #: The last revision of the board that would survive a reload.
        self.safe_revision = 0
        self.writes_under_way = 0
        #: The key of the board that a reload would bring back.
        self.stored_key: str | None = None
        self._stores, self._on_change = stores, on_change
        # By board number, so that undoing a load goes back to the earlier key.
        self._keys: dict[int, str] = {}
        self._releases: dict[str, Callable[[], None] | None] = {}
        self._board_number = 0
        self._marked: str | None = None
        self._turn = asyncio.Lock()

    @property
    def key(self) -> str | None:
        return self._keys.get(self._board_number)

    async def resume(self) -> Resumed | None:
        """Returns the record to start with.

        If another tab has it open, this tab works on a copy.
        """
        stores = self._stores
        try:
            await self._finish_pending_writes()
            saved = to_resume(await stores.saves(), stores.tab.get(_OWN_KEY))
            if saved is None:
                return None
            is_current = stores.shared.get(_OUTDATED + saved.key) is None
            if release := await stores.database.claim(saved.key):
                self._keys[self._board_number], self._releases[saved.key] = saved.key, release
                stores.shared.remove(_OUTDATED + saved.key)
            self._own(saved.key)
            return Resumed(await stores.database.record(saved.key), is_current)
        except StorageError as error:
            self.problem = str(error)
            return None

    def continue_as(self, board_number: int | None, revision: int) -> None:
        """A new worker has the board under this number, or with None could not read it."""
        key = None if board_number is None else self._keys.pop(self._board_number, None)
        self._release(keep=0)
        self._board_number, self.safe_revision = board_number or 0, revision
        if key:
            self._keys[self._board_number] = key

    def mark_outdated(self, is_outdated: bool) -> None:
        """Leaves word for the next start of whether storage lacks a change."""
        if self._marked and not is_outdated:
            self._stores.shared.remove(self._marked)
            self._marked = None
        elif is_outdated and not self._marked:
            self._marked = f"{_OUTDATED}{self._stores.tab.get(_OWN_KEY)}"
            self._stores.shared.set(self._marked, "1")

    def save(self, snapshot: Snapshot) -> None:
        self._board_number = snapshot.status.board_number
        key = self._keys.setdefault(self._board_number, new_key())
        saved = entry_for(snapshot, self._stores.time(), key)
        if len(snapshot.record) <= _LARGEST_PENDING:
            pending = f"{to_entry(saved)}\n{base64.b64encode(snapshot.record).decode()}"
            if self._stores.shared.set(_PENDING + key, pending):
                self._is_safe(key, snapshot)
        self.writes_under_way += 1
        spawn(self._write(saved, snapshot))

    def _own(self, key: str) -> None:
        self.stored_key = key
        self._stores.tab.set(_OWN_KEY, key)

    def _is_safe(self, key: str, snapshot: Snapshot) -> None:
        if snapshot.status.revision >= self.safe_revision:
            self.safe_revision = snapshot.status.revision
            self.mark_outdated(False)
            self._own(key)
            self._on_change()

    async def _write(self, saved: Saved, snapshot: Snapshot) -> None:
        stores = self._stores
        try:
            async with self._turn:
                await stores.put(saved, snapshot.record)
                self._is_safe(saved.key, snapshot)
                pending = self._pending(saved.key)
                if pending and (
                    pending[0].time < saved.time or pending == (saved, snapshot.record)
                ):
                    stores.shared.remove(_PENDING + saved.key)
                if saved.key not in self._releases:
                    self._releases[saved.key] = await stores.database.claim(saved.key)
                    await self._delete_surplus()
            self.problem = ""
        except StorageError as error:
            self.problem = str(error)
        finally:
            self.writes_under_way -= 1
            self._on_change()

    def _pending(self, key: str) -> tuple[Saved, bytes] | None:
        entry, _, record = (self._stores.shared.get(_PENDING + key) or "").partition("\n")
        with suppress(ValueError):
            saved = from_entry(entry)
            return saved and (saved, base64.b64decode(record))
        return None

    async def _finish_pending_writes(self) -> None:
        stores = self._stores
        names = [name for name in stores.shared.names() if name.startswith(_PENDING)]
        if not names:
            return
        times = {saved.key: saved.time for saved in await stores.saves()}
        # Just after a reload, this tab's own key may still look as if another had it.
        in_other_tabs = await stores.database.claimed() - {stores.tab.get(_OWN_KEY)}
        for key in {name.removeprefix(_PENDING) for name in names} - in_other_tabs:
            pending = self._pending(key)
            if pending and pending[0].time >= times.get(key, 0):
                await stores.put(*pending)
            stores.shared.remove(_PENDING + key)

    async def _delete_surplus(self) -> None:
        stores = self._stores
        self._release(keep=MOST_AUTOMATIC)
        for old in surplus(await stores.saves(), await stores.database.claimed()):
            await stores.database.delete(old.key)
            stores.shared.remove(_OUTDATED + old.key)

    def _release(self, keep: int) -> None:
        """Gives up the oldest keys."""
        while len(self._keys) > keep:
            if release := self._releases.pop(self._keys.pop(next(iter(self._keys))), None):
                release()
