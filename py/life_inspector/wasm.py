"""Runs the engines' WebAssembly with wasmtime."""

from typing import TYPE_CHECKING

from life_core import WasmInstance

if TYPE_CHECKING:
    import wasmtime

_PAGE = 65536


def wasmtime_host(module: bytes) -> WasmInstance | None:
    """An engine's `wasm` argument on the desktop.

    Returns None if wasmtime is missing or unusable.
    """
    try:
        import wasmtime
    except (ImportError, OSError, RuntimeError):
        return None
    try:
        store = wasmtime.Store()
        exports = wasmtime.Instance(store, wasmtime.Module(store.engine, module), []).exports(store)
    except wasmtime.WasmtimeError:
        return None
    memory, function = exports["memory"], exports["run"]
    assert isinstance(memory, wasmtime.Memory)
    assert isinstance(function, wasmtime.Func)
    return _Instance(store, memory, function)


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
