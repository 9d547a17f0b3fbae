"""JavaScript values, for the page and for workers."""

from typing import Any

import js
from pyodide.ffi import to_js


def options(**fields: object) -> Any:
    """Returns a plain JavaScript object."""
    return js.Object.fromEntries(to_js(list(fields.items())))
