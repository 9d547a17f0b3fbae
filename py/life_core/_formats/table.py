"""A table of cells whose heading names the coordinates among other columns: 'id,x,y,alive'."""

import csv
from typing import NamedTuple

from life_core._errors import PatternError, quoted
from life_core._formats import sheet
from life_core._formats.draft import Draft, Line, Source, integer, plain
from life_core._space.cell_set import Builder, CellSet

_STATE_NAMES = ("alive", "live", "is_alive", "state", "value")


class Columns(NamedTuple):
    delimiter: str
    names: list[str]
    row: int
    column: int
    state: int | None


def columns_of(heading: Line) -> Columns | None:
    """None unless the line is such a heading. Two columns alone are a `sheet`."""
    delimiter = sheet.delimiter_of(heading.raw) if len(heading.raw) < 2000 else None
    if delimiter is None:
        return None
    names = _fields(heading, delimiter)
    for row, column in sheet.COORDINATE_NAMES:
        if row in names and column in names and any(names[2:]):
            state = next((names.index(name) for name in _STATE_NAMES if name in names), None)
            return Columns(delimiter, names, names.index(row), names.index(column), state)
    return None


def read(source: Source, draft: Draft, start: int) -> CellSet:
    lines = source.starting_at(start).lines()
    columns = columns_of(next(lines))
    assert columns is not None
    used = [at for at in (columns.row, columns.column, columns.state) if at is not None]
    # A column that was left out is worth a warning if it could have held the states.
    could_be_states = {at for at, name in enumerate(columns.names) if name and at not in used}
    builder = Builder()
    for line in lines:
        fields = _fields(line, columns.delimiter)
        if not any(fields) or line.text.startswith("# "):
            continue
        if len(fields) == 1 and not any(columns.delimiter in later.text for later in lines):
            draft.warn(f"The text from line {line.number} on holds no cells, and was left out.")
            break
        fields += [""] * (len(columns.names) - len(fields))
        cell = (
            integer(fields[columns.row], line.number),
            integer(fields[columns.column], line.number),
        )
        if columns.state is None or _is_alive(fields[columns.state], line):
            builder.add(*cell)
        could_be_states = {
            at for at in could_be_states if fields[at] and fields[at] in sheet.STATES
        }
    for at in sorted(could_be_states):
        draft.warn(
            f"The column {quoted(columns.names[at])} was left out: every row is a live cell."
        )
    return builder.finish()


def _fields(line: Line, delimiter: str) -> list[str]:
    try:
        fields = next(csv.reader([plain(line.raw).lower()], delimiter=delimiter))
    except csv.Error:
        raise PatternError("A field of this row is too long.", line.number) from None
    return [sheet.whole(field.strip()) for field in fields]


def _is_alive(field: str, line: Line) -> bool:
    state = {"alive": "1", "yes": "1", "dead": "0", "no": "0", **sheet.STATES}.get(field)
    if state is None:
        raise PatternError(f"{quoted(field)} is neither 0 (dead) nor 1 (alive).", line.number)
    return state == "1"
