"""The `life-inspector` command. Its flags and `wasmtime_host` are public; its modules are not."""

from life_inspector import wasmtime_host

__all__ = ["wasmtime_host"]
