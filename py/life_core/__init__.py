"""Conway's Game of Life and its relatives, where every cell can tell you why.

The names in `__all__`, here and in `life_core.inspector`, are the public interface.
Modules that start with an underscore are private.
"""

from importlib import import_module
from typing import TYPE_CHECKING

from life_core._cells import Bounds, Cell, format_cells
from life_core._errors import LifeError, LimitError, LinkError, PatternError, RuleError
from life_core._rules.decision import Decision, Outcome, decide
from life_core._rules.grid import UNBOUNDED, Grid
from life_core._rules.rule import LIFE, RULE_NAMES, Rule
from life_core._rules.transition import Transition

if TYPE_CHECKING:
    from life_core._analysis.analysis import Analysis, analyze
    from life_core._analysis.fate import Fate, Species
    from life_core._checker.check import check_step
    from life_core._checker.diagnosis import Diagnosis
    from life_core._checker.report import StepReport
    from life_core._engines.engine import Engine
    from life_core._engines.fast import DenseEngine, HashLifeEngine, Universe
    from life_core._engines.sets import SetEngine, step
    from life_core._engines.simd import WasmHost, WasmInstance
    from life_core._formats.read import read_pattern
    from life_core._formats.write import Format, format_for, lost_in, write_pattern
    from life_core._pattern import Pattern
    from life_core._picture.conversion import convert_picture
    from life_core._picture.photo import Photo
    from life_core._picture.result import Likeness
    from life_core._picture.settings import PictureSettings
    from life_core._space.cell_set import CellSet

# These load on first use, so that the front page neither downloads nor waits for them.
_ON_DEMAND = {
    "_analysis.analysis": ("Analysis", "analyze"),
    "_analysis.fate": ("Fate", "Species"),
    "_checker.check": ("check_step",),
    "_checker.diagnosis": ("Diagnosis",),
    "_checker.report": ("StepReport",),
    "_engines.engine": ("Engine",),
    "_engines.fast": ("DenseEngine", "HashLifeEngine", "Universe"),
    "_engines.sets": ("SetEngine", "step"),
    "_engines.simd": ("WasmHost", "WasmInstance"),
    "_formats.read": ("read_pattern",),
    "_formats.write": ("Format", "format_for", "lost_in", "write_pattern"),
    "_pattern": ("Pattern",),
    "_picture.conversion": ("convert_picture",),
    "_picture.photo": ("Photo",),
    "_picture.result": ("Likeness",),
    "_picture.settings": ("PictureSettings",),
    "_space.cell_set": ("CellSet",),
}

__all__ = [
    "LIFE",
    "RULE_NAMES",
    "UNBOUNDED",
    "Analysis",
    "Bounds",
    "Cell",
    "CellSet",
    "Decision",
    "DenseEngine",
    "Diagnosis",
    "Engine",
    "Fate",
    "Format",
    "Grid",
    "HashLifeEngine",
    "LifeError",
    "Likeness",
    "LimitError",
    "LinkError",
    "Outcome",
    "Pattern",
    "PatternError",
    "Photo",
    "PictureSettings",
    "Rule",
    "RuleError",
    "SetEngine",
    "Species",
    "StepReport",
    "Transition",
    "Universe",
    "WasmHost",
    "WasmInstance",
    "analyze",
    "check_step",
    "convert_picture",
    "decide",
    "format_cells",
    "format_for",
    "lost_in",
    "read_pattern",
    "step",
    "write_pattern",
]

if not TYPE_CHECKING:

    def __getattr__(name: str) -> object:
        for module, names in _ON_DEMAND.items():
            if name in names:
                return getattr(import_module(f"{__name__}.{module}"), name)
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")

    def __dir__() -> list[str]:
        return sorted({*globals(), *__all__})
