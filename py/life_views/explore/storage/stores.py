"""What saving needs from the browser."""

from collections.abc import Callable
from typing import NamedTuple, Protocol

from life_views.explore.storage.entries import Saved, from_entry, newest_first, to_entry
from life_views.text_store import TextStore


class StorageError(Exception):
    """The message is a clause, such as "the browser's storage is full"."""


class Database(Protocol):
    """Entries and records by key. Reading and writing may raise StorageError."""

    async def entries(self) -> list[str]: ...

    async def record(self, key: str) -> bytes:
        """Empty if there is none."""

    async def put(self, key: str, entry: str, record: bytes) -> None: ...
    async def delete(self, key: str) -> None: ...

    async def claim(self, key: str) -> Callable[[], None] | None:
        """Marks a key as this tab's until it closes, or calls the result. None if it is taken."""

    async def claimed(self) -> set[str]: ...

    async def is_persistent(self, ask: bool) -> bool:
        """Whether the browser promises not to evict the storage; with `ask`, once asked to."""


class Stores(NamedTuple):
    database: Database
    #: Texts that all tabs see, and texts of this tab alone.
    shared: TextStore
    tab: TextStore
    #: Milliseconds since 1970.
    time: Callable[[], float]

    async def saves(self) -> list[Saved]:
        """Newest first."""
        return newest_first(filter(None, map(from_entry, await self.database.entries())))

    async def put(self, saved: Saved, record: bytes) -> None:
        await self.database.put(saved.key, to_entry(saved), record)
