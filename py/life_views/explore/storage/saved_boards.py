"""What a person can do with the saved boards. Each action returns a sentence on what it did."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from life_core import LifeError
from life_core.text import counted
from life_views.explore.protocol import Snapshot
from life_views.explore.storage.backup import from_backup, to_backup
from life_views.explore.storage.entries import Saved, entry_for, new_key
from life_views.explore.storage.stores import StorageError, Stores


class SavedBoards:
    def __init__(self, stores: Stores) -> None:
        self._stores = stores
        #: Every board deleted on this page, oldest first, so that each can be brought back.
        self._deleted: list[tuple[Saved, bytes]] = []
        self._has_asked_to_persist = False
        self._turn = asyncio.Lock()

    @property
    def can_undelete(self) -> bool:
        return bool(self._deleted)

    @asynccontextmanager
    async def _access(self) -> AsyncIterator[None]:
        """Actions take turns, and a failure of storage becomes a message."""
        try:
            async with self._turn:
                yield
        except StorageError as error:
            raise LifeError(f"That did not work: {error}. Use Export to keep the board.") from None

    async def entries(self) -> list[Saved]:
        async with self._access():
            return await self._stores.saves()

    async def named(self, name: str) -> Saved | None:
        return next(
            (each for each in await self.entries() if each.named and each.name == name), None
        )

    async def record(self, saved: Saved) -> bytes:
        async with self._access():
            record = await self._stores.database.record(saved.key)
        if not record:
            raise LifeError(f"{saved.name} is no longer saved.")
        return record

    async def save(self, snapshot: Snapshot) -> str:
        """Saves a board. One of the same name is replaced, and becomes an earlier board."""
        stores = self._stores
        async with self._access():
            saved = entry_for(snapshot, stores.time(), named=True)
            same = [each for each in await stores.saves() if each.named and each.name == saved.name]
            await stores.put(saved, snapshot.record)
            for old in same:
                earlier = old._replace(named=False, edited=True)
                await stores.put(earlier, await stores.database.record(old.key))
        if same:
            return f"Replaced {saved.name}. The old one is among the earlier boards."
        return f"Saved as {saved.name}."

    async def durability(self, after_saving: bool) -> str:
        """How safe the saves are. The browser is asked to keep them after the first named save."""
        ask = after_saving and not self._has_asked_to_persist
        self._has_asked_to_persist |= ask
        if await self._stores.database.is_persistent(ask):
            return "The browser has agreed to keep these until you delete them or clear its data."
        return (
            "The browser has not promised to keep these. It may delete them when space runs low, "
            "and Safari does after seven days without a visit. Download a copy to be safe."
        )

    async def delete(self, saved: Saved) -> str:
        async with self._access():
            if record := await self._stores.database.record(saved.key):
                await self._stores.database.delete(saved.key)
                self._deleted.append((saved, record))
        return f"Deleted {saved.name}."

    async def undelete(self) -> str:
        async with self._access():
            if not self._deleted:
                return "There is nothing to bring back."
            saved = await self._add(*self._deleted[-1])
            self._deleted.pop()
        return f"{saved.name} is back."

    async def backup(self) -> bytes:
        async with self._access():
            saves, database = await self._stores.saves(), self._stores.database
            boards = [(saved, await database.record(saved.key)) for saved in saves]
        if not boards:
            raise LifeError("There are no saved boards to download.")
        return to_backup(board for board in boards if board[1])

    async def restore(self, backup: bytes) -> str:
        """Adds the boards of a backup. Nothing that is saved here is replaced."""
        boards = from_backup(backup)
        async with self._access():
            saves, database = await self._stores.saves(), self._stores.database
            present = {(each.named, await database.record(each.key)) for each in saves}
            new = [
                (saved, record) for saved, record in boards if (saved.named, record) not in present
            ]
            for saved, record in new:
                await self._add(saved._replace(key=new_key()), record)
        known = len(boards) - len(new)
        note = f" {known:,} {'was' if known == 1 else 'were'} here already." if known else ""
        return f"Loaded {counted(len(new), 'board')}.{note}"

    async def _add(self, saved: Saved, record: bytes) -> Saved:
        """Stores a board under a name that no other named one has."""
        taken = {each.name for each in await self._stores.saves() if each.named and saved.named}
        names = (f"{saved.name} ({number})" for number in range(2, len(taken) + 3))
        if saved.name in taken:
            saved = saved._replace(name=next(name for name in names if name not in taken))
        await self._stores.put(saved, record)
        return saved
