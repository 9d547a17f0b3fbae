from typing import Any, TypeVar

_T = TypeVar("_T")

class JsException(Exception):
    name: str
    message: str

def create_proxy(obj: _T, /) -> _T: ...
def create_once_callable(obj: _T, /) -> _T: ...
def to_js(obj: Any, /) -> Any: ...
