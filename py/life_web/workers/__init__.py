"""What runs off the main thread. Each module has a table of `handlers`."""

from asyncio import ensure_future
from collections.abc import Awaitable, Callable
from typing import Any

from pyodide.ffi import to_js

from life_views.messaging import Handlers, respond


def serving(handlers: Handlers[Any]) -> Callable[[Any, Any], Any]:
    """Returns the function that worker.js calls with each message, and with what was sent along."""

    async def awaited(reply: Awaitable[bytes]) -> Any:
        return to_js(await reply)

    def serve(message: Any, attachment: Any) -> Any:
        reply = respond(message.to_bytes(), lambda command: handlers.run(attachment, command))
        return to_js(reply) if isinstance(reply, bytes) else ensure_future(awaited(reply))

    return serve
