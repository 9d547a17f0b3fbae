"""What becomes of a pattern.

A pattern has settled when it can be split into *fleets*, each of which comes back cell for cell,
in place or moved, and no two of which can ever meet. That is a proof: populations and look-alike
shapes only suggest a split, which the engine must then confirm.

Everything long here is a generator that yields between slices and returns its result.
"""

from life_core.analysis.analysis import Analysis, analyze
from life_core.analysis.fate import DEFAULT_BUDGET, Fate, Species, Specimen

__all__ = ["DEFAULT_BUDGET", "Analysis", "Fate", "Species", "Specimen", "analyze"]
