"""Starts asynchronous tasks from event handlers."""

import asyncio
from collections.abc import Coroutine
from typing import Any

# The event loop holds its tasks only weakly.
_running: set["asyncio.Future[Any]"] = set()


def spawn(work: Coroutine[Any, Any, object]) -> "asyncio.Future[Any]":
    task = asyncio.ensure_future(work)
    _running.add(task)
    task.add_done_callback(_finished)
    return task


def _finished(task: "asyncio.Future[Any]") -> None:
    _running.discard(task)
    # Report a bug in the console now, and not when the task is garbage-collected.
    if not task.cancelled():
        task.result()
