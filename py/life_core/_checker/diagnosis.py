"""Names the mistakes that a program's results fit. It never reads the program itself."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from life_core._cells import COMPASS
from life_core._checker.fitting import Habit, Table, agrees, fit
from life_core._checker.running import Trial
from life_core._methods import ALL_EIGHT, Edges
from life_core._rules.rule import LIFE
from life_core._words import listed


class Diagnosis(NamedTuple):
    """The name stays the same from release to release; the advice may be reworded."""

    name: str
    advice: str


_DIRECTIONS = (
    "above", "above right", "right", "below right", "below", "below left", "left", "above left",
)  # fmt: skip
_SWAPPED = "rows and columns swapped"
_EDGES: dict[Edges, Diagnosis] = {
    "negative": Diagnosis(
        "wrapped by a negative index",
        "In Python, grid[-1] is the last row, and raises no error. So the top and left edges see "
        "the far side. Check that a row and a column are 0 or more before you use them.",
    ),
    "torus": Diagnosis(
        "wrapped around the edges",
        "Your board is a torus, as it is with % on an index. Here, positions outside are dead.",
    ),
    "repeated": Diagnosis(
        "counted the edge twice",
        "A position outside the board is moved onto its edge and counted. Leave it out instead.",
    ),
    "first unseen": Diagnosis(
        "missed the edge",
        "Neighbors in row 0 and column 0 are never counted. Does a test say > 0 for >= 0?",
    ),
    "last unseen": Diagnosis(
        "missed the edge",
        "Neighbors in the last row and column are never counted. Is a bound one too low?",
    ),
}


def diagnose(trials: Sequence[Trial]) -> tuple[Diagnosis, ...]:
    found = _by_form(trials) or list(_by_behavior(trials))
    return tuple({each.name: each for each in reversed(found)}.values())[::-1]


def _by_form(trials: Sequence[Trial]) -> list[Diagnosis]:
    """The mistakes that leave no rule to be worked out."""
    failed = [trial for trial in trials if not trial.passed]
    results = [trial.returned for trial in trials if trial.returned and len(trial.board) > 1]
    if all(trial.problem and trial.problem.kind == "nothing" for trial in trials):
        advice = "A function that ends without `return` gives None. Return the new board."
        return [Diagnosis("returned nothing", advice)]
    striped = all(len(set(rows)) == 1 for rows in results) and any(
        len(set(rows[0])) > 1 for rows in results
    )
    if striped or any(trial.aliased for trial in failed):
        advice = (
            "All your rows are one and the same list, so changing one changes them all. "
            "[[0] * columns] * rows does that. Write [[0] * columns for _ in range(rows)]."
        )
        return [Diagnosis("aliased rows", advice)]
    if _stops_after_a_row([trial for trial in trials if len(trial.board) > 2]):
        advice = "Only the first row is worked out. Is `return` indented inside a loop?"
        return [Diagnosis("returned too early", advice)]
    sizes = {(len(t.board), len(t.board[0])) for t in trials}
    sizes -= {(len(t.board), len(t.board[0])) for t in failed}
    if len(sizes) == 1 and min(size := sizes.pop()) > 3:
        advice = (
            f"It is right only on boards of {size[0]} x {size[1]}. "
            "Take the size from the board: len(grid) rows of len(grid[0])."
        )
        return [Diagnosis("assumed a size", advice)]
    return []


def _stops_after_a_row(tall: Sequence[Trial]) -> bool:
    if all(trial.problem and trial.problem.text.startswith("It returned 1 row ") for trial in tall):
        return True
    pairs = [(trial.board, trial.returned) for trial in tall if trial.returned]
    blank = all(1 not in row for _, result in pairs for row in result[1:])
    kept = all(board[1:] == result[1:] for board, result in pairs)
    return (blank and any(1 in result[0] for _, result in pairs)) or (
        kept and any(board != result for board, result in pairs)
    )


def _by_behavior(trials: Sequence[Trial]) -> Iterator[Diagnosis]:
    # On a thinner board, too many habits look alike.
    roomy = [trial for trial in trials if min(len(trial.board), len(trial.board[0])) >= 3]
    squares = [trial for trial in roomy if len(trial.board) == len(trial.board[0])]
    errors = [t.problem.text for t in squares if t.problem and t.problem.kind == "IndexError"]
    if errors and all("assignment" in text for text in errors):
        advice = (
            "A cell was set in a list that is not that long. Start the new board full of 0, in the "
            "size of the old one, or build it with append."
        )
        yield Diagnosis("new board too small", advice)
    elif errors:
        advice = (
            "An index went past the end of a list. Is each neighbor checked against the board's "
            "size, and is that size taken from len(grid) and len(grid[0])?"
        )
        yield Diagnosis("read past the edge", advice)
    if not squares or any(trial.problem for trial in squares):
        return
    oblongs = [trial for trial in roomy if len(trial.board) != len(trial.board[0])]
    fitted = fit(squares)
    if fitted:
        yield from _of_habit(fitted[0], any(trial.shallow for trial in squares))
        yield from _of_rule(fitted[1], fitted[0])
    if any(
        not agrees(fitted[0], dict(fitted[1]), trial) if fitted else trial.problem
        for trial in oblongs
    ):
        advice = (
            "Something goes wrong only on boards that are not square. len(grid) is the number of "
            "rows and len(grid[0]) the number of columns; a cell is grid[row][column]."
        )
        yield Diagnosis(_SWAPPED, advice)
    elif all(trial.passed for trial in roomy):
        advice = "It is right on larger boards, but not on those only one or two cells across."
        yield Diagnosis("assumed a size", advice)


def _of_habit(habit: Habit, shallow: bool) -> Iterator[Diagnosis]:
    method = habit.method
    if method.order != "at once":
        copied = " grid[:] and grid.copy() are not enough: the copy shares the old rows."
        advice = (
            "Cells change while others are still being counted, so later counts see the next "
            "generation. Read from the old board, and write to a new one."
        )
        yield Diagnosis("updated in place", advice + copied * shallow)
    if method.edges in _EDGES:
        yield _EDGES[method.edges]
    if habit.swaps != "nothing":
        advice = "Somewhere a cell is read as grid[column][row]. It is grid[row][column]."
        yield Diagnosis(_SWAPPED, advice)
    if habit.skips != "none":
        where = {
            "border": "the border. Loop over every row and column.",
            "first": "row 0 and column 0. A loop may start at 1, or a slice at -1, which is empty.",
            "last": "the last row and column. range(n) already stops at n - 1.",
        }[habit.skips]
        yield Diagnosis("skipped the edge", f"The rule is not applied to {where}")
    if habit.resets != "cell":
        advice = "The count carries on from one cell to the next. Set it to 0 for each cell."
        yield Diagnosis("count not reset", advice)
    if method.looks != ALL_EIGHT:
        missed = [_DIRECTIONS[bit] for bit in range(len(COMPASS)) if not method.looks >> bit & 1]
        advice = f"A cell has eight neighbors. Yours never looks {listed(missed, 'or')}."
        yield Diagnosis("missed neighbors", advice)


def _of_rule(table: Table, habit: Habit) -> Iterator[Diagnosis]:
    counts = range(habit.method.looks.bit_count() + 1)
    birth, survival = ({n for n in counts if table.get((alive, n))} for alive in (False, True))
    wrong = [
        (alive, count)
        for alive in (False, True)
        for count in counts
        if table.get((alive, count)) == (not LIFE.next_state(alive, (1 << count) - 1))
    ]
    if not wrong:
        return
    alive, count = wrong[0]
    example = (
        f"In your code, a {'live' if alive else 'dead'} cell with {count} live "
        f"neighbor{'s' * (count != 1)} comes out {'alive' if table[alive, count] else 'dead'}. "
        "A dead cell is born with exactly 3; a live cell survives with 2 or 3."
    )
    if (birth, survival) == ({3}, {1, 2}):
        advice = (
            "A live cell's count is one too high. Skip the offset (0, 0), or subtract the cell."
        )
        yield Diagnosis("counted itself", advice)
    elif (birth, survival) == ({4}, {2, 3}):
        advice = "A dead cell's count is one too low. Subtract the cell's own value, not always 1."
        yield Diagnosis("counted itself", advice)
    elif birth and survival and birth | survival <= {2, 3}:
        yield Diagnosis("birth and survival confused", example)
    elif not birth and not survival:
        advice = "Every cell comes back 0. Set a cell to 1 if it is alive in the next generation."
        yield Diagnosis("all dead", advice)
    elif birth == survival == set(counts):
        advice = "Every cell comes back 1. `n == 2 or 3` is always true; write `n in (2, 3)`."
        yield Diagnosis("all alive", advice)
    elif not birth and survival == set(counts):
        advice = "The board comes back as it was. Is the old one returned, or == written for =?"
        yield Diagnosis("unchanged", advice)
    else:
        always = " `n == 2 or 3` is always true; write `n in (2, 3)`." * (survival == set(counts))
        yield Diagnosis("another rule", example + always)
