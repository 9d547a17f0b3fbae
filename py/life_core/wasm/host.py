"""The interface between the core, which only writes modules, and whatever runs them."""

import struct
from collections.abc import Callable
from typing import Protocol

from life_core.wasm import assembler as asm
from life_core.wasm.memory import Struct


class WasmInstance(Protocol):
    """A running module that exports `memory`, and `run` without arguments."""

    def reserve(self, size: int) -> None:
        """Grows the memory to at least `size` bytes."""

    def write(self, offset: int, data: bytes) -> None: ...
    def read(self, offset: int, size: int) -> bytes: ...
    def run(self) -> None: ...


#: Instantiates a module, or returns None where WebAssembly SIMD is missing.
WasmHost = Callable[[bytes], WasmInstance | None]


def simd_probe() -> bytes:
    """Returns a module that is valid wherever there is SIMD. A host tests itself with it."""
    function = asm.Function(0, [], [])
    function.new_local(asm.V128)
    return asm.module([function])


class Program:
    """Calls a module. Arguments and results are the fields of one struct, all of 32 bits."""

    def __init__(self, instance: WasmInstance, struct_type: type[Struct], address: int) -> None:
        self.instance = instance
        #: The fields after the last call.
        self.state = dict.fromkeys(struct_type.OFFSETS, 0)
        self._address = address
        self._layout = struct.Struct(f"<{len(self.state)}I")

    def call(self, **changes: int) -> None:
        self.state.update(changes)
        self.instance.write(self._address, self._layout.pack(*self.state.values()))
        self.instance.run()
        values = self._layout.unpack(self.instance.read(self._address, self._layout.size))
        self.state.update(zip(self.state, values, strict=True))
