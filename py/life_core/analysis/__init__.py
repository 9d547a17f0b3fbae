"""Finds the fate of a pattern: whether it dies, settles or grows, and what remains.

A pattern has settled when it can be split into *periodic groups*, each of which repeats exactly, in
place or displaced, and no two of which can ever interact. That is a proof. Populations and matching
shapes only suggest a split, which the engine then verifies.

Long-running functions here are generators that yield between slices and return their result.
"""

from life_core.analysis.analysis import Analysis, analyze
from life_core.analysis.cycle import Cycle
from life_core.analysis.fate import DEFAULT_BUDGET, Fate, Species, Specimen
from life_core.analysis.lanes import Lane, lane_of
from life_core.analysis.life_object import LifeObject
from life_core.analysis.naming import capitalized, some
from life_core.analysis.output import output_text
from life_core.analysis.periodic import Runner, Simulator
from life_core.analysis.recognizer import Recognizer
from life_core.analysis.survey import MOST_SURVEYED_CELLS, ONLY_LIKE_LIFE, Survey, survey
from life_core.analysis.work import Work, finished

__all__ = [
    "DEFAULT_BUDGET",
    "MOST_SURVEYED_CELLS",
    "ONLY_LIKE_LIFE",
    "Analysis",
    "Cycle",
    "Fate",
    "Lane",
    "LifeObject",
    "Recognizer",
    "Runner",
    "Simulator",
    "Species",
    "Specimen",
    "Survey",
    "Work",
    "analyze",
    "capitalized",
    "finished",
    "lane_of",
    "output_text",
    "some",
    "survey",
]
