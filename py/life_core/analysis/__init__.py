"""Finds the fate of a pattern: whether it dies, settles or grows, and what remains.

A pattern has settled when it can be split into *periodic groups*, each of which repeats exactly, in
place or displaced, and no two of which can ever interact. That is a proof. Populations and matching
shapes only suggest a split, which the engine then verifies.

Long-running functions here are generators that yield between slices and return their result.
"""

from life_core.analysis.analysis import Analysis, analyze
from life_core.analysis.fate import DEFAULT_BUDGET, Fate, Species, Specimen
from life_core.analysis.lanes import Lane, lane_of

__all__ = [
    "DEFAULT_BUDGET",
    "Analysis",
    "Fate",
    "Lane",
    "Species",
    "Specimen",
    "analyze",
    "lane_of",
]
