"""Compiles kernels from Python to WebAssembly, and describes the hosts that run them."""

from life_core.wasm.compiler import compile_module, compiled
from life_core.wasm.host import Program, WasmHost, WasmInstance, simd_probe
from life_core.wasm.memory import Bytes, Short, Shorts, Struct, Vectors, Words, clear
from life_core.wasm.values import CompileError, Vector, trailing_zeros

__all__ = [
    "Bytes",
    "CompileError",
    "Program",
    "Short",
    "Shorts",
    "Struct",
    "Vector",
    "Vectors",
    "WasmHost",
    "WasmInstance",
    "Words",
    "clear",
    "compile_module",
    "compiled",
    "simd_probe",
    "trailing_zeros",
]
