"""Life on the desktop: files, images, and the fast WebAssembly back end."""

from life_inspector.files import check_target, read_file, replace_file, write_file
from life_inspector.images import read_photo
from life_inspector.wasm import wasmtime_host

__all__ = ["check_target", "read_file", "read_photo", "replace_file", "wasmtime_host", "write_file"]
