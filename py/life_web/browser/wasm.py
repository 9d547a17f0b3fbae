"""Runs the engines' WebAssembly with the browser's own."""

from typing import Any

import js
from pyodide.ffi import JsException, to_js

from life_core import WasmInstance

_PAGE = 65536


def browser_host(module: bytes) -> WasmInstance | None:
    """An engine's `wasm` argument in the browser. Returns None if the browser lacks SIMD."""
    try:
        compiled = js.WebAssembly.Module.new(to_js(module))
        return _Instance(js.WebAssembly.Instance.new(compiled).exports)
    except JsException:
        return None


class _Instance:
    def __init__(self, exports: Any) -> None:
        self._memory = exports.memory
        self._function = exports.run
        self._map()

    def _map(self) -> None:
        view = js.Uint8Array.new(self._memory.buffer)
        self._size: int = view.length
        self._part = view.subarray
        # Cached, because HashLife reads the same two views thousands of times, and making one is
        # slow.
        self._parts: dict[tuple[int, int], Any] = {}

    def _at(self, offset: int, size: int) -> Any:
        part = self._parts.get((offset, size))
        if part is None:
            if len(self._parts) > 16:
                self._parts.clear()
            part = self._parts[offset, size] = self._part(offset, offset + size)
        return part

    def reserve(self, size: int) -> None:
        if size > self._size:
            self._memory.grow((size - self._size) // _PAGE + 1)
            self._map()

    def write(self, offset: int, data: bytes) -> None:
        self._at(offset, len(data)).assign(data)

    def read(self, offset: int, size: int) -> bytes:
        data: bytes = self._at(offset, size).to_bytes()
        return data

    def run(self) -> None:
        self._function()
