"""The lessons' experiments, as immutable states. Every result that they show is computed."""

from life_views.learn.charts import MEASURES, chart
from life_views.learn.drafts import Drafts
from life_views.learn.exercise import FIRST_SEED, Exercise
from life_views.learn.experiment import Experiment, LessonBoard
from life_views.learn.lessons import (
    CONTENTS,
    EXPERIMENTS,
    PAGES,
    LessonAddress,
    lesson_at,
    worksheet_fragment,
)
from life_views.learn.survey import Result

__all__ = [
    "CONTENTS",
    "EXPERIMENTS",
    "FIRST_SEED",
    "MEASURES",
    "PAGES",
    "Drafts",
    "Exercise",
    "Experiment",
    "LessonAddress",
    "LessonBoard",
    "Result",
    "chart",
    "check_commands",
    "lesson_at",
    "survey",
    "worksheet_fragment",
]
