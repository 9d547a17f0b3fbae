"""Rules, the grids they run on, and the decisions they make."""

from life_core.rules.decision import Decision, Outcome, decide
from life_core.rules.grid import UNBOUNDED, Grid
from life_core.rules.rule import LIFE, RULE_NAMES, Rule, highest_state
from life_core.rules.transition import Transition

__all__ = [
    "LIFE",
    "RULE_NAMES",
    "UNBOUNDED",
    "Decision",
    "Grid",
    "Outcome",
    "Rule",
    "Transition",
    "decide",
    "highest_state",
]
