"""Building a set of exercises, its link, and a pupil's score."""

from itertools import product
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from life_core import LifeError
from life_views.learn import Attempt, ExerciseSet, Problem, SetBuilder, SetFields, lesson_at
from life_views.learn.exercise_set import TOPICS

STORED = Path(__file__).parents[1] / "core" / "stored"
FIELDS = SetFields("5", "5", "plane", "1", "5", "1")


def plain_step(live, problem, birth=(3,), wraps=None):
    height, width, later = problem.height, problem.width, set()
    for row, column in product(range(height), range(width)):
        near = [(row + r, column + c) for r, c in product((-1, 0, 1), repeat=2) if r or c]
        if problem.is_torus if wraps is None else wraps:
            near = [(r % height, c % width) for r, c in near]
        if sum(cell in live for cell in near) in ((2, 3) if (row, column) in live else birth):
            later.add((row, column))
    return later


def answered(attempt, cells):
    for cell in cells:
        attempt = attempt.toggle(attempt.problem.steps, cell)
    return attempt.check()


sides = st.integers(3, 12).map(str)
fields = st.builds(
    SetFields, sides, sides, st.sampled_from(["plane", "torus"]), st.sampled_from("123"),
    st.just("4"), st.text(max_size=4),
)  # fmt: skip


@pytest.mark.thorough
@pytest.mark.cpython_only
@settings(max_examples=30)
@given(fields, st.text(max_size=90))
def test_a_generated_set_covers_the_rule_and_survives_its_link(typed, title):
    exercises = SetBuilder().generate(typed).titled(title).exercises
    assert exercises == SetBuilder().generate(typed).titled(title).exercises
    assert (len(set(exercises.problems)), exercises.topics) == (4, set(TOPICS))
    for problem in exercises.problems:
        live = problem.seed
        for _ in range(problem.steps):
            live = plain_step(live, problem)
        assert live == problem.generations[-1]
    link = exercises.fragment("set")
    assert lesson_at(link).exercises == exercises
    for length in range(link.index("?") + 1, len(link)):
        assert "cannot be opened" in lesson_at(link[:length]).notice


def test_topics_are_those_that_occur():
    block = Problem(4, 4, False, 1, frozenset({(1, 1), (1, 2), (2, 1), (2, 2)}))
    at_the_edge = Problem(3, 5, False, 1, frozenset({(0, 1), (0, 2), (0, 3)}))
    assert block.topics == {"survival"}
    assert at_the_edge.topics == set(TOPICS) - {"death by crowding"}
    assert SetBuilder(ExerciseSet((at_the_edge,))).coverage.endswith("It lacks death by crowding.")


@pytest.mark.parametrize(
    ("changes", "cause"),
    [({"height": "13"}, "3 to 12"), ({"width": "2"}, "3 to 12"), ({"steps": "4"}, "1 to 3"),
     ({"number": "31"}, "1 to 30"), ({"number": "x"}, "not a whole number")],
)  # fmt: skip
def test_refusals(changes, cause):
    with pytest.raises(LifeError, match=cause):
        SetBuilder().generate(FIELDS._replace(**changes))


def test_a_score_counts_first_checks_and_names_what_was_believed():
    builder = SetBuilder().generate(FIELDS._replace(number="2"))
    exercises = (
        builder.generate(FIELDS._replace(number="1", edges="torus")).titled("Quiz").exercises
    )
    first, second, third = exercises.problems
    attempt = answered(Attempt.resumed(exercises), plain_step(first.seed, first))
    attempt = answered(attempt.go_to(1), plain_step(second.seed, second, birth=(2, 3)))
    assert attempt.toggle(1, (0, 0)) == attempt
    assert not attempt.is_finished
    attempt = answered(attempt.go_to(2), plain_step(third.seed, third, wraps=False))
    assert Attempt.resumed(exercises, attempt.progress) == attempt
    lines = attempt.report.splitlines()
    assert lines[:3] == ["Quiz", "Score: 1 of 3.", "1. Right"]
    assert lines[-2:] == [
        "- two neighbors give birth (exercise 2)",
        "- the edges do not wrap around (exercise 3)",
    ]


def test_no_cell_gives_the_answer_away_before_the_check():
    exercises = SetBuilder().generate(FIELDS._replace(steps="3")).exercises
    boards = Attempt.resumed(exercises).boards
    assert [bool(board.live) for board in boards] == [True, False, False, False]
    assert not any(each.description or each.text for b in boards for each in b.appearances.values())


@pytest.mark.parametrize("progress", ["", "[]", '{"version": 1}', '{"version": 1, "answers": [3]}'])
def test_damaged_progress_is_ignored(progress):
    exercises = SetBuilder().add_blank(FIELDS).exercises
    assert Attempt.resumed(exercises, progress) == Attempt.resumed(exercises)


def test_version_1_opens():
    link, progress = (STORED / "set-1.txt").read_text(encoding="utf-8").splitlines()
    exercises = lesson_at(link).exercises
    assert exercises.title == "Größe & <b>"
    assert exercises.problems == (
        Problem(5, 5, False, 1, frozenset({(2, 1), (2, 2), (2, 3)})),
        Problem(3, 4, True, 2, frozenset({(1, 0), (1, 1), (1, 2)})),
    )
    attempt = Attempt.resumed(exercises, progress)
    assert (attempt.index, attempt.score, attempt.boards[1].live) == (1, "Score: 1 of 2.", {(2, 3)})
