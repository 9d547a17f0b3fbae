"""Conway's Game of Life and its relatives, where every cell can tell you why.

The names in `__all__`, here and in `life_core.inspector`, are the public interface.
Modules that start with an underscore are private.
"""

from life_core._cells import Bounds, Cell, format_cells
from life_core._errors import LifeError, LinkError, RuleError
from life_core._rules.decision import Decision, Outcome, decide
from life_core._rules.grid import UNBOUNDED, Grid
from life_core._rules.rule import LIFE, RULE_NAMES, Rule
from life_core._rules.transition import Transition

__all__ = [
    "LIFE",
    "RULE_NAMES",
    "UNBOUNDED",
    "Bounds",
    "Cell",
    "Decision",
    "Grid",
    "LifeError",
    "LinkError",
    "Outcome",
    "Rule",
    "RuleError",
    "Transition",
    "decide",
    "format_cells",
]
