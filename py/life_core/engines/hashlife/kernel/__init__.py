"""HashLife's WebAssembly module, written in the Python subset of `life_core.wasm`.

Only `leaves`, `transfer`, and the leaf functions in `nodes` look inside a leaf. A rule with more
states needs a leaf with more bit planes there; the recursion and the collector stay as they are.
"""

from life_core.engines.hashlife.kernel.layout import (
    BATCH,
    HEAP,
    NO_FRAME,
    NODE_RECORDS,
    SLACK,
    STATE,
    TILE_RECORDS,
    TILES,
    Command,
    State,
)
from life_core.engines.hashlife.kernel.main import module_for

__all__ = [
    "BATCH",
    "HEAP",
    "NODE_RECORDS",
    "NO_FRAME",
    "SLACK",
    "STATE",
    "TILES",
    "TILE_RECORDS",
    "Command",
    "State",
    "module_for",
]
