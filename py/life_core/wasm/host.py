"""The interface between the core, which only writes modules, and whatever runs them."""

from collections.abc import Callable
from typing import Protocol


class WasmInstance(Protocol):
    """A running module that exports `memory`, and `run` without arguments."""

    def reserve(self, size: int) -> None:
        """Grows the memory to at least `size` bytes."""

    def write(self, offset: int, data: bytes) -> None: ...
    def read(self, offset: int, size: int) -> bytes: ...
    def run(self) -> None: ...


#: Instantiates a module, or returns None where WebAssembly SIMD is missing.
WasmHost = Callable[[bytes], WasmInstance | None]
