"""The JSON in stored data. Whatever is wrong with it, the result is a ValueError."""

import json
from typing import TypeVar

_T = TypeVar("_T")


def parsed(text: str | bytes) -> object:
    try:
        return json.loads(text)
    except RecursionError:
        raise ValueError("nested too deeply") from None


def field(fields: object, name: str, *kinds: type[_T]) -> _T:
    """A value is never converted: that is where infinities and odd nestings would get in."""
    value = fields.get(name) if isinstance(fields, dict) else None
    if not isinstance(value, kinds):
        raise ValueError(f"{name} is missing, or of the wrong kind")
    return value
