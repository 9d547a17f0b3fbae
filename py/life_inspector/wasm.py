"""Runs the engines' WebAssembly with wasmtime."""

import atexit
from functools import lru_cache
from typing import TYPE_CHECKING

from life_core.wasm import WasmInstance, simd_probe

if TYPE_CHECKING:
    import wasmtime

_PAGE = 65536


def wasmtime_host(module: bytes) -> WasmInstance | None:
    """An engine's `wasm` argument on the desktop.

    Returns None if wasmtime is missing or lacks SIMD. An invalid module raises an error.
    """
    try:
        import wasmtime
    except (ImportError, OSError, RuntimeError):
        return None
    engine = _engine()
    if engine is None:
        return None
    store = wasmtime.Store(engine)
    exports = wasmtime.Instance(store, _compiled(engine, module), []).exports(store)
    memory, function = exports["memory"], exports["run"]
    assert isinstance(memory, wasmtime.Memory)
    assert isinstance(function, wasmtime.Func)
    return _Instance(store, memory, function)


@lru_cache(maxsize=1)
def _engine() -> "wasmtime.Engine | None":
    import wasmtime

    try:
        engine = wasmtime.Engine()
        wasmtime.Module(engine, simd_probe())
    except wasmtime.WasmtimeError:
        return None
    # wasmtime cannot free its objects once the interpreter has begun to shut down.
    for cached in (_engine, _compiled):
        atexit.register(cached.cache_clear)
    return engine


@lru_cache(maxsize=8)
def _compiled(engine: "wasmtime.Engine", module: bytes) -> "wasmtime.Module":
    import wasmtime

    return wasmtime.Module(engine, module)


class _Instance:
    def __init__(
        self, store: "wasmtime.Store", memory: "wasmtime.Memory", function: "wasmtime.Func"
    ) -> None:
        self._store = store
        self._memory = memory
        self._function = function
        self._view = self._map()

    def _map(self) -> memoryview:
        return memoryview(self._memory.get_buffer_ptr(self._store)).cast("B")

    def reserve(self, size: int) -> None:
        if size > len(self._view):
            self._memory.grow(self._store, (size - len(self._view)) // _PAGE + 1)
            self._view = self._map()

    def write(self, offset: int, data: bytes) -> None:
        self._view[offset : offset + len(data)] = data

    def read(self, offset: int, size: int) -> bytes:
        return self._view[offset : offset + size].tobytes()

    def run(self) -> None:
        self._function(self._store)
