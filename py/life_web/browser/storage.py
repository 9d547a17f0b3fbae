"""The browser's storage, under names that hold this app's path. Failures raise StorageError."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from pyodide.ffi import JsException, create_once_callable, create_proxy, to_js
from pyscript import window

from life_views.explore.shelf import Saved, from_entry, to_entry
from life_web.browser.dom import on
from life_web.browser.objects import options

_NAME = f"life-inspector {window.URL.new('.', window.location.href).pathname}"
_STORES = ["entries", "records"]


class StorageError(Exception):
    pass


async def _settled(start: Callable[[], Any], success: str, failure: str) -> Any:
    """Starts a request or a transaction, and waits for one of its two events."""
    done: asyncio.Future[None] = asyncio.get_event_loop().create_future()
    finish = create_once_callable(lambda _: done.set_result(None))
    try:
        target = start()
    except (JsException, AttributeError) as error:
        raise _failure(error) from None
    setattr(target, success, finish)
    setattr(target, failure, finish)
    await done
    if target.error:
        raise _failure(target.error)
    return target


def _failure(error: object) -> StorageError:
    full = "QuotaExceeded" in f"{getattr(error, 'name', '')} {error}"
    return StorageError(f"the browser's storage is {'full' if full else 'blocked'}")


@create_proxy
def _create_stores(event: Any) -> None:
    for name in _STORES:
        event.target.result.createObjectStore(name)


async def _transact(mode: str, work: Callable[[Any, Any], Any]) -> Any:
    """Runs `work` on the two stores, all or nothing, and gives the result of its request."""

    def open_database() -> Any:
        request = window.indexedDB.open(f"{_NAME} boards", 1)
        request.onupgradeneeded = _create_stores
        return request

    # Opened each time, so that clearing the site's data never leaves a dead connection.
    database = (await _settled(open_database, "onsuccess", "onerror")).result
    requests = []

    def begin() -> Any:
        transaction = database.transaction(to_js(_STORES), mode)
        requests.append(work(*map(transaction.objectStore, _STORES)))
        return transaction

    try:
        await _settled(begin, "oncomplete", "onabort")
    finally:
        database.close()
    return requests[0].result


async def entries() -> list[Saved]:
    texts = await _transact("readonly", lambda entries, _: entries.getAll())
    return list(filter(None, map(from_entry, texts)))


async def record(key: str) -> bytes:
    found = await _transact("readonly", lambda _, records: records.get(key))
    return bytes(found.to_bytes()) if found else b""


async def put(saved: Saved, content: bytes) -> None:
    def work(entries: Any, records: Any) -> Any:
        records.put(to_js(content), saved.key)
        return entries.put(to_entry(saved), saved.key)

    await _transact("readwrite", work)


async def delete(key: str) -> None:
    await _transact("readwrite", lambda *stores: [store.delete(key) for store in stores][-1])


def recall(name: str, this_tab: bool) -> str | None:
    """A short text, or None."""
    with suppress(JsException, AttributeError):
        store = window.sessionStorage if this_tab else window.localStorage
        return store.getItem(f"{_NAME} {name}") or None
    return None


def remember(name: str, text: str, this_tab: bool) -> bool:
    """Whether the text was kept."""
    with suppress(JsException, AttributeError):
        store = window.sessionStorage if this_tab else window.localStorage
        store.setItem(f"{_NAME} {name}", text)
        return True
    return False


class SharedTexts:
    """Short texts that all tabs see."""

    def get(self, name: str) -> str | None:
        return recall(name, this_tab=False)

    def set(self, name: str, text: str) -> bool:
        return remember(name, text, this_tab=False)


def on_change_elsewhere(handler: Callable[[], None]) -> None:
    """Calls back when another tab has changed a shared text."""
    on(window, "storage", lambda event: handler() if str(event.key).startswith(_NAME) else None)


async def claim(key: str) -> Callable[[], None] | None:
    """Marks a key as this tab's until it closes, or calls the result. None if that cannot be."""
    answered: asyncio.Future[bool] = asyncio.get_event_loop().create_future()
    held = window.lifeSite.deferred()

    def granted(lock: object) -> Any:
        answered.set_result(bool(lock))
        return held.promise

    try:
        request = window.navigator.locks.request(
            f"{_NAME} {key}", options(ifAvailable=True), create_once_callable(granted)
        )
    except (JsException, AttributeError):
        return None
    # Where storage is blocked, the request fails without calling back.
    request.catch(lambda _: None if answered.done() else answered.set_result(False))
    if await answered:
        return lambda: held.resolve()
    held.resolve()
    return None


async def claimed() -> set[str]:
    try:
        locks = (await window.navigator.locks.query()).held
    except (JsException, AttributeError):
        return set()
    return {lock.name.removeprefix(f"{_NAME} ") for lock in locks}
