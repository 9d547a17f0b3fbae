"""Writes WebAssembly modules, and describes the hosts that run them."""

from life_core.wasm.assembler import Code
from life_core.wasm.host import WasmHost, WasmInstance

__all__ = ["Code", "WasmHost", "WasmInstance", "assembler"]
