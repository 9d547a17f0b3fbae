"""HashLife's WebAssembly module, written in the Python subset of `life_core.wasm`.

The recursion and the collector never look inside a leaf. `Leaves` says what does.
"""

from life_core.engines.hashlife.kernel.bit_leaves import BitLeaves
from life_core.engines.hashlife.kernel.layout import (
    BATCH,
    LEAVES_OWN,
    NO_FRAME,
    NODE_RECORDS,
    SLACK,
    STATE,
    TILE_RECORDS,
    TILES,
    Command,
    State,
)
from life_core.engines.hashlife.kernel.leaves import Leaves
from life_core.engines.hashlife.kernel.main import module_for
from life_core.engines.hashlife.kernel.state_leaves import StateLeaves

__all__ = [
    "BATCH",
    "LEAVES_OWN",
    "NODE_RECORDS",
    "NO_FRAME",
    "SLACK",
    "STATE",
    "TILES",
    "TILE_RECORDS",
    "BitLeaves",
    "Command",
    "Leaves",
    "State",
    "StateLeaves",
    "module_for",
]
