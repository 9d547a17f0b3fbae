"""The system clipboard."""

from pyodide.ffi import JsException
from pyscript import window


async def write(text: str) -> bool:
    """False if the browser has no clipboard for this page, or refuses."""
    try:
        await window.navigator.clipboard.writeText(text)
    except (AttributeError, JsException):
        return False
    return True


async def read() -> str | None:
    try:
        return str(await window.navigator.clipboard.readText())
    except (AttributeError, JsException):
        return None
