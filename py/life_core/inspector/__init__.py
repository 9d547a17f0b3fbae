"""The five-by-five Inspector, as an immutable state that a view draws."""

from life_core.inspector._board import BOARD, PRESETS, RULE, Preset
from life_core.inspector._links import from_fragment, open_fragment, to_fragment
from life_core.inspector._state import RUN_INTERVAL_MS, Inspector

__all__ = [
    "BOARD",
    "PRESETS",
    "RULE",
    "RUN_INTERVAL_MS",
    "Inspector",
    "Preset",
    "from_fragment",
    "open_fragment",
    "to_fragment",
]
