"""Runs the engines' WebAssembly with the browser's own."""

from functools import cache, lru_cache
from typing import Any

import js
from pyodide.ffi import to_js

from life_core.wasm import WasmInstance, simd_probe

_PAGE = 65536


def browser_host(module: bytes) -> WasmInstance | None:
    """An engine's `wasm` argument in the browser.

    Returns None if the browser lacks SIMD. An invalid module raises an error.
    """
    if not _has_simd():
        return None
    return _Instance(js.WebAssembly.Instance.new(_compiled(module)).exports)


@cache
def _has_simd() -> bool:
    return bool(js.WebAssembly.validate(to_js(simd_probe())))


@lru_cache(maxsize=8)
def _compiled(module: bytes) -> Any:
    """Instances of one module share the optimized code that the browser has made for it."""
    return js.WebAssembly.Module.new(to_js(module))


class _Instance:
    def __init__(self, exports: Any) -> None:
        self._memory = exports.memory
        self._function = exports.run
        self._map()

    def _map(self) -> None:
        view = js.Uint8Array.new(self._memory.buffer)
        self._size: int = view.length
        self._part = view.subarray
        # Cached, because a module's arguments are read and written on every call, and making one is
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
