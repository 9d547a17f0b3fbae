"""What runs off the main thread. Each module has a `handle` from bytes to bytes."""

from asyncio import ensure_future
from collections.abc import Awaitable, Callable
from typing import Any

from pyodide.ffi import to_js


def serving(handle: Callable[..., bytes | Awaitable[bytes]]) -> Callable[[Any, Any], Any]:
    """What worker.js calls. A file is passed on only if there is one."""

    async def awaited(reply: Awaitable[bytes]) -> Any:
        return to_js(await reply)

    def serve(message: Any, file: Any) -> Any:
        reply = handle(message.to_bytes(), *([] if file is None else [file]))
        return to_js(reply) if isinstance(reply, bytes) else ensure_future(awaited(reply))

    return serve
